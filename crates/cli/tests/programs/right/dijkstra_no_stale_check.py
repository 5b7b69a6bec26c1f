# This search never skips stale entries, so it may harmlessly expand a node again.
from queue import PriorityQueue

def search(problem):
    pq = PriorityQueue()
    pq.put((0, problem.start))
    cheapest = {problem.start: 0}
    way = {problem.start: [problem.start]}
    while not pq.empty():
        place = pq.get()[1]
        if problem.is_goal(place):
            return way[place]
        for other, price in problem.neighbors(place):
            total = cheapest[place] + price
            if other not in cheapest or total < cheapest[other]:
                cheapest[other] = total
                way[other] = way[place] + [other]
                pq.put((total, other))
