# This search writes its own binary heap and takes the newest entry when totals tie.
def push(a, x):
    a.append(x)
    i = len(a) - 1
    while i > 0 and a[i] < a[(i - 1) // 2]:
        a[i], a[(i - 1) // 2] = a[(i - 1) // 2], a[i]
        i = (i - 1) // 2

def pop(a):
    a[0], a[-1] = a[-1], a[0]
    top, i = a.pop(), 0
    while True:
        small = i
        for k in (2 * i + 1, 2 * i + 2):
            if k < len(a) and a[k] < a[small]:
                small = k
        if small == i:
            return top
        a[i], a[small] = a[small], a[i]
        i = small

def search(problem):
    heap, clock, done = [], 0, {}
    push(heap, (0, clock, 0, [problem.start]))
    while heap:
        _, _, g, path = pop(heap)
        if path[-1] in done:
            continue
        done[path[-1]] = g
        if problem.is_goal(path[-1]):
            return path
        for n, c in problem.neighbours(path[-1]):
            clock -= 1
            push(heap, (g + c + problem.h(n), clock, g + c, path + [n]))
