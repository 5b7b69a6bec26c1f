# This search uses the AIMA names and a stack class that pushes and pops at opposite ends.
# fault: wrong-end
from collections import namedtuple

Node = namedtuple("Node", ["state", "parent"])

class Stack(list):
    def push(self, x):
        self.insert(0, x)

def search(problem):
    stack, explored = Stack(), set()
    stack.push(Node(problem.initial, None))
    while stack:
        n = stack.pop()
        if problem.goal_test(n.state):
            return n
        if n.state not in explored:
            explored.add(n.state)
            for a in problem.actions(n.state):
                stack.push(Node(problem.result(n.state, a), n))
