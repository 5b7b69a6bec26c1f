# This search uses the AIMA names and tests each child as soon as it is made.
from collections import deque

class Node:
    def __init__(self, state, parent=None):
        self.state = state
        self.parent = parent

def search(problem):
    root = Node(problem.initial)
    if problem.goal_test(root.state):
        return root
    waiting, known = deque([root]), {root.state}
    while waiting:
        top = waiting.popleft()
        for a in problem.actions(top.state):
            kid = Node(problem.result(top.state, a), top)
            if kid.state in known:
                continue
            if problem.goal_test(kid.state):
                return kid
            known.add(kid.state)
            waiting.append(kid)
    return None
