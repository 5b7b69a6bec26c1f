# This search uses a deque and a parent table, and marks nodes when it pushes them.
from collections import deque


def search(problem):
    parent = {problem.start: None}
    queue = deque([problem.start])
    while queue:
        node = queue.popleft()
        if problem.is_goal(node):
            path = []
            while node is not None:
                path.append(node)
                node = parent[node]
            return path[::-1]
        for child, _ in problem.neighbours(node):
            if child not in parent:
                parent[child] = node
                queue.append(child)
    return None
