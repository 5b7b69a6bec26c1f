/** Keeps the latest frame coming, with at most one request under way. */

import { type Frame, toStep } from "../engine/types";

/** Frames that only show progress must leave the worker most of its time. */
const PROGRESS_MILLISECONDS = 100;

export class Frames {
  /** What is on screen, for each search. There is none just after the map is replaced. */
  all: Frame[] = [];
  /** The steps that calls of `reach` wait for. The workers must record that far. */
  readonly sought: number[] = [];
  #underWay: Promise<void> = Promise.resolve();
  #next: Promise<void> | undefined;
  #generation = 0;
  #count = 1;
  #awaited = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly fetch: () => Promise<Frame[]>,
    private readonly show: (frame: Frame) => Promise<void>,
    private readonly fail: (error: unknown) => void,
  ) {}

  /** The frame that the timeline goes by: of a search still being recorded, or else the longest. */
  get latest(): Frame | undefined {
    const longest = Math.max(...this.all.map(({ report }) => report.recorded));
    return (
      this.all.find(({ report }) => !report.isComplete) ??
      this.all.find(({ report }) => report.recorded === longest)
    );
  }

  /** The search of a comparison whose turn it is to be timed, or −1. It waits until all are done. */
  get nextToTime(): number {
    const isSettled = this.all.every(({ report, isWorking }) => report.comparison || !isWorking);
    return isSettled
      ? this.all.findIndex(({ report }) => report.comparison?.hasTime === false)
      : -1;
  }

  /** Whether a frame is on its way, or another will follow unasked. */
  get isBusy(): boolean {
    return this.#awaited > 0 || this.#isWorking;
  }

  /** Whether more steps are being recorded now. On a very large grid, that pauses until they are wanted. */
  get isRecording(): boolean {
    return this.all.some(({ report, isWorking }) => isWorking && !report.isComplete);
  }

  get #isWorking(): boolean {
    return this.all.some(({ isWorking }) => isWorking) || this.nextToTime >= 0;
  }

  /** Forgets the frames of searches that are gone. */
  keep(count: number): void {
    if (count !== this.#count) this.#generation++;
    [this.all, this.#count] = [this.all.slice(0, count), count];
  }

  /** Forgets the frame on screen and any on its way: they are of another map. */
  discard(): void {
    this.all = [];
    this.#generation++;
  }

  /** Asks for a frame, for those who need not wait for it. */
  invalidate(): void {
    void this.refresh();
  }

  /** Resolves once a frame that was asked for after this call is drawn. */
  refresh(): Promise<void> {
    if (!this.#next) {
      this.#next = this.#underWay.then(() => this.#update());
      this.#awaited++;
      this.#underWay = this.#next.catch(this.fail).finally(() => this.#awaited--);
    }
    return this.#next;
  }

  /** Resolves once the worker has recorded past `step`, or is done, and that is drawn. */
  async reach(step: number): Promise<void> {
    this.sought.push(toStep(step));
    try {
      await this.refresh();
      while (!this.latest || (this.#isWorking && this.latest.report.recorded <= step)) {
        await new Promise((resolve) => setTimeout(resolve, PROGRESS_MILLISECONDS));
        await this.refresh();
      }
    } finally {
      this.sought.splice(this.sought.indexOf(toStep(step)), 1);
    }
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  async #update(): Promise<void> {
    this.#next = undefined;
    this.stop();
    const [generation, start] = [this.#generation, performance.now()];
    const frames = await this.fetch().catch((error: unknown) => {
      // A worker that was stopped for a change of scene is no failure of the new one.
      if (generation === this.#generation) throw error;
      return [];
    });
    if (generation !== this.#generation) return this.#update();
    const isCoarse = this.isRecording;
    this.all = frames;
    // No other frame may follow, so the last one must be sharp.
    if (isCoarse && !this.isRecording) return this.#update();
    if (this.latest) await this.show(this.latest);
    // For profilers and the benchmark, whose observers hear of it even though it is not kept.
    performance.measure("wayfront-frame", { start });
    performance.clearMeasures("wayfront-frame");
    if (this.#isWorking) this.#timer = setTimeout(() => this.invalidate(), PROGRESS_MILLISECONDS);
  }
}
