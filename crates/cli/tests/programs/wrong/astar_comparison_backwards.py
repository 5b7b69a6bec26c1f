# This search compares its entries backwards, so the heap gives the highest total first.
# fault: wrong-end
import heapq

class Entry:
    def __init__(self, f, g, path):
        self.f, self.g, self.path = f, g, path
    def __lt__(self, other):
        return other.f < self.f

def search(problem):
    heap, closed = [Entry(0, 0, [problem.start])], set()
    while heap:
        e = heapq.heappop(heap)
        if problem.is_goal(e.path[-1]):
            return e.path
        if e.path[-1] not in closed:
            closed.add(e.path[-1])
            for n, c in problem.neighbours(e.path[-1]):
                heapq.heappush(heap, Entry(e.g + c + problem.h(n), e.g + c, e.path + [n]))
