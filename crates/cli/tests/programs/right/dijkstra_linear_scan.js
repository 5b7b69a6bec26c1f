// This search scans a table of records for the nearest one that is not finished.
function search(problem) {
  const table = {};
  table[problem.start] = { dist: 0, path: [problem.start], node: problem.start };
  for (;;) {
    let best = null;
    for (const key in table) {
      if (!table[key].done && (best == null || table[key].dist <= best.dist)) best = table[key];
    }
    if (best == null) return null;
    if (problem.isGoal(best.node)) return best.path;
    best.done = true;
    for (const [node, cost] of problem.neighbors(best.node)) {
      const dist = best.dist + cost;
      if (table[node] === undefined || dist < table[node].dist) {
        table[node] = { dist, node, path: [...best.path, node] };
      }
    }
  }
}
