# This search asks for a node's neighbours before it checks whether the node is a goal.
from collections import deque

def search(problem):
    Q = deque()
    Q.appendleft((problem.start,))
    seen = set([problem.start])
    while Q:
        trail = Q.pop()
        options = dict(problem.neighbours(trail[-1]))
        if problem.is_goal(trail[-1]):
            return list(trail)
        for o in options.keys() - seen:
            Q.appendleft(trail + (o,))
        seen.update(options)
    return None
