/** What crosses between the page and the worker that runs a student's program. */

import type { ProgramGrade } from "../../../../generated/judge";

export interface SourceFile {
  name: string;
  text: string;
}

export interface Program {
  main: SourceFile;
  helpers: SourceFile[];
  /** The id of an algorithm, or `heuristic`. */
  kind: string;
  /** The function to call, or "" for the usual one. */
  functionName: string;
  /** Where the editor sees a fault of syntax, since a browser does not tell the line of one. */
  doubtfulLine?: number;
}

/** A line of the program, or null where its time ran out. */
export type Heard = string | null;

export interface Order {
  program: Program;
  /** The text of a scene file. */
  scene: string;
  isTest: boolean;
  /** All that the judge has heard in earlier workers. It answers the same again, and so goes on from there. */
  history: Heard[];
  wasm: WebAssembly.Module;
  city: Uint8Array | undefined;
}

export type News =
  | { kind: "loading"; done: number }
  /** `seconds` is there when the program's time begins anew. */
  | { kind: "heard"; lines: string[]; done: number; seconds: number | undefined }
  | { kind: "grade"; grade: ProgramGrade }
  | { kind: "failure"; message: string };
