/** Runs a student's JavaScript on each problem that the judge sets. It judges nothing. */

import { Misuse, Nodes, pose, shown } from "./javascript-problem";
import type { Program } from "./messages";

type StudentFunction = (...given: unknown[]) => unknown;

/** The name by which a stack shows the student's code. */
const SOURCE = "wayfront-program.js";
const FRAME = /(?:at (\S+) \(|^(\S*)@|at )wayfront-program\.js:(\d+)/gm;
const STOPPED = Symbol("the judge has ended this problem");

/** The files share one scope, so what modules say to each other is left out. Every line keeps its number. */
function asScript(text: string): string {
  return text
    .replace(/^export (default )?(?=function|class|const|let|var)/gm, "")
    .replace(/^(import .* from|const .* = require\()\s*["']\.\/.*$|^export \{.*$/gm, "");
}

export class JavaScriptRunner {
  /** How many lines stand before the first of the main file. */
  readonly #offset: number;
  readonly #source: string;
  readonly #name: string;

  constructor(
    private readonly program: Program,
    private readonly hear: (line: string) => string,
  ) {
    const usual = program.kind === "heuristic" ? "heuristic" : "search";
    const name = (this.#name = program.functionName.match(/^[\w$]+$/)?.[0] ?? usual);
    const head = `(function (console, module, exports) {\n${program.helpers.map(({ text }) => `${asScript(text)}\n;`).join("")}`;
    const found = [name, program.kind].map((each) => `typeof ${each} === "function" ? ${each} : `);
    const tail = `\n;return ${found.join("")}module.exports.${name} })`;
    this.#offset = head.split("\n").length - 1;
    this.#source = `${head}${asScript(program.main.text)}${tail}\n//# sourceURL=${SOURCE}`;
  }

  serve(): void {
    for (;;) {
      const solve = this.#load();
      const [job, ...words] = this.hear("@ready").split(" ");
      if (job !== "search" && job !== "estimate") return;
      try {
        this.hear(this.#solve(solve, job, words));
      } catch (error) {
        if (error !== STOPPED) this.#fail(error);
      }
    }
  }

  #ask = (line: string): string => {
    const answer = this.hear(line);
    if (answer === "stop") throw STOPPED;
    return answer;
  };

  /** The calls of the main file that are under way, with the innermost first. */
  #frames(error: unknown): { name: string; line: number }[] {
    const stack = (error instanceof Error && error.stack) || "";
    const frames = [...stack.matchAll(FRAME)].map(([, name, other, line]) => ({
      name: name ?? other ?? "",
      line: Number(line) - this.#offset,
    }));
    return frames.filter(({ line }) => line > 0);
  }

  #line = (): number => this.#frames(new Error("here"))[0]?.line ?? 0;

  #print = (...values: unknown[]): void => {
    const line = this.#line();
    for (const text of values.map(shown).join(" ").split("\n")) this.#ask(`@print ${line} ${text}`);
  };

  /** Runs the files anew for each problem, so that none sees the globals of the last. A fault waits for the problem. */
  #load(): StudentFunction {
    const printer = new Proxy({}, { get: () => this.#print });
    const module = { exports: {} };
    try {
      // Running the student's code is what this worker is for.
      // oxlint-disable-next-line no-eval
      const make: (...given: unknown[]) => StudentFunction | undefined = (0, eval)(this.#source);
      const found = make(printer, module, module.exports);
      if (!found) throw new Misuse(`The file has no function that is called ${this.#name}.`);
      return found;
    } catch (error) {
      return () => {
        throw error;
      };
    }
  }

  #solve(solve: StudentFunction, job: string, words: string[]): string {
    const nodes = new Nodes();
    const problem = pose(nodes, words, this.#ask, this.#line);
    if (job === "estimate") {
      const values = words.slice(2).map((word) => {
        const value = solve(nodes.node(word), problem);
        if (typeof value === "number" && !Number.isNaN(value)) return value;
        throw new Misuse(`For ${word}, it returns ${shown(value)}, which is not a number.`);
      });
      return `@values ${values.join(" ")}`;
    }
    const result = solve(problem);
    const path = result instanceof Object && "path" in result ? result.path : result;
    if (!path) return "@none";
    if (Array.isArray(path)) return ["@path", ...path.map((node) => nodes.word(node))].join(" ");
    const what = path instanceof Promise ? "a promise" : shown(path).slice(0, 80);
    throw new Misuse(`It returns ${what}, but it must return an array of nodes, or null.`);
  }

  #fail(error: unknown): void {
    const frames = this.#frames(error);
    for (const { name, line } of frames.slice(0, 8).toReversed()) {
      const text = this.program.main.text.split("\n")[line - 1]?.trim() ?? "";
      this.hear(`@print ${line} in ${name.split(".").at(-1) || "the file"}: ${text}`);
    }
    const isNamed = error instanceof Error && !(error instanceof Misuse);
    const words = error instanceof Error ? error.message : shown(error);
    const line = frames[0]?.line ?? (error instanceof SyntaxError ? this.program.doubtfulLine : 0);
    this.hear(
      `@error ${line ?? 0} ${isNamed ? `${error.name}: ` : ""}${words.replace(/\s+/g, " ")}`,
    );
  }
}
