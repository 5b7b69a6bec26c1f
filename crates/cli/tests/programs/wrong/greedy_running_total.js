// This search adds each estimate to the score of the parent.
// fault: h-added-up
function search(problem) {
  const open = [{ node: problem.start, score: 0, path: [problem.start] }];
  const closed = new Set();
  while (open.length) {
    const { node, score, path } = open.sort((a, b) => b.score - a.score).pop();
    if (problem.isGoal(node)) return path;
    if (closed.has(node)) continue;
    closed.add(node);
    for (const [n] of problem.neighbours(node)) {
      open.push({ node: n, score: score + problem.h(n), path: [...path, n] });
    }
  }
  return null;
}
