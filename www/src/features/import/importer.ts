/** The page's end of the importers' worker. */

import type { Remote } from "comlink";
import type { Choices } from "../../../generated/import";
import packed from "../../../generated/importer/core_bg.wasm?gzip";
import { gunzip } from "../../base/bytes";
import { type Connection, connect } from "../../engine/connection";
import type { Engine } from "../../engine/engine";
import type { Opened } from "../../engine/types";
import { titled, withoutFlags } from "../../state/reading";
import ImportWorker from "./worker?worker&inline";
import type { Attempt, ImportApi, Progress } from "./worker";

let wasm: Promise<WebAssembly.Module> | undefined;

export class Importer {
  readonly #connection: Connection<ImportApi>;
  readonly #started: Promise<unknown>;

  constructor(onProgress: (read: number) => void = () => {}) {
    const worker = new ImportWorker({ name: "wayfront-import" });
    this.#connection = connect(worker);
    worker.addEventListener("message", ({ data }: MessageEvent<Partial<Progress>>) => {
      if (data.read !== undefined) onProgress(data.read);
    });
    wasm ??= gunzip(packed).then((bytes) => WebAssembly.compile(bytes));
    this.#started = wasm.then((module) => this.#connection.api.start(module));
  }

  /** On a page, nodes go by their labels. */
  read(files: File[], choices: Choices): Promise<Attempt> {
    return this.call((api) => api.read(files, { hasLabels: true, ...choices }));
  }

  async call<T>(ask: (api: Remote<ImportApi>) => Promise<T>): Promise<T> {
    await this.#started;
    return ask(this.#connection.api).catch((cause: unknown) => {
      const isTrap = cause instanceof Error && cause.name === "RuntimeError";
      throw isTrap
        ? new Error(
            "Reading stopped unexpectedly. This device may lack the memory for a file so large.",
            { cause },
          )
        : cause;
    });
  }

  /** This is the only way to interrupt it. A call that is under way never ends. */
  stop(): void {
    this.#connection.end();
  }
}

/** The scene of an attempt, or its fault. */
export async function openAttempt(
  engine: Engine,
  { scene, fault, notes }: Attempt,
  files: File[],
): Promise<Opened> {
  if (scene === undefined) throw new Error(fault);
  const opened = await engine.callFull((api) => api.read(scene));
  const main = files.find(({ name }) => !/\.(scen|co)$/i.test(name));
  return titled({ ...opened, notes: notes.map(withoutFlags) }, main?.name ?? "");
}

/** Reads files with no questions asked. */
export async function convert(engine: Engine, files: File[]): Promise<Opened> {
  const importer = new Importer();
  return openAttempt(engine, await importer.read(files, {}).finally(() => importer.stop()), files);
}

/** The text of a workbook's first sheet, and a note if it has others. */
export function firstSheet(file: File): Promise<string[]> {
  const importer = new Importer();
  return importer.call((api) => api.firstSheet(file)).finally(() => importer.stop());
}
