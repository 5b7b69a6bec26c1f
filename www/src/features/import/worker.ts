/** Reads files off the main thread, a piece at a time. */

import { expose } from "comlink";
import type { Choices, Preview } from "../../../generated/import";
import * as importer from "../../../generated/importer/core";

// It exists only in workers, whose types are not the page's.
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** What came of reading some files. It has a scene or a fault. */
export interface Attempt {
  /** The text of a scene file. */
  scene?: string;
  fault?: string;
  /** What was read, in one line. */
  summary?: string;
  notes: string[];
  preview: Preview;
  /** The start, the goal and the published optimum of each, in turn. */
  queries: Float64Array;
}

/** What the worker says unasked. */
export interface Progress {
  /** From 0 to 1. */
  read: number;
}

const BATCH_MILLISECONDS = 100;

let latest: importer.Import | undefined;

const api = {
  start: (module: WebAssembly.Module): void => void importer.initSync({ module }),

  read(files: File[], choices: Choices): Attempt {
    const [reader, sizes] = [new FileReaderSync(), Float64Array.from(files, ({ size }) => size)];
    const total = sizes.reduce((sum, size) => sum + size, 0);
    let done = 0;
    const piece = (file: number, from: number, to: number): Uint8Array => {
      const bytes = new Uint8Array(
        reader.readAsArrayBuffer(files[file]?.slice(from, to) ?? new Blob()),
      );
      postMessage({ read: (done += bytes.length) / (total || 1) } satisfies Progress);
      return bytes;
    };
    latest?.free();
    latest = undefined;
    latest = new importer.Import(
      files.map(({ name }) => name),
      sizes,
      piece,
      JSON.stringify(choices),
    );
    return {
      scene: latest.scene(),
      fault: latest.fault(),
      summary: latest.summary(),
      notes: latest.notes(),
      preview: JSON.parse(latest.preview()),
      queries: latest.queries(),
    };
  },

  /** The text of a workbook's first sheet, and a note if it has others. */
  firstSheet: (file: Blob): string[] =>
    importer.firstSheet(new Uint8Array(new FileReaderSync().readAsArrayBuffer(file))),

  /** For some queries from this one on: our cost, and whether that is the published one. */
  solve(first: number): [cost: number, agrees: boolean][] {
    const [answers, deadline] = [[] as [number, boolean][], performance.now() + BATCH_MILLISECONDS];
    for (
      let answer;
      performance.now() < deadline && (answer = latest?.solve(first + answers.length));
    )
      answers.push([answer[0] ?? Infinity, answer[1] === 1]);
    return answers;
  },
};

export type ImportApi = typeof api;

expose(api);
