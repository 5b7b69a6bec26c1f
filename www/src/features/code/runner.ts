/** Runs a program in a worker, and ends that worker if the program does not end. */

import type { ProgramGrade } from "../../../generated/judge";
import { hasChunk, hashOf, loadChunk, siteFile } from "../../base/chunk-loader";
import type { Language } from "./languages";
import JavaScriptWorker from "./worker/javascript?worker&inline";
import type { Heard, News, Order } from "./worker/messages";

/** How long after its time a worker is ended. Python first tries to interrupt itself, which tells the line. */
const GRACE_MILLISECONDS = { javascript: 100, python: 3000 };
const PYTHON_WORKER = import.meta.env.DEV
  ? "/www/src/features/code/worker/python.ts"
  : `python/${hashOf("python")}/worker.js`;
const NO_PYTHON =
  "Python could not be loaded. It comes with the Wayfront site, and not with the single file. Check the connection, or write JavaScript.";

export interface Progress {
  isLoading: boolean;
  /** From 0 to 1. */
  done: number;
}

type Job = Pick<Order, "program" | "scene" | "isTest">;

/** Why a language cannot run in this copy of Wayfront. */
export function obstacle(language: Language): string | undefined {
  if (language === "javascript" || siteFile(PYTHON_WORKER).protocol !== "file:") return undefined;
  return "Python does not run when Wayfront is opened from a file. Open it on its site, or write JavaScript.";
}

export class Runner {
  /** Python is slow to start, so its worker is kept for the next run. */
  #python: Worker | undefined;

  /** Rejects with the signal's reason if that aborts. */
  async run(
    language: Language,
    job: Job,
    signal: AbortSignal,
    report: (progress: Progress) => void,
  ): Promise<ProgramGrade> {
    const wasm = await (await loadChunk("full-core")).wasm;
    const city = hasChunk("city") ? (await loadChunk("city")).plan : undefined;
    const history: Heard[] = [];
    for (;;) {
      signal.throwIfAborted();
      const grade = await this.#attend(language, { ...job, history, wasm, city }, signal, report);
      if (grade) return grade;
      history.push(null);
    }
  }

  /** Undefined if the program's time ran out. What the judge heard is added to the order's history. */
  async #attend(
    language: Language,
    order: Order,
    signal: AbortSignal,
    report: (progress: Progress) => void,
  ): Promise<ProgramGrade | undefined> {
    const kept = language === "python" ? this.#python : undefined;
    const worker =
      language === "python"
        ? (kept ?? new Worker(siteFile(PYTHON_WORKER), { type: "module" }))
        : new JavaScriptWorker({ name: "wayfront-program" });
    if (kept) this.#python = undefined;
    report({ isLoading: language === "python" && !kept, done: 0 });
    const over = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const ending = new Promise<ProgramGrade | undefined>((resolve, reject) => {
      const listen = ({ data: news }: MessageEvent<News>): void => {
        if (news.kind === "grade") resolve(news.grade);
        else if (news.kind === "failure") reject(new Error(news.message));
        else if (news.kind === "loading") report({ isLoading: true, done: news.done });
        else {
          order.history.push(...news.lines);
          if (news.seconds === undefined) return;
          clearTimeout(timer);
          timer = setTimeout(
            () => resolve(undefined),
            1000 * news.seconds + GRACE_MILLISECONDS[language],
          );
          report({ isLoading: false, done: news.done });
        }
      };
      const fail = (event: Event): void =>
        reject(new Error(event instanceof ErrorEvent ? event.message : NO_PYTHON));
      worker.addEventListener("message", listen, over);
      worker.addEventListener("error", fail, over);
      signal.addEventListener("abort", () => reject(signal.reason), over);
      worker.postMessage(order);
    });
    const grade = await ending.catch(() => undefined);
    clearTimeout(timer);
    over.abort();
    if (grade && language === "python") this.#python = worker;
    else worker.terminate();
    return ending;
  }
}
