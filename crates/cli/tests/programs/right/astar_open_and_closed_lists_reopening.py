# This search scans an open list and reopens a closed node when it finds a cheaper route.
def search(problem):
    openList = [problem.start]
    closedList = []
    G = {problem.start: 0}
    parents = {problem.start: None}
    while len(openList) > 0:
        n = None
        for v in openList:
            if n == None or G[v] + problem.h(v) < G[n] + problem.h(n):
                n = v
        if problem.is_goal(n):
            answer = []
            while n != None:
                answer = [n] + answer
                n = parents[n]
            return answer
        openList.remove(n)
        closedList.append(n)
        for (m, weight) in problem.neighbors(n):
            if m in G and G[m] <= G[n] + weight:
                continue
            G[m] = G[n] + weight
            parents[m] = n
            if m in closedList:
                closedList.remove(m)
            if m not in openList:
                openList.append(m)
    return None
