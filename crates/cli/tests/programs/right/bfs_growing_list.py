# This search loops over a list while it grows and stores parents as positions.
def search(problem):
	todo = [(problem.start, -1)]
	for i, (here, _) in enumerate(todo):
		if problem.is_goal(here):
			out = []
			while i >= 0:
				out.insert(0, todo[i][0])
				i = todo[i][1]
			return out
		for there, _ in reversed(list(problem.neighbours(here))):
			if all(there != t[0] for t in todo):
				todo.append((there, i))
