/** All that the Learn dialog knows. */

import type { Exercise, Homework, LessonSummary, Results, Want } from "../../generated/practice";
import { type Engine, withEngine } from "../engine/engine";
import { Desk } from "../panels/desk";
import { Draft } from "./draft";
import { Gallery } from "./gallery";

export class Learning extends Desk {
  tab: "lessons" | "examples" | "practice" | "homework" = "lessons";
  syllabus: LessonSummary[] = [];
  readonly gallery = new Gallery(this);
  readonly draft = new Draft();
  recipe: Omit<Exercise, "wants"> = {
    title: "Exercise",
    shape: "graph",
    algorithm: "astar",
    ties: "low-h",
    steps: 7,
    set: 1,
  };
  readonly wants = new Set<Want>(["cheaper-way"]);
  seed = "";
  /** The tables as they were pasted or opened. They are never stored. */
  readonly lists = { class: "", answers: "", links: "" };
  key: "links" | "scene" = "links";
  /** The files, and all that they were made from. */
  made: { homework: Homework; from: string } | undefined;
  marked: { results: Results; from: string } | undefined;

  get exercise(): Exercise {
    return { ...this.recipe, wants: [...this.wants] };
  }

  /** Closes the dialog once `work` has begun something behind it. */
  leaveFor(work: Promise<unknown>): void {
    this.attempt(work.then(() => this.dialog.close()));
  }

  /** Runs a long job in a worker of its own. Undefined if it is cancelled. */
  async run<T>(doing: string, work: (engine: Engine) => Promise<T>): Promise<T | undefined> {
    this.stop();
    const job = (this.job = new AbortController());
    this.tell(doing);
    try {
      return await withEngine((engine) => {
        job.signal.addEventListener("abort", () => engine.stop());
        return work(engine);
      });
    } catch (error) {
      if (!job.signal.aborted) throw error;
      return undefined;
    } finally {
      if (this.job === job) this.change(() => (this.job = undefined));
    }
  }
}
