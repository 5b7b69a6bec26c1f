# This search uses the Berkeley names with a stack made of linked pairs.
class Stack:
    top = None
    def push(self, x):
        self.top = (x, self.top)
    def pop(self):
        x, self.top = self.top
        return x
    def isEmpty(self):
        return self.top is None

def depthFirstSearch(problem):
    states, plans = Stack(), Stack()
    states.push(problem.getStartState())
    plans.push([])
    closed = set()
    while not states.isEmpty():
        s, plan = states.pop(), plans.pop()
        if problem.isGoalState(s):
            return plan
        if s not in closed:
            closed.add(s)
            for succ in problem.getSuccessors(s):
                states.push(succ[0])
                plans.push(plan + [succ[1]])
