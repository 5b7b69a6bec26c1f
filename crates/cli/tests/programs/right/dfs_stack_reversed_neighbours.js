// This search reverses the neighbours in place so that the first one is popped first.
"use strict";

function search(problem) {
  let stack = [{ node: problem.start, from: null }];
  let done = [];
  while (stack.length) {
    let top = stack.pop();
    if (done.includes(JSON.stringify(top.node))) continue;
    done.push(JSON.stringify(top.node));
    if (problem.isGoal(top.node)) {
      let out = [];
      for (; top; top = top.from) out.push(top.node);
      return out.reverse();
    }
    problem.neighbours(top.node).reverse().forEach(function (pair) {
      stack.push({ node: pair[0], from: top });
    });
  }
  return null;
}
