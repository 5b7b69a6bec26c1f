# This search uses the Berkeley names and passes a priority function to a general routine.
def nullHeuristic(state, problem=None):
    return 0

def generalSearch(problem, priority):
    nodes = [(problem.getStartState(), ())]
    bestCost = {}
    while nodes:
        nodes.sort(key=priority)
        state, plan = nodes.pop(0)
        if problem.isGoalState(state):
            return list(plan)
        cost = problem.getCostOfActions(list(plan))
        if state not in bestCost or cost < bestCost[state]:
            bestCost[state] = cost
            nodes.extend((s, plan + (a,)) for s, a, c in problem.getSuccessors(state))

def aStarSearch(problem, heuristic=nullHeuristic):
    return generalSearch(problem, lambda n: problem.getCostOfActions(list(n[1])) + heuristic(n[0], problem))

astar = aStarSearch
