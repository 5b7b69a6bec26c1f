# This search uses the Berkeley names and calls the null heuristic instead of the one it was given.
# fault: no-h
import heapq

def nullHeuristic(state, problem=None):
    return 0

def aStarSearch(problem, heuristic=nullHeuristic):
    heap, closed, count = [(0, 0, problem.getStartState(), [])], set(), 0
    while heap:
        _, _, state, actions = heapq.heappop(heap)
        if problem.isGoalState(state):
            return actions
        if state not in closed:
            closed.add(state)
            for s, a, c in problem.getSuccessors(state):
                count += 1
                f = problem.getCostOfActions(actions + [a]) + nullHeuristic(s, problem)
                heapq.heappush(heap, (f, count, s, actions + [a]))
