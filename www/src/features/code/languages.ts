/** What a program can be, and the skeleton that a student fills in. */

export const LANGUAGES = { python: "Python", javascript: "JavaScript" };
export type Language = keyof typeof LANGUAGES;
export const ENDINGS: Record<Language, string> = { python: ".py", javascript: ".js" };

export const KINDS = {
  bfs: "BFS",
  dfs: "DFS",
  dijkstra: "Uniform-cost search",
  greedy: "Greedy search",
  astar: "A*",
  heuristic: "A heuristic",
};
export type Kind = keyof typeof KINDS;

export function isKind(id: unknown): id is Kind {
  return typeof id === "string" && Object.hasOwn(KINDS, id);
}

/** What to take from the frontier, and what to do with a neighbour. */
const HINTS: Record<Exclude<Kind, "heuristic">, [take: string, add: string]> = {
  bfs: ["oldest node", "If it is new, note its parent and add it."],
  dfs: ["newest node", "Unless it was expanded, note its parent and add it."],
  dijkstra: ["node with the lowest g", "If this path is the cheapest so far, keep it."],
  greedy: ["node with the lowest h", "If it is new, note its parent and add it."],
  astar: ["node with the lowest g + h", "If this path is the cheapest so far, keep it."],
};

function search(language: Language, kind: keyof typeof HINTS): string[] {
  const [take, add] = HINTS[kind];
  const [hasG, hasH] = [/dijkstra|astar/.test(kind), /greedy|astar/.test(kind)];
  const lines =
    language === "python"
      ? [
          "def search(problem):",
          "    frontier = [problem.start]",
          "    parent = {problem.start: None}",
          hasG && "    g = {problem.start: 0}",
          "",
          "    while frontier:",
          `        # 1. Remove the ${take}.`,
          hasH && "        #    problem.h(node) is the heuristic.",
          "        node = frontier.pop()",
          "",
          "        if problem.is_goal(node):",
          "            # 2. Return the path from the start to here.",
          "            return [node]",
          "",
          "        for neighbour, cost in problem.neighbours(node):",
          `            # 3. ${add}`,
          "            pass",
          "",
          "    return None",
        ]
      : [
          "function search(problem) {",
          "  const frontier = [problem.start];",
          "  const parent = new Map([[problem.start, null]]);",
          hasG && "  const g = new Map([[problem.start, 0]]);",
          "",
          "  while (frontier.length > 0) {",
          `    // 1. Remove the ${take}.`,
          hasH && "    //    problem.h(node) is the heuristic.",
          "    const node = frontier.pop();",
          "",
          "    if (problem.isGoal(node)) {",
          "      // 2. Return the path from the start to here.",
          "      return [node];",
          "    }",
          "    for (const [neighbour, cost] of problem.neighbours(node)) {",
          `      // 3. ${add}`,
          "    }",
          "  }",
          "  return null;",
          "}",
        ];
  return lines.filter((line) => line !== false);
}

function heuristic(language: Language): string[] {
  const hints = [
    "Estimate the cost from node to the goal.",
    "On a grid, node and problem.goal are x and y.",
    "Among tiles, they list the board, with 0 for the blank.",
  ];
  return language === "python"
    ? ["def heuristic(node, problem):", ...hints.map((hint) => `    # ${hint}`), "    return 0"]
    : [
        "function heuristic(node, problem) {",
        ...hints.map((hint) => `  // ${hint}`),
        "  return 0;",
        "}",
      ];
}

export function skeleton(language: Language, kind: Kind): string {
  return `${(kind === "heuristic" ? heuristic(language) : search(language, kind)).join("\n")}\n`;
}
