// This search makes each level from the last one with array methods.
function search(problem) {
  const seen = new Set([problem.start])
  let level = [[problem.start]]
  while (level.length) {
    const hit = level.find(p => problem.isGoal(p.at(-1)))
    if (hit) return hit
    level = level
      .flatMap(p => problem.neighbours(p.at(-1)).map(([n]) => [...p, n]))
      .filter(p => !seen.has(p.at(-1)) && seen.add(p.at(-1)))
      .reverse()
  }
  return null
}
