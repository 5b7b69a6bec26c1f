# This search takes the minimum of a set and lets an equally cheap route replace a parent.
def unwind(pred, n):
    return [n] if pred[n] is None else unwind(pred, pred[n]) + [n]

def search(problem):
    D = {problem.start: 0}
    pred = {problem.start: None}
    S = set()
    while set(D) - S:
        u = min(set(D) - S, key=D.get)
        S.add(u)
        if problem.is_goal(u):
            return unwind(pred, u)
        for v, w in problem.neighbours(u):
            if v not in S and D[u] + w <= D.get(v, float("inf")):
                D[v] = D[u] + w
                pred[v] = u
    return None
