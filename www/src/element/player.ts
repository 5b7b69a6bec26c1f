/** One view's life: its scene opened, built and drawn, or the reason why it cannot be. */

import type { SearchState } from "../../generated/types";
import { Changes } from "../base/changes";
import { MAP_KINDS } from "../ui/map-kinds";
import { type Opening, openDefault } from "../state/opening";
import { Engine, WorkerLost } from "../engine/engine";
import { FIRST_VIEW, type Frame } from "../engine/types";
import { DARK, TOUCH } from "../base/media";
import { describe } from "../base/files";
import { MapDocument } from "../state/map-document";
import { type Options, readOptions } from "../state/options";
import { AppState } from "../state/app-state";
import { Page } from "./page/page";
import { loadError } from "../ui/panels/load-error";
import { Screen } from "../ui/layouts/screen";
import { loadChunk } from "../base/chunk-loader";
import { type GuidedOpening, adjust, isPractice, openMarkup, parsePractice } from "../state/source";
import { loadFont } from "../ui/styles/index";

/** An opening that takes longer says that it is loading. */
const QUIET_MILLISECONDS = 700;

export class Player {
  readonly engine = new Engine();
  readonly changes = new Changes(() => this.screen?.draw());
  options: Options;
  state: SearchState = { status: "searching", step: 0, open: 0, closed: 0, cost: 0 };
  screen: Screen | undefined;
  /** The step at which the scene was opened. */
  opensAt = 0;
  #app: AppState | undefined;
  #page: Page | undefined;
  #errorBox: HTMLElement | undefined;
  #connection: AbortController | undefined;
  /** Calls take effect in order, whether or not the caller waits for each. */
  #queue: Promise<unknown> = Promise.resolve();
  #addressing: Promise<void> | undefined;
  #announced = "";
  /** Gives up the opening that is under way, so that the queue moves on. */
  interrupt = (): void => {};
  #tasks = 0;

  constructor(
    readonly element: HTMLElement,
    private readonly root: HTMLElement,
  ) {
    this.options = readOptions(element);
    this.changes.watch(this, "options");
  }

  get hasScene(): boolean {
    return this.#app !== undefined;
  }

  get isIdle(): boolean {
    return this.#tasks === 0 && !this.#app?.timeline.isPlaying && !this.#app?.frames.isBusy;
  }

