/** What a view does only when it has the document to itself: the address, the title and storage. */

import { isLarge } from "../engine/types";
import { describe } from "../model/files";
import { OPTION_NAMES } from "../model/options";
import { type EarlierWork, Storage } from "../model/storage";
import type { Player } from "../player";
import { type Opening, openDefault, openLink, openMarkup } from "../source";
import { FIRST_VIEW, type Scene } from "../engine/types";
import { Address } from "./address";

/** An iframe's options come in its address. A link must not choose where links lead. */
export function copyOptions(element: HTMLElement): void {
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (OPTION_NAMES.includes(name) && name !== "site") element.setAttribute(name, value);
  }
}

export class Page {
  readonly #address = new Address();
  readonly #storage: Storage | undefined;
  /** Whether the scene is changing because a link is being opened. */
  #isFollowingLink = false;
  /** What was last advised for want of storage. Once is enough. */
  #remedy = "";
  #earlier: EarlierWork[] = [];

  constructor(private readonly player: Player) {
    addEventListener("hashchange", () => player.attempt(() => this.#followLink()));
    if (!player.options.isFull) return;
    const storage = (this.#storage = new Storage(
      player.engine,
      () => this.#warn(),
      (earlier) => {
        this.#earlier = earlier;
        if (player.hasScene) player.bench.library.offer(earlier);
      },
    ));
    addEventListener("beforeunload", (event) => storage.isBehind && event.preventDefault());
  }

  /** The link in the address, or else the page's own scene, or else the last visit's work. */
  async open(): Promise<Opening | undefined> {
    const { engine, element } = this.player;
    this.#address.fragment = location.hash.slice(1);
    this.#address.isHeld = true;
    // A reload keeps the history's state, and a link from elsewhere has none.
    const work: unknown = history.state?.work;
    if (this.#storage) this.#storage.work = typeof work === "number" ? work : Math.random();
    const opening = await (this.#address.fragment
      ? openLink(engine, location.hash)
      : openMarkup(engine, element));
    this.#address.isHeld = false;
    return opening ? { ...opening, isSent: work === undefined } : this.#restore();
  }

  /** Forgets a link that could not be opened. */
  async leaveLink(): Promise<void> {
    location.replace("#");
    await this.#followLink();
  }

  edited(scene: Scene): void {
    if (!this.#isFollowingLink) this.#storage?.keepScene(scene);
  }

  async shown(): Promise<void> {
    const { bench } = this.player;
    const title = [bench.guide?.title ?? bench.scene.settings.title, "Wayfront"]
      .filter(Boolean)
      .join(" · ");
    if (title !== document.title) document.title = title;
    if (!bench.guide)
      this.#storage?.keepStep(bench.timeline.position.step, bench.timeline.isPlaying);
    bench.library.offer(this.#earlier);
    await this.#address.follow(bench, this.#storage?.work);
  }

  async #restore(): Promise<Opening | undefined> {
    const [{ engine }, storage] = [this.player, this.#storage];
    if (!storage) return undefined;
    const { text, step } = await storage.restore();
    storage.isOnScreen = true;
    if (text === undefined)
      return { ...(await openDefault(engine)), view: { ...FIRST_VIEW, step } };
    try {
      const { scene } = await engine.call((api) => api.read(text));
      return { scene, notes: [], view: { ...FIRST_VIEW, step } };
    } catch (error) {
      const notes = [`Your earlier work could not be opened: ${describe(error)}`];
      return { ...(await openDefault(engine)), notes };
    }
  }

  async #followLink(): Promise<void> {
    const { player } = this;
    if (location.hash.slice(1) === this.#address.fragment) return;
    if (!location.hash && player.hasScene) {
      Object.assign(this.#address, { fragment: "", isHeld: false });
      player.uncover();
      return this.shown();
    }
    this.#isFollowingLink = true;
    if (this.#storage) this.#storage.isOnScreen = false;
    await player.open(() => this.open()).finally(() => (this.#isFollowingLink = false));
  }

  /** The address keeps a small map through a reload, with or without storage. */
  #warn(): void {
    const { player } = this;
    if (!player.hasScene) return;
    const remedy = isLarge(player.bench.scene.map)
      ? "A reload may lose so large a map, so use Save in the Map menu."
      : "The address holds your work: bookmark it, or use Save in the Map menu.";
    if (remedy === this.#remedy) return;
    this.#remedy = remedy;
    player.bench.tellNotes([
      ...(player.bench.message?.lines ?? []),
      `This browser’s storage is full or turned off. ${remedy}`,
    ]);
  }
}
