# This search sorts a list from dearest to cheapest and pops from the end.
def search(problem):
    agenda = [{"path": [problem.start], "cost": 0}]
    extended = []
    while agenda:
        agenda.sort(key=lambda a: (a["cost"], -len(a["path"])), reverse=True)
        best = agenda.pop()
        end = best["path"][-1]
        if problem.is_goal(end):
            return best["path"]
        extended.append(end)
        agenda = [a for a in agenda if a["path"][-1] != end]
        for n, c in problem.neighbours(end):
            if n not in extended:
                agenda.append({"path": best["path"] + [n], "cost": best["cost"] + c})
    return None
