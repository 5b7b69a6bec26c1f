// This search recurses through Array.some and shares one path array.
function search(problem) {
  const seen = new Set();
  const path = [];
  const walk = (node) => {
    if (seen.has(node)) return false;
    seen.add(node);
    path.push(node);
    if (problem.isGoal(node) || problem.neighbours(node).some(([n]) => walk(n))) return true;
    path.pop();
    return false;
  };
  return walk(problem.start) ? path : null;
}
