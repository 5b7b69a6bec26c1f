# This search lowers a key inside its heap and does not repair the heap afterwards.
# fault: other
import heapq

def search(problem):
    first = [problem.h(problem.start), 0, [problem.start]]
    heap, entry = [first], {problem.start: first}
    while heap:
        f, g, path = heapq.heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        for n, c in problem.neighbours(path[-1]):
            new = [g + c + problem.h(n), g + c, path + [n]]
            if n not in entry:
                entry[n] = new
                heapq.heappush(heap, new)
            elif g + c < entry[n][1]:
                entry[n][:] = new
