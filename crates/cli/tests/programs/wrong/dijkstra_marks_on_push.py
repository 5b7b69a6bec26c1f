# This search marks nodes on push, so a cheaper route found later is ignored.
# fault: never-improved
from queue import PriorityQueue

def search(problem):
    pq = PriorityQueue()
    pq.put((0, problem.start, [problem.start]))
    visited = {problem.start}
    while not pq.empty():
        cost, node, path = pq.get()
        if problem.is_goal(node):
            return path
        for nb, c in problem.neighbors(node):
            if nb not in visited:
                visited.add(nb)
                pq.put((cost + c, nb, path + [nb]))
    return None
