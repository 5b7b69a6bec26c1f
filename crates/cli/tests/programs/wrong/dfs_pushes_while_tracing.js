// This search pushes nodes as it walks back from the goal and returns them in that order.
// fault: reversed-path
function search(problem) {
  const stack = [{ node: problem.start, up: null }]
  const seen = new Set()
  while (stack.length) {
    const item = stack.pop()
    if (seen.has(item.node)) continue
    seen.add(item.node)
    if (problem.isGoal(item.node)) {
      const path = []
      for (let i = item; i; i = i.up) path.push(i.node)
      return path
    }
    for (const [node] of problem.neighbours(item.node)) stack.push({ node, up: item })
  }
  return null
}
