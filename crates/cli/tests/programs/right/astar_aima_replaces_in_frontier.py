# This search uses the AIMA names and swaps a waiting node for an equal but cheaper one.
class Node:
    def __init__(self, state, parent=None, path_cost=0):
        self.state, self.parent, self.path_cost = state, parent, path_cost
    def __eq__(self, other):
        return isinstance(other, Node) and other.state == self.state
    def __hash__(self):
        return hash(self.state)

def search(problem):
    waiting, done = [Node(problem.initial)], set()
    while waiting:
        waiting.sort(key=lambda n: n.path_cost + problem.h(n))
        node = waiting.pop(0)
        if problem.goal_test(node.state):
            return node
        done.add(node)
        for move in problem.actions(node.state):
            to = problem.result(node.state, move)
            new = Node(to, node, problem.path_cost(node.path_cost, node.state, move, to))
            if new in waiting:
                i = waiting.index(new)
                if new.path_cost < waiting[i].path_cost:
                    waiting[i] = new
            elif new not in done:
                waiting.append(new)
    return None
