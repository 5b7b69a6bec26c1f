# This search uses the AIMA names with named tuples and an ordered dictionary as its queue.
from collections import namedtuple, OrderedDict

Node = namedtuple("Node", "state parent action")

def search(problem):
    line = OrderedDict({problem.initial: Node(problem.initial, None, None)})
    finished = set()
    while line:
        state, node = line.popitem(last=False)
        if problem.goal_test(state):
            return node
        finished.add(state)
        for act in list(problem.actions(state))[::-1]:
            nxt = problem.result(state, act)
            if nxt not in finished:
                line.setdefault(nxt, Node(nxt, node, act))
