# This search uses the Berkeley names with a small queue class and marks on push.
class Queue:
    def __init__(self):
        self.items = []
    def push(self, x):
        self.items += [x]
    def pop(self):
        first, *self.items = self.items
        return first
    def isEmpty(self):
        return not self.items

def breadthFirstSearch(problem):
    fringe = Queue()
    fringe.push((problem.getStartState(), []))
    seen = [problem.getStartState()]
    while not fringe.isEmpty():
        state, moves = fringe.pop()
        if problem.isGoalState(state):
            return moves
        for nextState, move, _ in problem.getSuccessors(state):
            if nextState not in seen:
                seen.append(nextState)
                fringe.push((nextState, moves + [move]))
    return None
