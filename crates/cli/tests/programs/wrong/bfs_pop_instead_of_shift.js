// This search calls pop where it should call shift.
// fault: wrong-end
function search(problem) {
  const queue = [[problem.start]];
  const seen = new Set([problem.start]);
  while (queue.length) {
    const path = queue.pop();
    const node = path[path.length - 1];
    if (problem.isGoal(node)) return path;
    for (const [n] of problem.neighbours(node)) {
      if (!seen.has(n)) {
        seen.add(n);
        queue.push([...path, n]);
      }
    }
  }
  return null;
}
