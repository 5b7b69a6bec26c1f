# This search builds its queue from two stacks and shuffles the neighbours.
import random

class MyQueue:
    def __init__(self):
        self.inbox, self.outbox = [], []
    def add(self, x):
        self.inbox.append(x)
    def take(self):
        if not self.outbox:
            while self.inbox:
                self.outbox.append(self.inbox.pop())
        return self.outbox.pop()

def search(problem):
    rng = random.Random(7)
    q = MyQueue()
    q.add([problem.start])
    marked = {problem.start: True}
    while True:
        try:
            path = q.take()
        except IndexError:
            return None
        if problem.is_goal(path[-1]):
            return path
        kids = [k for k, c in problem.neighbours(path[-1])]
        rng.shuffle(kids)
        for k in kids:
            if not marked.get(k, False):
                marked[k] = True
                q.add(path + [k])
