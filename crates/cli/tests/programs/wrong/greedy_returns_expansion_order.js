// This search returns the nodes in the order it took them instead of a path.
// fault: broken-path
function search(problem) {
  let open = [problem.start], taken = [];
  while (open.length) {
    let node = open.sort((a, b) => problem.h(a) - problem.h(b)).shift();
    taken.push(node);
    if (problem.isGoal(node)) return taken;
    for (let [n] of problem.neighbours(node)) {
      if (!taken.includes(n) && !open.includes(n)) open.push(n);
    }
  }
  return null;
}
