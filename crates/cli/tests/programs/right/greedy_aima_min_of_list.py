# This search uses the AIMA names and hands whole nodes to the problem's estimate.
class Node:
    __slots__ = ("state", "parent")
    def __init__(self, state, parent=None):
        self.state = state
        self.parent = parent

def search(problem):
    candidates = [Node(problem.initial)]
    met = {problem.initial}
    while candidates:
        node = min(candidates, key=problem.h)
        candidates.remove(node)
        if problem.goal_test(node.state):
            return node
        states = [problem.result(node.state, a) for a in problem.actions(node.state)]
        candidates += [Node(s, node) for s in states if s not in met]
        met.update(states)
    return None
