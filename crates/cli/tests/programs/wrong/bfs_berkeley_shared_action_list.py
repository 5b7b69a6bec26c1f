# This search uses the Berkeley names and appends every action to one shared list.
# fault: broken-path
from collections import deque

def breadthFirstSearch(problem):
    fringe = deque([(problem.getStartState(), [])])
    seen = {problem.getStartState()}
    while fringe:
        state, actions = fringe.popleft()
        if problem.isGoalState(state):
            return actions
        for s, a, c in problem.getSuccessors(state):
            if s not in seen:
                seen.add(s)
                newActions = actions
                newActions.append(a)
                fringe.append((s, newActions))
