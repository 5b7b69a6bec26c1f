// This search picks the lowest estimate with reduce and takes the last of any tie.
function search(problem) {
  const routes = new Map([[problem.start, [problem.start]]]);
  let open = [problem.start];
  while (open.length !== 0) {
    const best = open.reduce((a, b) => (problem.h(a) < problem.h(b) ? a : b));
    if (problem.isGoal(best)) return routes.get(best);
    open = open.filter((n) => n !== best);
    problem.neighbours(best).forEach(([n]) => {
      if (routes.has(n)) return;
      routes.set(n, [...routes.get(best), n]);
      open.push(n);
    });
  }
  return null;
}
