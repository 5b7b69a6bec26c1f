# This search keeps its state in globals and leaves the recursion with an exception.
import sys
sys.setrecursionlimit(10000)

colour = {}
trail = []

class Found(Exception):
    pass

def visit(u):
    colour[u] = "grey"
    trail.append(u)
    if P.is_goal(u):
        raise Found()
    for v, _ in sorted(P.neighbours(u), key=lambda e: e[1]):
        if colour.get(v, "white") == "white":
            visit(v)
    colour[u] = "black"
    trail.pop()

def search(problem):
    global P, colour, trail
    P, colour, trail = problem, {}, []
    try:
        visit(P.start)
    except Found:
        return trail
    return None
