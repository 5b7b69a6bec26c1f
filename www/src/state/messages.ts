/** What the user is told: a message over the map, and words for a screen reader. */

import type { Changes } from "../base/changes";
import { missingChunk } from "../base/chunk-loader";
import { describe } from "../base/files";
import { WorkerLost } from "../engine/engine";

export interface Message {
  lines: string[];
  isError: boolean;
  /** The chunk that could not be loaded. The message is over once that is there. */
  chunk?: string;
  action?: [name: string, act: () => void];
}

export class Messages {
  shown: Message | undefined;
  /** What a screen reader is told of an action that has no words on screen. */
  announcement = "";

  constructor(private readonly changes: Changes) {
    changes.watch(this, "shown", "announcement");
  }

  tell(message: Message | undefined): void {
    this.shown = message;
  }

  tellNotes(lines: string[]): void {
    this.tell(lines.length > 0 ? { lines, isError: false } : undefined);
  }

  fail(error: unknown): void {
    if (WorkerLost.is(error)) return;
    this.tell({ lines: [describe(error)], isError: true, chunk: missingChunk(error) });
  }

  /** For work that nobody waits for: an error becomes a message, and the scene stays. */
  attempt(work: Promise<unknown>): void {
    work.then(
      () => this.shown?.chunk && this.changes.notify(),
      (error: unknown) => this.fail(error),
    );
  }
}
