# This search follows the parents back from the goal and forgets to reverse the list.
# fault: reversed-path
def search(problem):
    parent = {problem.start: None}
    todo = [problem.start]
    for node in todo:
        if problem.is_goal(node):
            path = []
            while node is not None:
                path.append(node)
                node = parent[node]
            return path
        for nb, _ in problem.neighbours(node):
            if nb not in parent:
                parent[nb] = node
                todo.append(nb)
