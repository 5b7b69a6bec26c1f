/** The <wayfront-view> element. `public/element.ts` describes it, and its names are for good. */

import { type Point, isLarge } from "../engine/types";
import { STILL } from "../base/media";
import { MapDocument } from "../state/map-document";
import { OPTION_NAMES, siteOf } from "../state/options";
import { changeSearch } from "../state/search-edits";
import { moveByStop, slidesOf } from "../state/stops";
import { listenToParent } from "./page/messages";
import { copyOptions } from "./page/page";
import { Player } from "./player";
import type { SearchState, Stop, WayfrontElement } from "./public/element";
import type { SceneSource } from "./public/scene";
import { Visibility } from "./visibility";
import { openSource, parseStep, parseStops } from "../state/source";
import { styles } from "../ui/styles/index";

function checkedStep(step: number): number {
  // Scripts may pass anything, and the global isNaN converts it first.
  if (isNaN(step)) throw new TypeError("a step must be a number");
  return step;
}

export class WayfrontView extends HTMLElement implements WayfrontElement {
  static readonly observedAttributes = [
    "example",
    "src",
    "link",
    "lesson",
    "practice",
    "algorithm",
    "step",
    "stops",
    ...OPTION_NAMES,
  ];

  readonly #player: Player;
  readonly #visibility: Visibility;
  readonly #ready: Promise<void>;
  /** Opening waits until the element is both in a document and wanted: seen, or asked for something. */
  #begin: (() => void) | undefined;
  #isWanted = false;
  #wasConnected = false;
  /** Whether it is to play when it is next seen. */
  #isDue: boolean | undefined;

  constructor() {
    super();
    const root = Object.assign(document.createElement("div"), { className: "root" });
    const shadow = this.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [styles];
    shadow.append(root);
    const player = (this.#player = new Player(this, root));
    this.#visibility = new Visibility(this, {
      near: () => this.#want(),
      seen: (isSeen) => this.#seen(isSeen),
      forgotten: () => this.#rest(),
    });
    const begun = new Promise<void>((resolve) => (this.#begin = resolve));
    this.#ready = player.enqueue(() => begun.then(() => player.start()));
    this.#ready.then(
      () => this.dispatchEvent(new Event("wayfront-ready")),
      (error: unknown) => player.fail(error),
    );
  }

  get ready(): Promise<void> {
    this.#want();
    return this.#ready;
  }

  get state(): SearchState {
    return { ...this.#player.state };
  }

  load(scene: SceneSource): Promise<void> {
    const loaded = this.#ask(async (player) => {
      const opening = await openSource(player.engine, scene);
      const document = new MapDocument(opening.scene);
      const shown = player.show({ ...opening, document });
      if (!opening.begin && player.hasScene) player.app.maps?.save(document);
      await shown;
    });
    loaded.catch((error: unknown) => this.#player.fail(error));
    return loaded;
  }

  seek(step: number): Promise<void> {
    return this.#ask(() => this.#seek(step));
  }

  next(): Promise<void> {
    return this.#ask(({ app }) => app.timeline.move(1));
  }

  previous(): Promise<void> {
    return this.#ask(({ app }) => app.timeline.move(-1));
  }

  glide(step: number): Promise<void> {
    return this.#interruptibly(({ app }) => app.timeline.glide(checkedStep(step)));
  }

  nextStop(): Promise<void> {
    return this.#interruptibly(({ app }) => moveByStop(app, 1));
  }

  previousStop(): Promise<void> {
    return this.#interruptibly(({ app }) => moveByStop(app, -1));
  }

  play(): void {
    this.#ask(({ app }) => app.timeline.play()).catch(() => {});
  }

  pause(): void {
    this.#isDue = false;
    this.#player.attempt(() => this.#player.hasScene && this.#player.app.timeline.pause());
  }

