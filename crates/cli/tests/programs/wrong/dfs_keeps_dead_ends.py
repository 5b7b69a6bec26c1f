# This search never takes a dead end off its path when it backtracks.
# fault: broken-path
class DFS:
    def __init__(self, problem):
        self.problem, self.path, self.seen = problem, [], set()

    def explore(self, node):
        self.seen.add(node)
        self.path.append(node)
        if self.problem.is_goal(node):
            return True
        for n, c in self.problem.neighbors(node):
            if n not in self.seen and self.explore(n):
                return True
        return False

def search(problem):
    d = DFS(problem)
    return d.path if d.explore(problem.start) else None
