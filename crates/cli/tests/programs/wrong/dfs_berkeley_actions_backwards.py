# This search uses the Berkeley names and puts each new action at the front of the plan.
# fault: reversed-path
def depthFirstSearch(problem):
    stack = [(problem.getStartState(), [])]
    closed = set()
    while stack:
        state, plan = stack.pop()
        if problem.isGoalState(state):
            return plan
        if state not in closed:
            closed.add(state)
            for s, a, _ in problem.getSuccessors(state):
                stack.append((s, [a] + plan))
