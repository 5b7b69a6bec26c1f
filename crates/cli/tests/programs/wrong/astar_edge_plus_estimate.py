# This search adds the estimate to the last edge instead of to the whole cost.
# fault: last-edge-only
class Spot:
    def __init__(self, name, g, h, path):
        self.name, self.g, self.f, self.path = name, g, g + h, path

def search(problem):
    spots = [Spot(problem.start, 0, problem.h(problem.start), [problem.start])]
    closed = []
    while spots:
        spots.sort(key=lambda s: s.f)
        s = spots.pop(0)
        if problem.is_goal(s.name):
            return s.path
        if s.name not in closed:
            closed.append(s.name)
            for n, c in problem.neighbours(s.name):
                spots.append(Spot(n, c, problem.h(n), s.path + [n]))
