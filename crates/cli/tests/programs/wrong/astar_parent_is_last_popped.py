# This search makes the last node it expanded the parent of the next, whether or not they touch.
# fault: broken-path
import heapq

def search(problem):
    heap, parent, last = [(0, 0, problem.start)], {}, None
    while heap:
        f, g, node = heapq.heappop(heap)
        if node in parent:
            continue
        parent[node] = last
        last = node
        if problem.is_goal(node):
            path = []
            while node is not None:
                path.append(node)
                node = parent[node]
            return path[::-1]
        for n, c in problem.neighbours(node):
            heapq.heappush(heap, (g + c + problem.h(n), g + c, n))
