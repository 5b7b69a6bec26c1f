# This search shuffles the neighbours onto a LifoQueue and stops when it sees a goal among them.
from queue import LifoQueue
from random import Random

def search(problem):
    dice = Random(2024)
    if problem.is_goal(problem.start):
        return [problem.start]
    s = LifoQueue()
    s.put([problem.start])
    explored = set()
    while s.qsize():
        p = s.get()
        if p[-1] in explored:
            continue
        explored.add(p[-1])
        ns = list(problem.neighbours(p[-1]))
        for n, _ in dice.sample(ns, len(ns)):
            if problem.is_goal(n):
                return p + [n]
            if n not in explored:
                s.put(p + [n])
