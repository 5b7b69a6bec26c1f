# This search uses the AIMA names and drops any child whose state is already waiting.
# fault: never-improved
class Node:
    def __init__(self, state, parent, cost):
        self.state, self.parent, self.cost = state, parent, cost

def search(problem):
    waiting, explored = [Node(problem.initial, None, 0)], set()
    while waiting:
        n = min(waiting, key=lambda x: x.cost)
        waiting.remove(n)
        if problem.goal_test(n.state):
            return n
        explored.add(n.state)
        for a in problem.actions(n.state):
            s = problem.result(n.state, a)
            if s not in explored and not any(w.state == s for w in waiting):
                waiting.append(Node(s, n, problem.path_cost(n.cost, n.state, a, s)))
