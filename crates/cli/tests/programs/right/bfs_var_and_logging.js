// This search uses var, a head index and an early goal test, and it logs as it goes.
var visited;

function search(problem)
{
    visited = {};
    if (problem.isGoal(problem.start)) return [problem.start];
    var q = [[problem.start]];
    visited[problem.start] = true;
    for (var head = 0; head < q.length; head++)
    {
        var p = q[head];
        console.log("trying " + p.join(" -> "));
        var ns = problem.neighbors(p[p.length - 1]);
        for (var i = 0; i < ns.length; i++)
        {
            var n = ns[i][0];
            if (visited[n]) continue;
            visited[n] = true;
            if (problem.isGoal(n)) return p.concat([n]);
            q.push(p.concat([n]));
        }
    }
    return null;
}
