# This search uses the Berkeley names and stores the priority where the cost should go.
# fault: h-added-up
def nullHeuristic(state, problem=None):
    return 0

def aStarSearch(problem, heuristic=nullHeuristic):
    fringe = [(problem.getStartState(), [], 0)]
    visited = set()
    while fringe:
        fringe.sort(key=lambda x: x[2])
        state, actions, cost = fringe.pop(0)
        if problem.isGoalState(state):
            return actions
        if state in visited:
            continue
        visited.add(state)
        for nextState, action, stepCost in problem.getSuccessors(state):
            newCost = cost + stepCost + heuristic(nextState, problem)
            fringe.append((nextState, actions + [action], newCost))
