/** Which state of a puzzle the user has chosen to see, and the playing of its solution. */

import type { Point, Scene } from "../engine/types";
import type { Frames } from "./frames";

const MOVE_MILLISECONDS = 650;

/** A choice holds for one step of one scene. Any edit gives the states other ids. */
export interface Moment {
  scene: Scene;
  timeline: { destination: number };
}

export class PuzzleViewer {
  /** The cell that the keyboard is at, on a grid with dots. */
  cursor: Point | undefined;
  /** The fields of the shuffle. The seed moves on, so that shuffling again gives another board. */
  readonly shuffle = { depth: 12, seed: 1 };
  /** The tile that was picked up in the editor. */
  held: { cell: number; isGoal: boolean } | undefined;
  #chosen: { node: number; scene: Scene; step: number } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly frames: Frames) {}

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  chosen({ scene, timeline }: Moment): number | undefined {
    const chosen = this.#chosen;
    return chosen?.scene === scene && chosen.step === timeline.destination
      ? chosen.node
      : undefined;
  }

  /** This stops any playing. */
  choose({ scene, timeline }: Moment, node: number): void {
    this.pause();
    this.#chosen = { node, scene, step: timeline.destination };
  }

  /** Shows each of `nodes` in turn, for as long as the step stays. */
  play(moment: Moment, [node, ...rest]: number[]): void {
    if (node === undefined) return;
    this.choose(moment, node);
    const next = (): void =>
      this.chosen(moment) === node ? this.play(moment, rest) : this.pause();
    if (rest.length > 0) this.#timer = setTimeout(next, MOVE_MILLISECONDS);
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.frames.invalidate();
  }
}

const viewers = new WeakMap<Frames, PuzzleViewer>();

/** The one of a view. It is made only when a puzzle needs it, and so costs a first view nothing. */
export function puzzleViewer(frames: Frames): PuzzleViewer {
  const viewer = viewers.get(frames) ?? new PuzzleViewer(frames);
  viewers.set(frames, viewer);
  return viewer;
}
