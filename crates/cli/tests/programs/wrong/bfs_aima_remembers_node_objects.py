# This search uses the AIMA names and remembers node objects, which never equal a new node.
# fault: no-memory
from collections import deque

class Node:
    def __init__(self, state, parent=None):
        self.state, self.parent = state, parent

def search(problem):
    line = deque([Node(problem.initial)])
    known = set(line)
    while line:
        node = line.popleft()
        if problem.goal_test(node.state):
            return node
        for a in problem.actions(node.state):
            kid = Node(problem.result(node.state, a), node)
            if kid not in known:
                known.add(kid)
                line.append(kid)
