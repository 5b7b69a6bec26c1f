# This search uses the Berkeley names with a queue that keeps a list sorted.
class PriorityQueue:
    def __init__(self):
        self.rows = []
    def push(self, item, priority):
        i = 0
        while i < len(self.rows) and self.rows[i][0] <= priority:
            i += 1
        self.rows.insert(i, (priority, item))
    def pop(self):
        return self.rows.pop(0)[1]
    def isEmpty(self):
        return len(self.rows) < 1

def nullHeuristic(state, problem=None):
    return 0

def aStarSearch(problem, heuristic=nullHeuristic):
    fringe = PriorityQueue()
    start = problem.getStartState()
    fringe.push((start, [], 0), heuristic(start, problem))
    closed = []
    while not fringe.isEmpty():
        state, actions, g = fringe.pop()
        if problem.isGoalState(state):
            return actions
        if state not in closed:
            closed.append(state)
            for s, a, c in problem.getSuccessors(state):
                fringe.push((s, actions + [a], g + c), g + c + heuristic(s, problem))
    return None
