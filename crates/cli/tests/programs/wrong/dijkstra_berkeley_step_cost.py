# This search uses the Berkeley names and pushes each successor with only its step cost.
# fault: last-edge-only
class PriorityQueue:
    def __init__(self):
        self.rows = []
    def push(self, item, priority):
        self.rows.append((priority, item))
        self.rows.sort(key=lambda r: r[0])
    def pop(self):
        return self.rows.pop(0)[1]

def uniformCostSearch(problem):
    pq = PriorityQueue()
    pq.push((problem.getStartState(), []), 0)
    visited = []
    while pq.rows:
        state, moves = pq.pop()
        if problem.isGoalState(state):
            return moves
        if state not in visited:
            visited.append(state)
            for succ, move, cost in problem.getSuccessors(state):
                pq.push((succ, moves + [move]), cost)
