// This search sorts with no comparator, so a cost of 10 comes before a cost of 9.
// fault: other
function search(problem) {
  const open = [[0, problem.start, [problem.start]]];
  const done = new Set();
  while (open.length) {
    open.sort();
    const [d, u, path] = open.shift();
    if (problem.isGoal(u)) return path;
    if (done.has(u)) continue;
    done.add(u);
    for (const [v, w] of problem.neighbours(u)) open.push([d + w, v, [...path, v]]);
  }
  return null;
}
