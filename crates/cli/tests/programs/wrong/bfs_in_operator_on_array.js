// This search uses the in operator on an array, which looks at indexes and finds no node.
// fault: no-memory
function search(problem) {
  var visited = [problem.start];
  var queue = [[problem.start]];
  while (queue.length > 0) {
    var path = queue.shift();
    var last = path[path.length - 1];
    if (problem.isGoal(last)) return path;
    for (var pair of problem.neighbors(last)) {
      if (!(pair[0] in visited)) {
        visited.push(pair[0]);
        queue.push(path.concat([pair[0]]));
      }
    }
  }
  return null;
}
