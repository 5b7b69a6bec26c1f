/** What a view does only when it has the document to itself: the address, the title and storage. */

import { hasChunk, loadChunk } from "../../base/chunk-loader";
import { beforeReload, keepForReload } from "../../base/reload";
import { isLarge } from "../../engine/types";
import type { MapDocument } from "../../state/map-document";
import { OPTION_NAMES } from "../../state/options";
import type { PagePlayer } from "./page-player";
import { MyMaps } from "../../state/saved/my-maps";
import { openLink, openMarkup } from "../../state/source";
import { Address } from "./address";
import { openEntry } from "./opening";
import { prefetch } from "./prefetch";

/** An iframe's options come in its address. A link must not choose where links lead. */
export function copyOptions(element: HTMLElement): void {
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (OPTION_NAMES.includes(name) && name !== "site") element.setAttribute(name, value);
  }
}

/** The address holds neither a large map nor the text that a graph was typed as. */
function isInAddress({ scene }: MapDocument): boolean {
  return !isLarge(scene.map) && !scene.settings.typed;
}

export class Page {
  /** A frame in someone else's page has none. */
  readonly maps: MyMaps | undefined;
  readonly #address = new Address();
  /** What was last advised for want of storage. Once is enough. */
  #remedy = "";

  constructor(private readonly player: PagePlayer) {
    // This also tells of a link that is pasted into the address bar.
    addEventListener("popstate", () => this.#follow());
    if (!player.options.isFull) return;
    this.maps = new MyMaps(player.engine, {
      changed: () => {
        if (!player.hasScene) return;
        player.changes.notify();
        void this.shown();
      },
      forked: () =>
        this.#tell("This map was also changed elsewhere. My maps now has both versions."),
      failed: (document) => this.#warn(document),
    });
    void this.maps.refresh();
    addEventListener("beforeunload", (event) => this.#wouldLose && event.preventDefault());
  }

  /** Opens what the browser's entry stands for. */
  async open(): Promise<void> {
    const { player, maps } = this;
    const [entry, { fragment }] = [this.#address.arrive(player.options.isFull), this.#address];
    const reopensCode = !player.hasScene && maps && beforeReload("code") === "true";
    if (!player.hasScene && maps && !reopensCode) keepForReload("code", false);
    if (!player.hasScene && !hasChunk("full-core")) await prefetch(fragment).catch(() => {});
    await player.open(
      () => {
        if (maps) return openEntry(player, maps, fragment, entry);
        return fragment
          ? openLink(player.engine, `#${fragment}`)
          : openMarkup(player.engine, player.element);
      },
      () => void this.#address.settle(player.app),
    );
    if (reopensCode && player.hasScene)
      player.app.messages.attempt(loadChunk("code").then((code) => code.restoreCode(player.app)));
  }

  /** Forgets a link that could not be opened. */
  leaveLink(): void {
    history.replaceState(null, "", location.href.replace(/#.*/s, ""));
    this.#follow();
  }

  async shown(): Promise<void> {
    const { app } = this.player;
    const {
      mode: { guide },
      timeline,
      editor,
      linker,
    } = app;
    const title = [guide?.title ?? app.scene.settings.title, "Wayfront"]
      .filter(Boolean)
      .join(" · ");
    if (title !== document.title) document.title = title;
    if (!guide)
      this.maps?.visit(
        editor.document,
        timeline.position.step,
        linker.view.tab,
        timeline.isPlaying,
      );
    await this.#address.follow(app);
  }

  /** Whether leaving now would lose an edit. The address keeps only the map that is on screen. */
  get #wouldLose(): boolean {
    const { player, maps } = this;
    if (!player.hasScene || !maps) return false;
    const { editor, graphEditor } = player.app;
    const isAtRisk = (document: MapDocument): boolean =>
      document !== editor.document || !isInAddress(document);
    return maps.isSaving || graphEditor.isBehind || [...maps.unsaved].some(isAtRisk);
  }

  #follow(): void {
    const { player } = this;
    const isStaying = (): boolean =>
      player.hasScene &&
      !history.state &&
      ["", this.#address.shown].includes(location.hash.slice(1));
    player.interrupt();
    player.attempt(async () => {
      if (player.hasScene && player.app.graphEditor.form) {
        player.app.graphEditor.finish();
        await player.app.graphEditor.settled;
      }
      if (!isStaying()) return this.open();
      player.hideLoadError();
      this.#address.arrive(player.options.isFull);
      return this.#address.settle(player.app);
    });
  }

  #tell(line: string): void {
    const { player } = this;
    if (player.hasScene)
      player.app.messages.tellNotes([...(player.app.messages.shown?.lines ?? []), line]);
  }

  #warn(document: MapDocument): void {
    const remedy = isInAddress(document)
      ? "The address holds your work: bookmark it, or use Save in the Map menu."
      : "A reload may lose your work, so use Save in the Map menu.";
    if (remedy !== this.#remedy)
      this.#tell(`Not saved. This browser’s storage may be full or turned off. ${remedy}`);
    this.#remedy = remedy;
  }
}
