# This search treats the popped total as the cost so far, so the estimates pile up.
# fault: h-added-up
from queue import PriorityQueue

def search(problem):
    q = PriorityQueue()
    q.put((problem.h(problem.start), [problem.start]))
    explored = set()
    while not q.empty():
        cost, path = q.get()
        node = path[-1]
        if problem.is_goal(node):
            return path
        if node not in explored:
            explored.add(node)
            for n, c in problem.neighbours(node):
                q.put((cost + c + problem.h(n), path + [n]))
    return None
