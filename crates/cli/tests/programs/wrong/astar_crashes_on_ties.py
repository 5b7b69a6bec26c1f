# This search pushes objects that cannot be compared, so it crashes when two totals tie.
# fault: other
import heapq

class Record:
    def __init__(self, g, path):
        self.g, self.path = g, path

def search(problem):
    heap, closed = [(0, Record(0, [problem.start]))], set()
    while heap:
        r = heapq.heappop(heap)[1]
        if problem.is_goal(r.path[-1]):
            return r.path
        if r.path[-1] not in closed:
            closed.add(r.path[-1])
            for n, c in problem.neighbours(r.path[-1]):
                heapq.heappush(heap, (r.g + c + problem.h(n), Record(r.g + c, r.path + [n])))
