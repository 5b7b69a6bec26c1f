// This search writes its own binary heap with a root at index one.
function Heap() { this.a = [null]; }
Heap.prototype.add = function (x) {
  var i = this.a.length;
  for (; i > 1 && this.a[i >> 1].f > x.f; i >>= 1) this.a[i] = this.a[i >> 1];
  this.a[i] = x;
};
Heap.prototype.take = function () {
  var a = this.a, top = a[1], x = a.pop(), i = 1;
  if (a.length === 1) return top;
  while (2 * i < a.length) {
    var k = 2 * i;
    if (k + 1 < a.length && a[k + 1].f < a[k].f) k++;
    if (a[k].f >= x.f) break;
    a[i] = a[k];
    i = k;
  }
  a[i] = x;
  return top;
};

function search(problem) {
  var heap = new Heap(), closed = new Set();
  heap.add({ f: 0, g: 0, node: problem.start, path: [problem.start] });
  while (heap.a.length > 1) {
    var e = heap.take();
    if (problem.isGoal(e.node)) return e.path;
    if (closed.has(e.node)) continue;
    closed.add(e.node);
    for (var [n, c] of problem.neighbours(e.node)) {
      heap.add({ f: e.g + c + problem.h(n), g: e.g + c, node: n, path: e.path.concat([n]) });
    }
  }
  return null;
}
