# This search puts the node before the cost in each entry, so the cost does not order the heap.
# fault: no-g
import heapq

def search(problem):
    heap = [(problem.start, 0, [problem.start])]
    done = set()
    while heap:
        node, cost, path = heapq.heappop(heap)
        if problem.is_goal(node):
            return path
        if node not in done:
            done.add(node)
            for n, c in problem.neighbours(node):
                heapq.heappush(heap, (n, cost + c, path + [n]))
