/**
 * Keeps the full page's work for the next visit. The scene is stored as the text of a scene file,
 * so it is versioned as those are, and in IndexedDB, since it may have many megabytes.
 */

import { type UseStore, createStore, get, getMany, set, setMany } from "idb-keyval";
import { type Engine, WorkerLost } from "../engine/engine";
import type { Scene } from "../engine/types";

/** Writing a large map is slow, so it waits for a lull; a small one is written at once. */
const CELLS_PER_MILLISECOND_OF_DELAY = 20_000;
const LARGE = 1_000_000;
/** While playing, the step is written at most this often. */
const PLAYING_MILLISECONDS = 500;
const MOST_EARLIER = 5;

/** Work that an edit of a link, or another tab, has taken the place of. */
export interface EarlierWork {
  work: number;
  title: string;
  text: string;
}

export class Storage {
  #store: UseStore = createStore("wayfront", "page");
  #timer: ReturnType<typeof setTimeout> | undefined;
  #step: number | undefined;
  #stepKeptAt = 0;
  /** Counts the edits of a large map since it was last written. */
  #unsaved = 0;
  /** Whether the stored scene is the one on screen. Only looking at a link replaces no work. */
  isOnScreen = false;
  /** Tells the work on screen from any other that may be stored. */
  work = Math.random();

  constructor(
    private readonly engine: Engine,
    /** An edit could not be stored. */
    private readonly onFailure: () => void,
    private readonly onEarlier: (earlier: EarlierWork[]) => void,
  ) {
    const stored = this.#attempt(() => get<EarlierWork[]>("earlier", this.#store));
    void stored.then((earlier) => earlier && onEarlier(earlier));
  }

  async restore(): Promise<{ text: string | undefined; step: number }> {
    const stored = this.#attempt(() => getMany<unknown>(["scene", "step", "work"], this.#store));
    const [text, step, work] = (await stored) ?? [];
    if (typeof work === "number") this.work = work;
    this.#step = typeof step === "number" ? step : 0;
    return { text: typeof text === "string" ? text : undefined, step: this.#step };
  }

  /** Whether leaving the page now would lose an edit. */
  get isBehind(): boolean {
    return this.#unsaved > 0;
  }

  keepScene({ map, settings: { title } }: Scene): void {
    this.isOnScreen = true;
    const cells = map.kind === "grid" ? map.cells.length : map.source.length;
    const edit = cells > LARGE ? ++this.#unsaved : 0;
    const { work } = this;
    const keep = async (): Promise<void> =>
      this.#put({ work, title, text: await this.engine.save() });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () =>
        void this.#attempt(keep, this.onFailure).then(() => {
          if (edit === 0 || edit === this.#unsaved) this.#unsaved = 0;
        }),
      cells / CELLS_PER_MILLISECOND_OF_DELAY,
    );
  }

  keepStep(step: number, isPlaying: boolean): void {
    const now = performance.now();
    if (!this.isOnScreen) return;
    if (step === this.#step || (isPlaying && now - this.#stepKeptAt < PLAYING_MILLISECONDS)) return;
    [this.#step, this.#stepKeptAt] = [step, now];
    void this.#attempt(() => set("step", step, this.#store));
  }

  /** Other work that is stored is put aside, and never written over. */
  async #put({ work, title, text }: EarlierWork): Promise<void> {
    const entries: [string, unknown][] = Object.entries({ work, title, scene: text });
    const other = await get<number>("work", this.#store);
    if (other !== undefined && other !== work) {
      const [named = "", held = ""] = await getMany<string>(["title", "scene"], this.#store);
      const older = (await get<EarlierWork[]>("earlier", this.#store)) ?? [];
      const earlier = [
        { work: other, title: named, text: held },
        ...older.filter((each) => each.work !== other && each.work !== work),
      ].slice(0, MOST_EARLIER);
      entries.push(["earlier", earlier]);
      this.onEarlier(earlier);
    }
    await setMany(entries, this.#store);
  }

  async #attempt<T>(action: () => Promise<T>, onFailure?: () => void): Promise<T | undefined> {
    try {
      // A refusal can be immediate, and its message must come after those of the edit.
      return await Promise.resolve().then(action);
    } catch (error) {
      if (!(error instanceof WorkerLost)) onFailure?.();
      return undefined;
    }
  }
}
