# This search uses the Berkeley names and a dictionary queue whose update lowers a priority.
class PriorityQueue(dict):
    def update(self, key, priority):
        if key in self and self[key] <= priority:
            return False
        self[key] = priority
        return True
    def popMin(self):
        key = min(self, key=self.get)
        return key, self.pop(key)

def uniformCostSearch(problem):
    frontier = PriorityQueue()
    frontier.update(problem.getStartState(), 0)
    directions = {problem.getStartState(): []}
    explored = set()
    while frontier:
        state, g = frontier.popMin()
        if problem.isGoalState(state):
            return directions[state]
        explored.add(state)
        for child, action, stepCost in problem.getSuccessors(state):
            if child not in explored and frontier.update(child, g + stepCost):
                directions[child] = directions[state] + [action]
    return None
