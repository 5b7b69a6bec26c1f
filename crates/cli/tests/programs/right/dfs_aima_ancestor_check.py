# This search uses the AIMA names and avoids cycles only by looking at a node's ancestors.
class Node:
    def __init__(self, state, parent):
        self.state, self.parent = state, parent

    def came_through(self, state):
        n = self
        while n is not None and n.state != state:
            n = n.parent
        return n is not None

def search(problem):
    pile = [Node(problem.initial, None)]
    while pile:
        n = pile.pop()
        if problem.goal_test(n.state):
            return n
        for a in problem.actions(n.state):
            s = problem.result(n.state, a)
            if not n.came_through(s):
                pile.append(Node(s, n))
    return None
