// This search takes the problem apart in its parameter list and breaks ties by the estimate.
function search({ start, isGoal, neighbours, h }) {
  let open = [{ node: start, g: 0, h: h(start), path: [start] }];
  const best = new Map([[start, 0]]);
  while (open.length) {
    const [cur, ...rest] = open.sort((a, b) => a.g + a.h - (b.g + b.h) || a.h - b.h);
    open = rest;
    if (isGoal(cur.node)) return cur.path;
    for (const [node, cost] of neighbours(cur.node)) {
      const g = cur.g + cost;
      if (best.has(node) && best.get(node) <= g) continue;
      best.set(node, g);
      open = open.filter((o) => o.node !== node);
      open.push({ node, g, h: h(node), path: [...cur.path, node] });
    }
  }
  return null;
}
