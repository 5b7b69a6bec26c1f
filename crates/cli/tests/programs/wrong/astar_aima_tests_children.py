# This search uses the AIMA names and returns the first child that is a goal.
# fault: early-goal-test
class Node:
    def __init__(self, state, parent=None, g=0):
        self.state, self.parent, self.g = state, parent, g

def search(problem):
    nodes, closed = [Node(problem.initial)], set()
    if problem.goal_test(problem.initial):
        return nodes[0]
    while nodes:
        nodes.sort(key=lambda x: x.g + problem.h(x))
        n = nodes.pop(0)
        if n.state in closed:
            continue
        closed.add(n.state)
        for a in problem.actions(n.state):
            s = problem.result(n.state, a)
            child = Node(s, n, problem.path_cost(n.g, n.state, a, s))
            if problem.goal_test(s):
                return child
            nodes.append(child)
