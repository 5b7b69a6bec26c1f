# This search uses the AIMA names and never hands a child its cost, which stays at zero.
# fault: no-g
class Node:
    def __init__(self, state, parent=None, path_cost=0):
        self.state, self.parent, self.path_cost = state, parent, path_cost

def search(problem):
    nodes, closed = [Node(problem.initial)], set()
    while nodes:
        n = min(nodes, key=lambda x: x.path_cost + problem.h(x))
        nodes.remove(n)
        if problem.goal_test(n.state):
            return n
        if n.state not in closed:
            closed.add(n.state)
            for a in problem.actions(n.state):
                nodes.append(Node(problem.result(n.state, a), n))
