# This search keeps whole paths in a list, marks on pop and prints as it goes.
def search(problem):
    paths = [[problem.start]]
    visited = []
    while len(paths) != 0:
        p = paths.pop(0)
        last = p[len(p)-1]
        print("looking at", last, "queue size", len(paths))
        if problem.is_goal(last) == True:
            print("FOUND IT!!!", p)
            return p
        if last in visited:
            print("  seen already")
        else:
            visited.append(last)
            for n in problem.neighbors(last):
                p2 = p.copy()
                p2.append(n[0])
                paths.append(p2)
    print("no path :(")
