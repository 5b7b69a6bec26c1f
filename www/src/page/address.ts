/** Keeps the link of what is on screen in the address bar, in place and never as a new entry. */

import { isLarge } from "../engine/types";
import type { Workbench } from "../model/workbench";

/** Firefox refuses an address of over a mebibyte. */
const LONGEST = 1_000_000;
/** Safari allows 100 changes in 10 seconds: a burst, and then one every so often. */
const BURST = 45;
const MILLISECONDS_EACH = 200;
/** Packing a large map is slow, so it waits for a lull. */
const LULL_MILLISECONDS = 700;

/** In characters of a scene file: one that packs at once, and one that never fits in an address. */
const BRIEF_SOURCE = 20_000;
const HOPELESS_SOURCE = 5 * LONGEST;

export class Address {
  /** The fragment that this wrote or was told of last. Any other is the user's doing. */
  fragment = location.hash.slice(1);
  /** While a bad link is being explained, it stays in the address. */
  isHeld = false;
  /** Kept with the address, so that after a reload an edit goes on with the same stored work. */
  #work: number | undefined;
  #latest = 0;
  /** When the writes so far would be over, had they come at the allowed pace. */
  #paidUpAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Call this after each frame. Resolves once the address is up to date, unless that must wait. */
  async follow(bench: Workbench, work?: number): Promise<void> {
    this.#work = work;
    if (bench.editor.isMidDrag) return;
    const { timeline, linker, scene } = bench;
    // A recipe or a built-in city is only named.
    const source = scene.map.kind === "grid" ? undefined : scene.map.source.length;
    const isSlow = !linker.isCurrent && isLarge(scene.map) && (source ?? Infinity) > BRIEF_SOURCE;
    // Meanwhile a reload must bring back the stored work, and not the map as it was before.
    if (isSlow) this.#write("");
    const turn = ++this.#latest;
    if (isSlow && (source ?? 0) > HOPELESS_SOURCE) return;
    const burst = timeline.isPlaying && !timeline.isGliding ? 0 : BURST;
    const wait = this.#paidUpAt - burst * MILLISECONDS_EACH - performance.now();
    const update = async (): Promise<void> => {
      const fragment = await linker.fragment().catch(() => undefined);
      if (fragment !== undefined && turn === this.#latest)
        this.#write(fragment.length > LONGEST ? "" : fragment);
    };
    clearTimeout(this.#timer);
    if (!isSlow && wait <= 0) return update();
    this.#timer = setTimeout(() => void update(), isSlow ? LULL_MILLISECONDS : wait);
  }

  #write(fragment: string): void {
    // A link that was pasted a moment ago is yet to be announced.
    if (this.isHeld || fragment === this.fragment || location.hash.slice(1) !== this.fragment)
      return;
    this.#paidUpAt = Math.max(this.#paidUpAt, performance.now()) + MILLISECONDS_EACH;
    try {
      history.replaceState(
        { ...history.state, work: this.#work },
        "",
        location.href.replace(/#.*|$/s, fragment && `#${fragment}`),
      );
      this.fragment = fragment;
    } catch {
      // Some frames may not change their address, and work all the same.
    }
  }
}
