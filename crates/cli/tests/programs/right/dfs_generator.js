// This search takes the first path that a recursive generator yields to a goal.
function* wander(problem, path, seen) {
  const here = path[path.length - 1];
  seen.add(here);
  yield path;
  for (const [n] of problem.neighbours(here)) {
    if (!seen.has(n)) yield* wander(problem, [...path, n], seen);
  }
}

function search(problem) {
  for (const path of wander(problem, [problem.start], new Set())) {
    if (problem.isGoal(path[path.length - 1])) return path;
  }
  return null;
}
