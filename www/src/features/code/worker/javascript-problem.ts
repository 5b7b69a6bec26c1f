/** What a search in JavaScript is given. Its methods need no `this`, so they can be taken apart. */

type Node = string | readonly unknown[];

export interface Problem {
  start: Node;
  goal: Node | null;
  isGoal: (node: unknown) => boolean;
  h: (node: unknown) => number;
  neighbours: (node: unknown) => [Node, number][];
  neighbors: Problem["neighbours"];
}

/** The program does not fit the interface. */
export class Misuse extends Error {}

export function shown(value: unknown): string {
  const plain = (_: string, each: unknown): unknown =>
    each instanceof Map || each instanceof Set ? [...each] : each;
  if (typeof value === "string" || typeof value === "number") return String(value);
  try {
    return JSON.stringify(value, plain) ?? typeof value;
  } catch {
    return "an object that contains itself";
  }
}

function frozen(value: unknown): unknown {
  return Array.isArray(value) ? Object.freeze(value.map(frozen)) : value;
}

/** A node is the same object whenever it comes up, so it works as a key of a Map or a Set. */
export class Nodes {
  readonly #nodes = new Map<string, Node>();
  /** By what a node becomes as the key of a plain object. */
  readonly #words = new Map<string, string>();

  node(word: string): Node {
    let node = this.#nodes.get(word);
    if (node === undefined) {
      const list: unknown[] | undefined = word.startsWith("[") ? JSON.parse(word) : undefined;
      node = list ? Object.freeze(list.map(frozen)) : decodeURIComponent(word);
      this.#nodes.set(word, node);
      this.#words.set(String(node), word);
    }
    return node;
  }

  word(node: unknown): string {
    const isPlain = typeof node === "string" || Array.isArray(node);
    const word = isPlain ? this.#words.get(String(node)) : undefined;
    if (word === undefined)
      throw new Misuse(`${shown(node).slice(0, 80)} is not a node of this problem.`);
    return word;
  }
}

export function pose(
  nodes: Nodes,
  [start = "", goal = "-"]: string[],
  ask: (line: string) => string,
  line: () => number,
): Problem {
  const answers = new Map<string, string>();
  const fact = (question: string): string => {
    const answer = answers.get(question) ?? ask(question);
    answers.set(question, answer);
    return answer;
  };
  const number = (word: string = ""): number => (word === "inf" ? Infinity : Number(word));
  const neighbours = (node: unknown): [Node, number][] => {
    const [, ...words] = ask(`@neighbours ${nodes.word(node)} ${line()}`).split(" ");
    return words.flatMap((word, at) => (at % 2 ? [] : [[nodes.node(word), number(words[at + 1])]]));
  };
  return {
    start: nodes.node(start),
    goal: goal === "-" ? null : nodes.node(goal),
    isGoal: (node) => fact(`@goal ${nodes.word(node)}`) === "yes",
    h: (node) => number(fact(`@h ${nodes.word(node)}`)),
    neighbours,
    neighbors: neighbours,
  };
}
