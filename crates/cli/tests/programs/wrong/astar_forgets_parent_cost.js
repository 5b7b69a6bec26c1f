// This search sets the cost of a node to its last edge alone.
// fault: last-edge-only
function search(problem) {
  const open = [[problem.h(problem.start), [problem.start]]];
  const closed = new Set();
  while (open.length) {
    const [, path] = open.sort((a, b) => a[0] - b[0]).shift();
    const node = path.at(-1);
    if (problem.isGoal(node)) return path;
    if (closed.has(node)) continue;
    closed.add(node);
    for (const [n, g] of problem.neighbours(node)) open.push([g + problem.h(n), [...path, n]]);
  }
  return null;
}
