/** One view's life: its scene opened, built and drawn, or the reason why it cannot be. */

import type { SearchState } from "../generated/types";
import { Engine, WorkerLost } from "./engine/engine";
import { FIRST_VIEW, type Frame } from "./engine/types";
import { DARK, TOUCH } from "./media";
import { describe } from "./model/files";
import { MapDocument } from "./model/map-document";
import { type Options, readOptions } from "./model/options";
import { Workbench } from "./model/workbench";
import { Page } from "./page/page";
import { cover } from "./panels/cover";
import { Screen } from "./screen/screen";
import { loadPart } from "./shelf";
import { type Opening, adjust, isPractice, openDefault, openMarkup, parsePractice } from "./source";
import { loadFont } from "./styles/index";

/** An opening that takes longer says that it is loading. */
const QUIET_MILLISECONDS = 700;

export class Player {
  readonly engine = new Engine();
  options: Options;
  state: SearchState = { status: "searching", step: 0, open: 0, closed: 0, cost: 0 };
  screen: Screen | undefined;
  /** The step at which the scene was opened. */
  opensAt = 0;
  #bench: Workbench | undefined;
  #page: Page | undefined;
  #cover: HTMLElement | undefined;
  #connection: AbortController | undefined;
  /** Calls take effect in order, whether or not the caller waits for each. */
  #queue: Promise<unknown> = Promise.resolve();
  #drawing: Promise<void> | undefined;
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
  }

  get hasScene(): boolean {
    return this.#bench !== undefined;
  }

  get isIdle(): boolean {
    return this.#tasks === 0 && !this.#bench?.timeline.isPlaying && !this.#bench?.frames.isBusy;
  }

  get bench(): Workbench {
    if (!this.#bench) throw new Error("no scene is loaded");
    return this.#bench;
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
    if (this.#bench && !this.#cover) this.#bench.fail(error);
    else this.#showCover(describe(error));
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
    if (this.engine.isRunning) this.#bench?.frames.invalidate();
    this.#bench?.redraw();
  }

  /** Ends the workers. They start again, with the scene, when they are next needed. */
  rest(): void {
    this.#bench?.timeline.stop();
    this.#bench?.lanes.stop();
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
  async open(find: () => Promise<Opening | undefined>, begun?: () => void): Promise<void> {
    const interrupted = new Promise<never>((_, reject) => {
      this.interrupt = () => reject(new WorkerLost(false));
    });
    const timer = setTimeout(() => this.#showCover(), QUIET_MILLISECONDS);
    const opening = await Promise.race([find(), interrupted])
      .finally(() => clearTimeout(timer))
      .catch((error: unknown) => {
        if (!WorkerLost.is(error)) this.#showCover(describe(error));
        throw error;
      });
    await this.show(opening ?? (await openDefault(this.engine)), begun);
  }

  /** Resolves once the opening's step is drawn. `begun` is called as soon as it has the view. */
  async show(opening: Opening, begun?: () => void): Promise<void> {
    const begin =
      opening.begin ?? (isPractice(opening) ? (await loadPart("learn")).practise : undefined);
    if (!begin) this.#bench?.adopt(opening);
    const bench = this.#bench ?? (await this.#build(opening));
    this.uncover();
    if (begin) {
      const guided = begin(bench, opening);
      begun?.();
      return guided;
    }
    if (opening.isSent && bench.options.isFull && TOUCH.matches) bench.isHandsOff = true;
    if (opening.file) bench.linker.nameFile(opening.file);
    if (opening.view) bench.linker.restore(opening.view);
    if (opening.action)
      bench.tell({ lines: opening.notes, isError: false, action: opening.action });
    begun?.();
    this.opensAt = opening.view?.step ?? 0;
    await bench.frames.reach(this.opensAt);
  }

  /** Begins a practice on the scene that is on show, or with null ends it. */
  async practise(tab: string | null): Promise<void> {
    const { guide, timeline } = this.bench;
    guide?.leave();
    const view = { ...FIRST_VIEW, step: timeline.destination, tab: parsePractice(tab ?? "") };
    if (tab !== null) await this.show({ scene: this.bench.scene, notes: [], view });
  }

  uncover(): void {
    this.#cover?.remove();
    this.#cover = undefined;
    this.root.classList.remove("covered");
  }

  #showCover(reason?: string): void {
    const page = this.#page;
    const leave = page && this.options.isFull && location.hash ? () => page.leaveLink() : undefined;
    void loadFont();
    this.uncover();
    this.#bench?.timeline.stop();
    this.root.classList.add("covered");
    this.root.prepend(
      (this.#cover = cover(reason, { hasWork: this.hasScene, isPage: this.options.isPage }, leave)),
    );
  }

  async #build({ scene, notes, document }: Opening): Promise<Workbench> {
    const [catalogue] = await Promise.all([this.engine.call((api) => api.catalogue()), loadFont()]);
    const bench = (this.#bench = new Workbench(
      this.engine,
      catalogue,
      document ?? new MapDocument(scene),
      {
        options: () => this.options,
        redraw: () => this.#redraw(),
        shown: (frame) => this.#shown(frame),
        maps: this.#page?.maps,
      },
    ));
    this.uncover();
    this.screen = new Screen(this.root, bench);
    if (this.#connection?.signal.aborted === false) this.screen.watch(this.#connection.signal);
    bench.tellNotes(notes);
    return bench;
  }

  /** Changes made in one task are drawn once. */
  #redraw(): Promise<void> {
    return (this.#drawing ??= Promise.resolve().then(() => {
      this.#drawing = undefined;
      this.screen?.draw();
    }));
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