  get app(): AppState {
    if (!this.#app) throw new Error("no scene is loaded");
    return this.#app;
  }

  /** Resolves once the task is done, and the address says so too. */
  enqueue<T>(task: () => T | Promise<T>): Promise<T> {
    this.#tasks++;
    const done = this.#queue
      .then(task)
      .finally(() => this.#addressing)
      .finally(() => this.#tasks--);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** As `enqueue`, with a failure put on screen. */
  attempt(task: () => unknown): void {
    this.enqueue(task).catch((error: unknown) => this.fail(error));
  }

  fail(error: unknown): void {
    if (error instanceof WorkerLost && !error.isCrash) return;
    if (this.#app && !this.#errorBox) this.#app.messages.fail(error);
    else this.#showLoadError(describe(error));
  }

  connect(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    DARK.addEventListener("change", () => this.readOptions(), { signal });
    this.readOptions();
    this.screen?.watch(signal);
  }

  disconnect(): void {
    this.#connection?.abort();
  }

  readOptions(): void {
    const { theme, scale } = (this.options = readOptions(this.element));
    this.root.classList.toggle("dark", theme ? theme === "dark" : DARK.matches);
    this.root.style.setProperty("--scale", String(scale));
    this.screen?.forgetColours();
    if (this.engine.isRunning) this.#app?.frames.invalidate();
  }

  /** Ends the workers. They start again, with the scene, when they are next needed. */
  rest(): void {
    this.#app?.timeline.stop();
    this.#app?.workers.stop();
    this.engine.stop();
  }

  start(): Promise<void> {
    const page = (this.#page = this.options.isPage ? new Page(this) : undefined);
    return page ? page.open() : this.openMarkup();
  }

  openMarkup(changed?: string): Promise<void> {
    const { engine, element } = this;
    return this.open(async () => {
      const opening = await openMarkup(engine, element, changed);
      return adjust(engine, element, opening ?? (await openDefault(engine)));
    });
  }

  /** If the scene that was named cannot be had, no other may pass for it. */
  async open(find: () => Promise<GuidedOpening | undefined>, begun?: () => void): Promise<void> {
    const interrupted = new Promise<never>((_, reject) => {
      this.interrupt = () => reject(new WorkerLost(false));
    });
    // The whole app has been loading since the page began.
    const waited = this.options.isFull && !this.#app ? performance.now() : 0;
    const timer = setTimeout(() => this.#showLoadError(), QUIET_MILLISECONDS - waited);
    const opening = await Promise.race([find(), interrupted])
      .finally(() => clearTimeout(timer))
      .catch((error: unknown) => {
        if (!WorkerLost.is(error)) this.#showLoadError(describe(error));
        throw error;
      });
    await this.show(opening ?? (await openDefault(this.engine)), begun);
  }

  /** Resolves once the opening's step is drawn. `begun` is called as soon as it has the view. */
  async show(opening: GuidedOpening, begun?: () => void): Promise<void> {
    const begin =
      opening.begin ?? (isPractice(opening) ? (await loadChunk("learn")).practise : undefined);
    if (!begin) this.#app?.opener.adopt(opening);
    const app = this.#app ?? (await this.#build(opening));
    this.hideLoadError();
    if (begin) {
      const guided = begin(app, opening);
      begun?.();
      return guided;
    }
    if (opening.isSent && app.options.isFull && TOUCH.matches) app.tools.setHandsOff(true);
    if (opening.file) app.linker.nameFile(opening.file);
    if (opening.view) app.linker.restore(opening.view);
    if (opening.action)
      app.messages.tell({ lines: opening.notes, isError: false, action: opening.action });
    begun?.();
    this.opensAt = opening.view?.step ?? 0;
    await app.frames.reach(this.opensAt);
  }

  /** Begins a practice on the scene that is on show, or with null ends it. */
  async practise(tab: string | null): Promise<void> {
    const {
      mode: { guide },
      timeline,
    } = this.app;
    guide?.leave();
    const view = { ...FIRST_VIEW, step: timeline.destination, tab: parsePractice(tab ?? "") };
    if (tab !== null) await this.show({ scene: this.app.scene, notes: [], view });
  }

  hideLoadError(): void {
    this.#errorBox?.remove();
    this.#errorBox = undefined;
    this.root.classList.remove("covered");
  }

  #showLoadError(reason?: string): void {
    const page = this.#page;
    const leave = page && this.options.isFull && location.hash ? () => page.leaveLink() : undefined;
    void loadFont();
    this.hideLoadError();
    this.#app?.timeline.stop();
    this.root.classList.add("covered");
    this.root.prepend(
      (this.#errorBox = loadError(
        reason,
        { hasWork: this.hasScene, isPage: this.options.isPage },
        leave,
      )),
    );
  }

  async #build({ scene, notes, document }: Opening): Promise<AppState> {
    const [catalogue] = await Promise.all([this.engine.call((api) => api.catalogue()), loadFont()]);
    const host = {
      engine: this.engine,
      catalogue,
      kinds: MAP_KINDS,
      changes: this.changes,
      root: this.root,
      maps: this.#page?.maps,
      options: () => this.options,
      shown: (frame: Frame) => this.#shown(frame),
    };
    const app = (this.#app = new AppState(host, document ?? new MapDocument(scene)));
    this.hideLoadError();
    this.screen = new Screen(this.root, app);
    if (this.#connection?.signal.aborted === false) this.screen.watch(this.#connection.signal);
    app.messages.tellNotes(notes);
    return app;
  }

  #shown({ report }: Frame): void {
    this.#addressing = this.#page?.shown();
    this.state = report.state;
    const summary = JSON.stringify([report.state, report.position]);
    if (summary === this.#announced) return;
    this.#announced = summary;
    this.element.dispatchEvent(
      new CustomEvent("wayfront-step", {
        detail: { ...this.state },
        bubbles: true,
        composed: true,
      }),
    );
  }
}
