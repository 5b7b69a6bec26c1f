# This search uses the AIMA names and rewires one dataclass node for each state.
from dataclasses import dataclass
import math

@dataclass(eq=False)
class Node:
    state: object
    parent: object = None
    g: float = math.inf

def search(problem):
    nodes = {problem.initial: Node(problem.initial, None, 0)}
    active = [nodes[problem.initial]]
    while active:
        n = min(active, key=lambda x: (x.g + problem.h(x), problem.h(x)))
        active.remove(n)
        if problem.goal_test(n.state):
            return n
        for a in problem.actions(n.state):
            s = problem.result(n.state, a)
            m = nodes.setdefault(s, Node(s))
            g = n.g + problem.path_cost(0, n.state, a, s)
            if g < m.g:
                m.g, m.parent = g, n
                if m not in active:
                    active.append(m)
