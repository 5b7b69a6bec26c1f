# This search breaks ties between equal estimates by the cost so far.
from dataclasses import dataclass, field
from queue import PriorityQueue

@dataclass(order=True)
class Item:
    h: float
    g: float
    path: list = field(compare=False)

def search(problem):
    q = PriorityQueue()
    q.put(Item(problem.h(problem.start), 0, [problem.start]))
    closed = set()
    while not q.empty():
        item = q.get()
        node = item.path[-1]
        if problem.is_goal(node):
            return item.path
        if node in closed:
            continue
        closed.add(node)
        for n, c in problem.neighbours(node):
            if n not in closed:
                q.put(Item(problem.h(n), item.g + c, item.path + [n]))
    return None
