// This search returns from inside forEach, so the path it finds is lost.
// fault: other
function search(problem) {
  const seen = new Set();
  function visit(node, path) {
    if (problem.isGoal(node)) return path;
    seen.add(node);
    problem.neighbours(node).forEach(([n]) => {
      if (seen.has(n)) return;
      const found = visit(n, [...path, n]);
      if (found) return found;
    });
    return null;
  }
  return visit(problem.start, [problem.start]);
}
