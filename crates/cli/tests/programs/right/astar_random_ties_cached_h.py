# This search breaks ties at random, caches its estimates and reports on the path afterwards.
import functools
import queue
import random
import sys

def search(problem):
    coin = random.Random(1)
    h = functools.lru_cache(maxsize=None)(lambda n: problem.h(n))
    q = queue.PriorityQueue()
    q.put((h(problem.start), coin.random(), 0, [problem.start]))
    best = {problem.start: 0}
    while q.queue:
        _, _, g, path = q.get()
        if g != best[path[-1]]:
            continue
        if problem.is_goal(path[-1]):
            for n in path:
                print(n, problem.h(n), problem.is_goal(n), file=sys.stderr)
            return path
        for n, c in problem.neighbours(path[-1]):
            if n not in best or g + c < best[n]:
                best[n] = g + c
                q.put((g + c + h(n), coin.random(), g + c, path + [n]))
