// This search scans a Set for the lowest total and reopens any node that gets cheaper.
function search(problem) {
  const g = new Map([[problem.start, 0]]);
  const from = new Map();
  const open = new Set([problem.start]);
  const f = (n) => g.get(n) + problem.h(n);
  const trace = (n) => (from.has(n) ? [...trace(from.get(n)), n] : [n]);
  while (open.size) {
    const lowest = Math.min(...[...open].map(f));
    const current = [...open].find((n) => f(n) === lowest);
    if (problem.isGoal(current)) return trace(current);
    open.delete(current);
    for (const [n, cost] of problem.neighbours(current)) {
      if (g.has(n) && g.get(n) <= g.get(current) + cost) continue;
      g.set(n, g.get(current) + cost);
      from.set(n, current);
      open.add(n);
    }
  }
  return null;
}
