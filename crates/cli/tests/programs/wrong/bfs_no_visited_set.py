# This search remembers nothing, so it circles for ever when no goal can be reached.
# fault: no-memory
import queue

def search(problem):
    q = queue.Queue()
    q.put([problem.start])
    while not q.empty():
        p = q.get()
        if problem.is_goal(p[-1]):
            return p
        for n, c in problem.neighbors(p[-1]):
            q.put(p + [n])
    return None
