// This search returns as soon as a neighbour is a goal.
// fault: early-goal-test
function search(problem) {
  if (problem.isGoal(problem.start)) return [problem.start];
  const open = [{ n: problem.start, g: 0, path: [problem.start] }];
  const closed = new Set();
  const f = (e) => e.g + problem.h(e.n);
  while (open.length) {
    const e = open.sort((a, b) => f(a) - f(b)).shift();
    if (closed.has(e.n)) continue;
    closed.add(e.n);
    for (const [n, c] of problem.neighbours(e.n)) {
      if (problem.isGoal(n)) return [...e.path, n];
      open.push({ n, g: e.g + c, path: [...e.path, n] });
    }
  }
  return null;
}