  slides(): Promise<Stop[]> {
    return this.#ask(async ({ app, opensAt }) => {
      // A lesson has its own buttons, and a deck must not answer its questions.
      if (app.mode.guide) return [{ step: app.timeline.destination, caption: "" }];
      const slides = await slidesOf(app);
      const first = Math.min(
        opensAt,
        app.scene.settings.stops[0]?.step ?? Infinity,
        app.timeline.last,
      );
      const opening = slides.find(({ step }) => step === first) ?? { step: first, caption: "" };
      return [opening, ...slides.filter(({ step }) => step > first)];
    });
  }

  toLink(): Promise<string> {
    return this.#ask(async ({ app }) => {
      await app.graphEditor.settled;
      return `${siteOf(app.options) ?? ""}#${await app.linker.fragment()}`;
    });
  }

  cellRect([x, y]: Point): DOMRect {
    const {
      app: {
        viewport: { camera, world },
      },
      screen,
    } = this.#player;
    const { scale } = world?.flat ?? camera;
    const box = { centre: camera.locate([x, y]), width: scale, height: scale };
    return screen?.rectOf(box) ?? new DOMRect();
  }

  nodeRect(name: string): DOMRect | undefined {
    const { screen } = this.#player;
    const cards = [...(screen?.painter.arrangement?.cards.values() ?? [])];
    const card = cards.find(({ node }) => node.name === name);
    return card && screen?.rectOf(card);
  }

  connectedCallback(): void {
    const player = this.#player;
    const isNewPage = !this.#wasConnected && this.hasAttribute("page");
    this.#wasConnected = true;
    if (isNewPage) copyOptions(this);
    player.connect();
    if (isNewPage && !player.options.isFull && parent !== window) listenToParent(this);
    this.#visibility.watch();
    if (this.#isWanted || player.options.isFull) this.#want();
  }

  disconnectedCallback(): void {
    this.#player.disconnect();
    this.#visibility.unwatch();
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.#player.attempt(() => this.isConnected || this.#player.rest()));
  }

  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    const player = this.#player;
    if (OPTION_NAMES.includes(name)) return player.readOptions();
    if (this.#begin) return;
    if (name === "practice") return player.attempt(() => player.practise(value));
    if (value === null) return;
    player.attempt(async () => {
      if (name === "step") return this.#seek(parseStep(value));
      if (name !== "algorithm" && name !== "stops") return player.openMarkup(name);
      const { app } = player;
      if (name === "stops")
        app.editor.annotate({ stops: parseStops(value, app.scene.settings.stops) });
      else
        changeSearch(app, 0, {
          algorithm: await app.engine.call((api) => api.algorithmId(value)),
        });
      return app.frames.reach(app.timeline.position.step);
    });
  }

  #want(): void {
    this.#isWanted = true;
    if (!this.isConnected) return;
    this.#begin?.();
    this.#begin = undefined;
  }

  #ask<T>(task: (player: Player) => T | Promise<T>): Promise<T> {
    this.#want();
    return this.#player.enqueue(() => task(this.#player)).finally(() => this.#visibility.remind());
  }

  /** Begins in its turn, but lets the next call in at once, as a quick clicker needs. */
  async #interruptibly(task: (player: Player) => Promise<void>): Promise<void> {
    const [done] = await this.#ask((player) => [task(player)]);
    await done;
    await this.#player.enqueue(() => {});
  }

  async #seek(step: number): Promise<void> {
    const { app, screen } = this.#player;
    screen?.measure();
    app.timeline.jump(checkedStep(step));
    await app.frames.reach(step);
  }

  /** Autoplay begins when the view is first seen, and waits whenever it is not. */
  #seen(isSeen: boolean): void {
    const player = this.#player;
    if (!player.options.isAutoplay || player.options.isFollower) return;
    player.attempt(() => {
      if (!player.hasScene) return;
      const { timeline } = player.app;
      if (isSeen) {
        if (this.#isDue ?? !STILL.matches) timeline.play();
        this.#isDue = false;
      } else if (timeline.isPlaying) {
        this.#isDue = true;
        timeline.pause();
      }
    });
  }

  /** A large map would take too long to search again. */
  #rest(): void {
    const player = this.#player;
    if (!player.hasScene || player.options.isFull || isLarge(player.app.scene.map)) return;
    if (player.isIdle) player.rest();
    else this.#visibility.remind();
  }
}
