# This search tracks the cost so far but leaves it out of the priority.
# fault: no-g
from dataclasses import dataclass, field
import heapq

@dataclass(order=True)
class Entry:
    f: float
    g: float = field(compare=False)
    path: list = field(compare=False)

def search(problem):
    heap, closed = [Entry(problem.h(problem.start), 0, [problem.start])], set()
    while heap:
        e = heapq.heappop(heap)
        if problem.is_goal(e.path[-1]):
            return e.path
        if e.path[-1] in closed:
            continue
        closed.add(e.path[-1])
        for n, c in problem.neighbours(e.path[-1]):
            heapq.heappush(heap, Entry(problem.h(n), e.g + c, e.path + [n]))
