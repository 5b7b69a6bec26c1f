// This search has its own queue class and harmlessly expands stale entries again.
class PQ {
  #items = [];
  enqueue(value, priority) {
    const at = this.#items.findIndex((x) => x.priority > priority);
    this.#items.splice(at < 0 ? this.#items.length : at, 0, { value, priority });
  }
  dequeue() { return this.#items.shift().value; }
  get size() { return this.#items.length; }
}

function search(problem) {
  const dist = new Map().set(problem.start, 0), prev = new Map(), pq = new PQ();
  pq.enqueue(problem.start, 0);
  while (pq.size) {
    const u = pq.dequeue();
    if (problem.isGoal(u)) {
      const path = [u];
      while (prev.has(path[0])) path.unshift(prev.get(path[0]));
      return path;
    }
    for (const [v, w] of problem.neighbours(u)) {
      const alt = dist.get(u) + w;
      if (alt < (dist.get(v) ?? Infinity)) {
        dist.set(v, alt);
        prev.set(v, u);
        pq.enqueue(v, alt);
      }
    }
  }
  return null;
}
