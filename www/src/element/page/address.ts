/** Keeps the link of what is on screen in the address bar, with a history entry for each map. */

import { beforeReload, keepForReload } from "../../base/reload";
import type { LinkView } from "../../../generated/link";
import { isLarge, hasCells } from "../../engine/types";
import { subjectOf } from "../../state/guided-mode";
import type { AppState } from "../../state/app-state";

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

/** What the browser keeps with an address, through Back and a reload. A link from elsewhere has none. */
export interface Entry {
  /** The id of the map. In a lesson or a practice, that of the map to go back to. */
  map: string;
  /** The map's last edit that the address knows of. */
  editedAt: number;
  view: LinkView;
  isGuided: boolean;
}

function entryOf({ mode: { guide }, editor, linker }: AppState): Entry {
  const { id, editedAt, standsFor } = guide?.home ?? editor.document;
  return { map: (guide && standsFor) ?? id, editedAt, view: linker.view, isGuided: Boolean(guide) };
}

export class Address {
  /** The fragment that this wrote or read last. Any other is the user's doing. */
  fragment = "";
  /** The last fragment that stood for what is on screen. */
  shown = "";
  #entry: Partial<Entry> | null = null;
  /** What the browser's entry stands for. There is nothing while its link is opened, or explained. */
  #subject: WeakRef<object> | undefined;
  #latest = 0;
  /** When the writes so far would be over, had they come at the allowed pace. */
  #paidUpAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Reads where the browser now is. Nothing is written until `settle`. */
  arrive(isFull: boolean): Partial<Entry> | null {
    [this.fragment, this.#subject] = [location.hash.slice(1), undefined];
    this.#entry = history.state;
    if (!isFull) return null;
    // Chromium drops an entry's state if the address changes just as a reload begins.
    const entry: Partial<Entry> | null =
      this.#entry ?? (this.#latest === 0 ? JSON.parse(beforeReload("entry")) : null);
    // If a link is reloaded before it has opened, it is still that link that is wanted.
    if (!entry) keepForReload("entry", null);
    return entry;
  }

  /** What is on screen is what the entry stands for. */
  settle(app: AppState): Promise<void> {
    this.shown = this.fragment;
    this.#subject = new WeakRef(subjectOf(app));
    return this.follow(app);
  }

  /** Call this after each frame. Resolves once the address is up to date, unless that must wait. */
  async follow(app: AppState): Promise<void> {
    if (app.editor.isMidDrag) return;
    const [{ timeline, linker, scene }, { guide }] = [app, app.mode];
    const [subject, entry] = [subjectOf(app), entryOf(app)];
    // A recipe or a built-in city is only named, and a lesson has a link of its own.
    const source = guide?.pack ? 0 : hasCells(scene.map) ? undefined : scene.map.source.length;
    const isHopeless = !linker.isCurrent && (source ?? 0) > HOPELESS_SOURCE;
    const isSlow = !linker.isCurrent && isLarge(scene.map) && (source ?? Infinity) > BRIEF_SOURCE;
    const isAnother = subject !== this.#subject?.deref();
    const isOutdated = isAnother || entry.editedAt > (this.#entry?.editedAt ?? 0) || !this.#entry;
    // Meanwhile the address must not show the map as it was before.
    if (isSlow && isOutdated)
      this.#write(app, isAnother || this.#entry ? "" : this.fragment, entry);
    const turn = ++this.#latest;
    const burst = timeline.isPlaying && !timeline.isGliding ? 0 : BURST;
    const wait = this.#paidUpAt - burst * MILLISECONDS_EACH - performance.now();
    const update = async (): Promise<void> => {
      const fragment = isHopeless ? "" : await linker.fragment().catch(() => undefined);
      const isStill = turn === this.#latest && subject === subjectOf(app);
      if (fragment !== undefined && isStill)
        this.#write(app, fragment.length > LONGEST ? "" : fragment, entry);
    };
    clearTimeout(this.#timer);
    const isLulled = isSlow && !isHopeless;
    if (!isLulled && (wait <= 0 || isAnother)) return update();
    this.#timer = setTimeout(() => void update(), isLulled ? LULL_MILLISECONDS : wait);
  }

  #write(app: AppState, fragment: string, entry: Entry): void {
    const [subject, { options }] = [subjectOf(app), app];
    // The browser may have gone elsewhere a moment ago, which is yet to be announced.
    const isHere =
      location.hash.slice(1) === this.fragment && history.state?.map === this.#entry?.map;
    if (!this.#subject || !isHere) return;
    // A frame's entries would be in the way of its host's.
    const isNew = subject !== this.#subject.deref() && options.isFull;
    const isSame =
      fragment === this.fragment && JSON.stringify(entry) === JSON.stringify(this.#entry);
    if (isSame && !isNew) return;
    this.#paidUpAt = Math.max(this.#paidUpAt, performance.now()) + MILLISECONDS_EACH;
    try {
      const address = location.href.replace(/#.*|$/s, fragment && `#${fragment}`);
      history[isNew ? "pushState" : "replaceState"](entry, "", address);
      if (options.isFull) keepForReload("entry", entry);
      this.fragment = this.shown = fragment;
      [this.#entry, this.#subject] = [entry, new WeakRef(subject)];
    } catch {
      // Some frames may not change their address, and work all the same.
    }
  }
}
