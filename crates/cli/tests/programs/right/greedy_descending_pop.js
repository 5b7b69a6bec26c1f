// This search sorts from worst to best, pops the end and marks nodes on pop.
function search(problem) {
  let list = [{ at: problem.start, score: problem.h(problem.start), trail: [] }]
  let closed = new Set()
  do {
    let { at, trail } = list.sort((x, y) => y.score - x.score).pop()
    if (problem.isGoal(at)) return [...trail, at]
    if (!closed.has(at)) {
      closed.add(at)
      for (let e of problem.neighbours(at))
        list.push({ at: e[0], score: problem.h(e[0]), trail: [...trail, at] })
    }
  } while (list.length)
  console.warn("nothing found")
  return null
}
