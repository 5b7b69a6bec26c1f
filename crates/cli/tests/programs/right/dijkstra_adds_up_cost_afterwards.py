# This search finishes and then asks for neighbours again along the path to print its cost.
import heapq

def path_cost(problem, path):
    return sum(dict(problem.neighbours(a))[b] for a, b in zip(path, path[1:]))

def run(problem):
    heap, done = [(0, [problem.start])], set()
    while heap:
        g, path = heapq.heappop(heap)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in done:
            done.add(path[-1])
            for n, c in problem.neighbours(path[-1]):
                heapq.heappush(heap, (g + c, path + [n]))

def search(problem):
    path = run(problem)
    if path is not None:
        assert problem.is_goal(path[-1])
        print(f"{len(path)} nodes, cost {path_cost(problem, path)}")
    return path
