# This search uses the Berkeley names and returns no actions when there is no path.
from collections import deque

def breadthFirstSearch(problem):
    start = problem.getStartState()
    how = {}
    q = deque([(start, None, None)])
    while q:
        s, prev, act = q.popleft()
        if s in how:
            continue
        how[s] = (prev, act)
        if problem.isGoalState(s):
            plan = deque()
            while s != start:
                s, act = how[s]
                plan.appendleft(act)
            return list(plan)
        q.extend((t[0], s, t[1]) for t in problem.getSuccessors(s))
    return []

bfs = breadthFirstSearch
