# This search lowers a key in place and then repairs the heap.
import heapq

def search(problem):
    first = [0, problem.start, [problem.start]]
    heap = [first]
    entry = {problem.start: first}
    while heap:
        cost, node, path = heapq.heappop(heap)
        if problem.is_goal(node):
            return path
        for nb, step in problem.neighbours(node):
            if nb not in entry:
                entry[nb] = [cost + step, nb, path + [nb]]
                heapq.heappush(heap, entry[nb])
            elif cost + step < entry[nb][0]:
                entry[nb][0] = cost + step
                entry[nb][2] = path + [nb]
                heapq.heapify(heap)
    return None
