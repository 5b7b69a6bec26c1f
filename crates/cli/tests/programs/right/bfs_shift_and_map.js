// This search shifts an array and keeps the parents in a Map.
function search(problem) {
  const parent = new Map([[problem.start, null]]);
  const queue = [problem.start];
  while (queue.length > 0) {
    const node = queue.shift();
    if (problem.isGoal(node)) {
      const path = [];
      for (let n = node; n !== null; n = parent.get(n)) path.unshift(n);
      return path;
    }
    for (const [next] of problem.neighbours(node)) {
      if (!parent.has(next)) {
        parent.set(next, node);
        queue.push(next);
      }
    }
  }
  return null;
}
