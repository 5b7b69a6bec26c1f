# This search recurses once for each level and builds the path on the way back.
def search(problem):
    seen = {problem.start}

    def go(layer):
        if not layer:
            return None
        for node in layer:
            if problem.is_goal(node):
                return [node]
        came = {}
        for node in sorted(layer, reverse=True):
            for other, cost in problem.neighbours(node):
                if other not in seen:
                    seen.add(other)
                    came[other] = node
        rest = go(list(came))
        return rest and [came[rest[0]]] + rest

    return go([problem.start])
