// This search stores a total for each entry but sorts by the cost so far.
// fault: no-h
function search(problem) {
  var open = [{ node: problem.start, g: 0, f: problem.h(problem.start), path: [problem.start] }];
  var closed = {};
  while (open.length > 0) {
    open.sort(function (a, b) { return a.g - b.g; });
    var cur = open.shift();
    if (problem.isGoal(cur.node)) return cur.path;
    if (closed[cur.node]) continue;
    closed[cur.node] = true;
    problem.neighbours(cur.node).forEach(function (e) {
      var g = cur.g + e[1];
      open.push({ node: e[0], g: g, f: g + problem.h(e[0]), path: cur.path.concat([e[0]]) });
    });
  }
  return null;
}
