# This search uses the AIMA names and puts nodes that compare by cost straight into a heap.
import heapq

class Node:
    def __init__(self, state, parent=None, action=None, path_cost=0):
        self.state, self.parent = state, parent
        self.action, self.path_cost = action, path_cost
    def __lt__(self, other):
        return self.path_cost < other.path_cost

def children(problem, n):
    for a in problem.actions(n.state):
        s = problem.result(n.state, a)
        yield Node(s, n, a, problem.path_cost(n.path_cost, n.state, a, s))

def search(problem):
    heap = [Node(problem.initial)]
    best = {problem.initial: heap[0]}
    while heap:
        n = heapq.heappop(heap)
        if best[n.state] is not n:
            continue
        if problem.goal_test(n.state):
            return n
        for c in children(problem, n):
            if c.state not in best or c < best[c.state]:
                best[c.state] = c
                heapq.heappush(heap, c)
