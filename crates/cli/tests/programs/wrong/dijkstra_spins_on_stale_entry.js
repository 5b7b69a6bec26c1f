// This search skips a stale entry without removing it, so it spins for ever.
// fault: other
function search(problem) {
  const open = [{ d: 0, node: problem.start, path: [problem.start] }];
  const done = new Set();
  while (open.length) {
    const top = open[0];
    if (done.has(top.node)) continue;
    open.shift();
    done.add(top.node);
    if (problem.isGoal(top.node)) return top.path;
    for (const [node, w] of problem.neighbours(top.node)) {
      if (!done.has(node)) open.push({ d: top.d + w, node, path: [...top.path, node] });
    }
    open.sort((a, b) => a.d - b.d);
  }
  return null;
}
