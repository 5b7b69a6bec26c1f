# This search keeps one bucket for each distance and empties the nearest bucket first.
def search(problem):
    buckets = {0: [[problem.start]]}
    settled = set()
    while buckets:
        d = min(buckets)
        for path in reversed(buckets.pop(d)):
            tip = path[-1]
            if tip in settled:
                continue
            settled.add(tip)
            if problem.is_goal(tip):
                return path
            for n, c in problem.neighbours(tip):
                buckets.setdefault(d + c, []).append(path + [n])
