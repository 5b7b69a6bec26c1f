# This solver class picks by the estimate but gives a waiting node a cheaper parent when it can.
class Solver:
    def __init__(self, problem):
        self.p = problem
        self.open = [problem.start]
        self.info = {problem.start: (0, None)}

    def pick(self):
        best = 0
        for i in range(1, len(self.open)):
            if self.p.h(self.open[i]) <= self.p.h(self.open[best]):
                best = i
        return self.open.pop(best)

    def path_to(self, n):
        return [] if n is None else self.path_to(self.info[n][1]) + [n]

    def solve(self):
        while self.open:
            n = self.pick()
            if self.p.is_goal(n):
                return self.path_to(n)
            for m, c in self.p.neighbours(n):
                g = self.info[n][0] + c
                if m not in self.info:
                    self.open.append(m)
                    self.info[m] = (g, n)
                elif m in self.open and g < self.info[m][0]:
                    self.info[m] = (g, n)

def search(problem):
    return Solver(problem).solve()
