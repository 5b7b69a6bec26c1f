/** Which step is wanted, and moving it: by hand or by the clock. */

import type { Position } from "../../generated/types";
import { END, toStep } from "../engine/types";
import { STILL } from "../base/media";
import type { Frames } from "./frames";

/** In steps a second. */
export const SPEEDS = [1, 2, 4, 10, 30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6];
const SLOWEST_AUTOMATIC = 4;
/** The automatic speed is the slowest that plays the whole search in this long. */
const AUTOMATIC_SECONDS = 25;
/** Above this, single neighbours would pass too fast to see. */
const FASTEST_FINE = 30;
/** A tab that was hidden carries on from where it was. */
const LONGEST_TICK_SECONDS = 0.25;
/** A glide shows each step for this long, unless that would make it longer than the limit. */
const GLIDE_MILLISECONDS = { step: 140, most: 1400 };

/** The scrubber has come to rest after this long. */
const REST_MILLISECONDS = 120;

export class Timeline {
  /** It may lie past the end: a finished search then stays finished through any edit. */
  position: Position = { step: 0, part: null };
  /** Whether a move is one neighbour, and not one whole step. */
  isFine = false;
  /** Undefined follows the length of the search. */
  chosenSpeed: number | undefined;
  /** Tells one spell of playing from the next. */
  #playing: symbol | undefined;
  #glide: { spell: symbol; to: number } | undefined;
  #rest: ReturnType<typeof setTimeout> | undefined;
  #moves: Promise<void> = Promise.resolve();
  #jumps = 0;

  constructor(private readonly frames: Frames) {}

  get isPlaying(): boolean {
    return this.#playing !== undefined;
  }

  /** Whether the step on show will soon be replaced, so that a coarse picture of it will do. */
  get isMoving(): boolean {
    return this.isPlaying || this.#rest !== undefined;
  }

  /** The last step, or `END` while that is not known. */
  get last(): number {
    const report = this.frames.latest?.report;
    return report?.isComplete ? report.recorded : END;
  }

  /** The step that is wanted, or that a glide will end at. */
  get destination(): number {
    return Math.min(this.isGliding && this.#glide ? this.#glide.to : this.position.step, this.last);
  }

  get isGliding(): boolean {
    return this.isPlaying && this.#glide?.spell === this.#playing;
  }

  get speed(): number {
    const needed = Math.max(
      SLOWEST_AUTOMATIC,
      (this.frames.latest?.report.recorded ?? 0) / AUTOMATIC_SECONDS,
    );
    return this.chosenSpeed ?? SPEEDS.find((speed) => speed >= needed) ?? Math.max(...SPEEDS);
  }

  get #isAtEnd(): boolean {
    const report = this.frames.latest?.report;
    if (!report?.isComplete || report.position.step < report.recorded) return false;
    return (report.position.part ?? report.parts) === report.parts;
  }

  /** Pauses, and asks for a step. Moves that still wait are dropped, or they would start from there. */
  jump(step: number, part: number | null = null): void {
    this.#jumps++;
    this.#playing = undefined;
    this.position = { step: toStep(step), part };
    this.frames.invalidate();
  }

  /** As `jump`, for one of many in a row. The end of the slider is the end of the search, even before that is recorded. */
  scrub(step: number): void {
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => {
      this.#rest = undefined;
      this.frames.invalidate();
    }, REST_MILLISECONDS);
    this.jump(step === this.frames.latest?.report.recorded ? this.last : step);
  }

  /** Call this before an edit. A step past the end was asked of a longer search, and is kept for it. */
  holdEnd(): void {
    const shown = this.frames.latest?.report.position.step ?? 0;
    if (this.#isAtEnd && shown > 0 && this.position.step === shown)
      this.position = { step: END, part: null };
  }

  setFine(isFine: boolean): void {
    this.isFine = isFine;
    this.position = { step: this.position.step, part: null };
    this.frames.invalidate();
  }

  setSpeed(speed: number | undefined): void {
    this.chosenSpeed = speed;
    this.frames.invalidate();
  }

  changeSpeed(by: 1 | -1): void {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed);
  }

  /** Pauses and moves by one. Moves queue, since each needs to know where the last one landed. */
  move(by: 1 | -1): Promise<void> {
    this.#playing = undefined;
    const jumps = this.#jumps;
    const move = this.#moves.then(async () => {
      await this.frames.refresh();
      if (jumps === this.#jumps) this.#advance(by, this.isFine);
      await this.frames.refresh();
    });
    this.#moves = move.catch(() => {});
    return move;
  }

  /** Runs to a step, either way. Resolves once it is drawn, or once something else takes over. */
  async glide(step: number): Promise<void> {
    const [from, to] = [Math.min(this.position.step, this.last), Math.min(toStep(step), this.last)];
    const spell = (this.#playing = Symbol("gliding"));
    this.#glide = { spell, to };
    // The pace needs the distance, and the end of a long search may not be known yet.
    const distance = Math.min(to, this.frames.latest?.report.recorded ?? 0) - from;
    const duration = STILL.matches
      ? 0
      : Math.min((Math.abs(distance) - 1) * GLIDE_MILLISECONDS.step, GLIDE_MILLISECONDS.most);
    const began = performance.now();
    while (performance.now() - began < duration) {
      const share = Math.min(1, (performance.now() - began) / duration);
      const moved = Math.sign(distance) * (1 + Math.floor(share * (Math.abs(distance) - 1)));
      if (from + moved !== this.position.step) {
        this.position = { step: from + moved, part: null };
        await this.frames.refresh();
      }
      // Not an animation frame: those never come to a frame that is out of sight.
      await new Promise((resolve) => setTimeout(resolve, 16));
      if (this.#playing !== spell) return;
    }
    this.jump(to);
    await this.frames.reach(to);
  }

  play(): void {
    if (this.isPlaying && !this.isGliding) return;
    if (this.#isAtEnd) this.jump(0);
    this.#playing = Symbol("playing");
    this.#run(this.#playing).catch(() => (this.#playing = undefined));
  }

  pause(): void {
    this.#playing = undefined;
    this.frames.invalidate();
  }

  /** Pauses, and asks for no more frames. */
  stop(): void {
    clearTimeout(this.#rest);
    this.#playing = this.#rest = undefined;
    this.frames.stop();
  }

  toggle(): void {
    if (this.isPlaying && !this.isGliding) this.pause();
    else this.play();
  }

  #advance(by: number, isFine: boolean): void {
    const report = this.frames.latest?.report;
    if (!report || (by > 0 && this.#isAtEnd)) return;
    const { step } = report.position;
    const part = (report.position.part ?? report.parts) + Math.sign(by);
    if (!isFine) this.position = { step: Math.max(0, Math.min(step + by, this.last)), part: null };
    else if (part >= 0 && part <= report.parts) this.position = { step, part };
    else
      this.position =
        by > 0 ? { step: step + 1, part: 0 } : { step: Math.max(0, step - 1), part: END };
  }

  async #run(spell: symbol): Promise<void> {
    await this.frames.refresh();
    // The first step comes soon at any speed, so that the button is seen to work.
    let [due, then] = [0.7, performance.now()];
    while (this.#playing === spell && !this.#isAtEnd) {
      await new Promise(requestAnimationFrame);
      const now = performance.now();
      due += this.speed * Math.min((now - then) / 1000, LONGEST_TICK_SECONDS);
      then = now;
      if (due < 1 || this.#playing !== spell) continue;
      this.#advance(Math.floor(due), this.isFine && this.speed <= FASTEST_FINE);
      due %= 1;
      await this.frames.refresh();
    }
    if (this.#playing === spell) this.pause();
  }
}
