# This search uses the Berkeley names and prints the start's successors before it recurses.
def depthFirstSearch(problem):
    first = problem.getStartState()
    print("begin at", first, "goal?", problem.isGoalState(first))
    print("can go to", problem.getSuccessors(first))
    actions = []
    visited = set()

    def helper(state):
        if problem.isGoalState(state):
            return True
        visited.add(state)
        for nxt, action, cost in problem.getSuccessors(state):
            if nxt in visited:
                continue
            actions.append(action)
            if helper(nxt):
                return True
            actions.pop()
        return False

    return actions if helper(first) else None
