# This search uses the AIMA names and works out each result only when it gets to that action.
from types import SimpleNamespace as Node

def search(problem):
    seen = set()

    def dive(node):
        if problem.goal_test(node.state):
            return node
        seen.add(node.state)
        for action in problem.actions(node.state):
            state = problem.result(node.state, action)
            if state not in seen and (hit := dive(Node(state=state, parent=node))):
                return hit

    return dive(Node(state=problem.initial, parent=None))
