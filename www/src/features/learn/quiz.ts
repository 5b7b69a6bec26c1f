/** One prediction: the node, perhaps its neighbours' numbers, and then the step itself. */

import type { Mark, NumberMark, Question } from "../../../generated/practice";
import type { AppState } from "../../state/app-state";

type State = Pick<
  AppState,
  "changes" | "engine" | "frames" | "highlight" | "mode" | "scene" | "timeline" | "viewport"
>;

/** A question may pass over this many steps that take nothing. */
const LOOKAHEAD = 100;

export class Quiz {
  phase: "picking" | "numbers" | "done" = "picking";
  hints = 0;
  /** Each node that was tried, with its verdict. */
  readonly tries: [node: number, mark: Mark][] = [];
  readonly typed: [g: string, f: string][];
  numberMarks: NumberMark[] = [];
  #isBusy = false;

  /** The question of the first step from `step` on that has one, with the map just before it. */
  static async ask(app: State, step: number, hasNumbers: boolean): Promise<Quiz | undefined> {
    // The small core has no questions, and the full one begins its search anew.
    await app.engine.callFull((api) => api.rules());
    await app.frames.reach(step + LOOKAHEAD);
    const question = await app.engine.callFull((api) => api.question(step));
    return question ? new Quiz(app, question, hasNumbers) : undefined;
  }

  private constructor(
    private readonly app: State,
    readonly question: Question,
    public hasNumbers: boolean,
  ) {
    this.typed = question.neighbours.map(() => ["", ""]);
    app.changes.watch(this, "hints");
  }

  get mark(): Mark | undefined {
    return this.tries.at(-1)?.[1];
  }

  get isRightAtOnce(): boolean {
    return this.tries[0]?.[1].mistake === null;
  }

  /** The step that the map should be at. */
  get step(): number {
    return this.question.step - Number(this.phase !== "done");
  }

  hint(): void {
    if (this.phase === "picking") this.hints = Math.min(this.hints + 1, this.question.hints.length);
  }

  /** A node that was not open at all earns another try. */
  async pick(node: number): Promise<void> {
    if (this.phase !== "picking") return;
    await this.#alone(async () => {
      const mark = await this.app.engine.callFull((api) => api.mark(this.question.step, node));
      this.tries.push([node, mark]);
      if (!mark.remedy) this.#leavePicking();
    });
  }

  /** Goes on without an answer. */
  async skip(): Promise<void> {
    await this.#alone(() => {
      if (this.phase === "picking") this.#leavePicking();
      else this.phase = "done";
    });
  }

  async checkNumbers(): Promise<void> {
    await this.#alone(async () => {
      const { engine } = this.app;
      this.numberMarks = await engine.callFull((api) =>
        api.markNumbers(this.question.step, this.typed),
      );
      this.phase = "done";
    });
  }

  #leavePicking(): void {
    this.phase = this.hasNumbers && this.typed.length > 0 ? "numbers" : "done";
  }

  /** A double tap must not answer twice. */
  async #alone(act: () => unknown): Promise<void> {
    if (this.#isBusy) return;
    const [
      { app },
      {
        mode: { guide },
        scene,
      },
    ] = [this, this.app];
    this.#isBusy = true;
    await Promise.resolve(act()).finally(() => (this.#isBusy = false));
    if (app.mode.guide !== guide || app.scene !== scene) return;
    app.highlight.point(undefined);
    app.timeline.jump(this.step);
    await app.frames.refresh();
    app.viewport.followSearch();
  }
}
