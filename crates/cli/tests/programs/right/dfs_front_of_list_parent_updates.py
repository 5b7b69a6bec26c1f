# This search uses the front of a list as its stack and gives a node its latest parent.
def search(problem):
    OPEN = [problem.start]
    CLOSED = []
    father = {}
    while OPEN:
        X = OPEN.pop(0)
        if problem.is_goal(X):
            ans = [X]
            while X in father:
                X = father[X]
                ans.append(X)
            ans.reverse()
            return ans
        CLOSED.append(X)
        children = [c for c, _ in problem.neighbours(X) if c not in CLOSED]
        for c in children:
            father[c] = X
        OPEN = children + [o for o in OPEN if o not in children]
    return None
