# This search has no closed set and no stale check, so an old entry may be expanded again.
from heapq import heappush, heappop

def search(problem):
    g, back = {problem.start: 0}, {}
    todo = [(0, problem.start)]
    while todo:
        here = heappop(todo)[1]
        if problem.is_goal(here):
            out = [here]
            while here in back:
                here = back[here]
                out.append(here)
            return out[::-1]
        for there, c in problem.neighbours(here):
            if g[here] + c < g.get(there, 1e18):
                g[there] = g[here] + c
                back[there] = here
                heappush(todo, (g[there] + problem.h(there), there))
