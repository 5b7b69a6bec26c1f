// This search sets a distance only for a node that has none yet.
// fault: never-improved
function search(problem) {
  const dist = new Map([[problem.start, 0]]);
  const open = [[problem.start]];
  while (open.length) {
    open.sort((a, b) => dist.get(a.at(-1)) - dist.get(b.at(-1)));
    const path = open.shift(), u = path.at(-1);
    if (problem.isGoal(u)) return path;
    for (const [v, w] of problem.neighbours(u)) {
      if (!dist.has(v)) {
        dist.set(v, dist.get(u) + w);
        open.push([...path, v]);
      }
    }
  }
  return null;
}
