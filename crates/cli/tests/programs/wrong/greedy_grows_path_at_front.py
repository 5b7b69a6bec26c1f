# This search grows its paths at the front and returns one without turning it round.
# fault: reversed-path
from queue import PriorityQueue

def search(problem):
    q = PriorityQueue()
    q.put((0, [problem.start]))
    seen = {problem.start}
    while not q.empty():
        trail = q.get()[1]
        if problem.is_goal(trail[0]):
            return trail
        for n, _ in problem.neighbors(trail[0]):
            if n not in seen:
                seen.add(n)
                q.put((problem.h(n), [n] + trail))
