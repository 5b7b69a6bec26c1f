# This search notes goals as it generates them and stops once nothing cheaper is waiting.
import bisect

def search(problem):
    if problem.is_goal(problem.start):
        return [problem.start]
    best_cost, best_path = float("inf"), None
    waiting = [(0, [problem.start])]
    closed = set()
    while waiting and waiting[0][0] < best_cost:
        g, path = waiting.pop(0)
        if path[-1] in closed:
            continue
        closed.add(path[-1])
        for n, c in problem.neighbours(path[-1]):
            if not problem.is_goal(n):
                bisect.insort(waiting, (g + c, path + [n]))
            elif g + c < best_cost:
                best_cost, best_path = g + c, path + [n]
    return best_path
