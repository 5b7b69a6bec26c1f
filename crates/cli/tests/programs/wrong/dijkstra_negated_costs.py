# This search negates its costs, which turns the heap into a max-heap.
# fault: wrong-end
import heapq

def search(problem):
    heap, closed = [(0, [problem.start])], set()
    while heap:
        neg, path = heapq.heappop(heap)
        if path[-1] in closed:
            continue
        closed.add(path[-1])
        if problem.is_goal(path[-1]):
            return path
        for n, c in problem.neighbours(path[-1]):
            heapq.heappush(heap, (neg - c, path + [n]))
    return None
