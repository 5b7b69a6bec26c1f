# This search peeks at the top of its stack and asks for the neighbours again after each retreat.
def search(problem):
    stack = [problem.start]
    been = {problem.start}
    while len(stack) > 0:
        top = stack[-1]
        if problem.is_goal(top):
            return stack
        fresh = [n for n, c in problem.neighbours(top) if n not in been]
        if len(fresh) == 0:
            stack.pop()
        else:
            been.add(fresh[0])
            stack.append(fresh[0])
    return None
