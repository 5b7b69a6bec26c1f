# This search uses the Berkeley names and asks the problem to price every list of actions.
import heapq, itertools

class PriorityQueue:
    def __init__(self):
        self.data, self.ticket = [], itertools.count()
    def push(self, thing, priority):
        heapq.heappush(self.data, (priority, next(self.ticket), thing))
    def pop(self):
        return heapq.heappop(self.data)[-1]
    def isEmpty(self):
        return self.data == []

def uniformCostSearch(problem):
    pq = PriorityQueue()
    pq.push((problem.getStartState(), []), 0)
    expanded = set()
    while not pq.isEmpty():
        state, acts = pq.pop()
        if problem.isGoalState(state):
            print("total cost:", problem.getCostOfActions(acts))
            return acts
        if state in expanded:
            continue
        expanded.add(state)
        for s, a, _ in problem.getSuccessors(state):
            pq.push((s, acts + [a]), problem.getCostOfActions(acts + [a]))
