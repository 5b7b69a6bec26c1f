# This search sorts from best to worst and then pops the worst.
# fault: wrong-end
def search(problem):
    fringe = [problem.start]
    route = {problem.start: [problem.start]}
    while fringe:
        fringe.sort(key=problem.h)
        node = fringe.pop()
        if problem.is_goal(node):
            return route[node]
        for n, _ in problem.neighbours(node):
            if n not in route:
                route[n] = route[node] + [n]
                fringe.append(n)
