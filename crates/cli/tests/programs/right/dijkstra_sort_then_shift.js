// This search sorts its array every round and skips nodes that are already settled.
function search(problem) {
  const open = [[0, problem.start, []]];
  const settled = new Set();
  while (open.length) {
    open.sort((a, b) => a[0] - b[0]);
    const [d, u, before] = open.shift();
    if (settled.has(u)) continue;
    settled.add(u);
    const path = [...before, u];
    if (problem.isGoal(u)) return path;
    for (const [v, w] of problem.neighbours(u)) open.push([d + w, v, path]);
  }
  return null;
}
