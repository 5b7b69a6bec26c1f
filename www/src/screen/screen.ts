/** Draws one workbench in the layout that suits it, and wires up its input. */

import { render } from "lit";
import { DoubleClicks } from "../input/double-clicks";
import { pressKey } from "../input/keys";
import type { Box } from "../map/graph/geometry";
import type { Painter } from "../map/painter";
import type { Detail } from "../map/stage";
import { pasted } from "../model/files";
import type { Workbench } from "../model/workbench";
import { addStyles } from "../panels/dialog";
import { loadPart, loaded } from "../shelf";
import { type Chrome, appLayout } from "./app-layout";
import { Panes } from "./panes";
import { Presenter } from "./presenter";
import { slideLayout } from "./slide-layout";

/** No event tells of a new transform on a slide, so it is looked for this often. */
const SCALE_MILLISECONDS = 400;
const MOST_FRAMED_DENSITY = 4;
const FIELDS = "input:not([type=range]), textarea, select";

export class Screen implements Chrome {
  readonly panes: Panes;
  readonly presenter: Presenter;
  detail: Detail = "all";
  isSheetRaised = false;
  isDropping = false;
  /** All that decides the size of the canvases, as it was when they were measured. */
  #shape = "";
  #subject: WeakRef<object> | undefined;
  readonly #doubleClicks = new DoubleClicks();

  constructor(
    private readonly root: HTMLElement,
    private readonly bench: Workbench,
  ) {
    bench.library.root = root;
    this.presenter = new Presenter(root, (isOn) => {
      bench.isHandsOff = isOn;
      this.draw();
      this.#focusMap();
    });
    this.panes = new Panes(bench, {
      ownsWheel: () => bench.options.isFull || this.presenter.isOn,
      hasOpenMenu: () => this.#hasOpenMenu(),
      doubleClicks: this.#doubleClicks,
    });
    this.draw();
  }

  /** The first search's. */
  get painter(): Painter {
    return this.panes.first;
  }

  /** Listens to the world outside the element, until `signal` aborts. */
  watch(signal: AbortSignal): void {
    const { root, bench } = this;
    const observer = new ResizeObserver(() => this.measure());
    observer.observe(this.painter.canvas);
    const timer = bench.options.isPage
      ? undefined
      : setInterval(() => this.measure(), SCALE_MILLISECONDS);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      clearInterval(timer);
    });
    // The pixel density changes with the browser's zoom, and that resizes the window.
    addEventListener("resize", () => this.measure(), { signal });
    // In a host's page, keys are taken only while the focus is inside.
    const scope: GlobalEventHandlers = bench.options.isPage ? document : root;
    scope.addEventListener("keydown", (event) => this.#press(event), { signal });
    for (const type of ["pointerup", "pointercancel"])
      scope.addEventListener(type, () => setTimeout(() => this.#handBackKeys()), { signal });
    if (bench.options.isFull)
      document.addEventListener("paste", (event) => this.#paste(event), { signal });
    this.presenter.watch(signal);
    this.#doubleClicks.watch(root.getRootNode(), signal);
  }

  forgetColours(): void {
    this.panes.forgetColours();
  }

  draw(): void {
    const { bench, root } = this;
    const { guide, subject } = bench;
    // A dialog is about the map that it was opened over.
    if (subject !== this.#subject?.deref()) {
      this.#subject = new WeakRef(subject);
      for (const dialog of this.#openDialogs()) dialog.close();
    }
    if (loaded.core) addStyles(root, loaded.core.styles);
    const isSlide = !bench.options.isFull || this.presenter.isOn || guide !== undefined;
    const layout = (): unknown =>
      guide?.layout(this) ?? (isSlide ? slideLayout : appLayout)(bench, this);
    const shape = String([
      isSlide,
      !guide,
      bench.algorithms.length,
      this.panes.columns,
      bench.tabs.shown,
      !bench.world,
      !loaded.core,
    ]);
    if (shape !== this.#shape) {
      this.#shape = shape;
      root.classList.toggle("embedded", isSlide);
      render(layout(), root);
      this.measure();
    }
    this.detail = this.panes.draw();
    const hadForm = root.querySelector(".inspector:focus-within") !== null;
    render(layout(), root);
    if (hadForm && !bench.drafting.form) this.#focusMap();
    if (bench.graphText.wantsFocus) this.#focusText();
  }

  measure(): void {
    const { canvas } = this.painter;
    const { clientWidth: width, clientHeight: height } = canvas;
    // A hidden slide has no size, and will want its picture back.
    if (width === 0 || height === 0) return;
    const all = canvas.closest(".panes");
    this.panes.room = [all?.clientWidth ?? width, all?.clientHeight ?? height];
    const [{ camera }, density] = [
      this.bench,
      this.#density(canvas.getBoundingClientRect().width / width),
    ];
    if (
      width === camera.width &&
      height === camera.height &&
      Math.abs(density / camera.density - 1) < 0.002
    )
      return;
    this.bench.lens.look(() => camera.setViewport(width, height, density));
    this.bench.redraw();
  }

  /** Where a box of the first canvas is, as `getBoundingClientRect` would give it. */
  rectOf({ centre: [x, y], width, height }: Box): DOMRect {
    const box = this.painter.canvas.getBoundingClientRect();
    const zoom = box.width / this.bench.camera.width;
    return new DOMRect(
      box.x + (x - width / 2) * zoom,
      box.y + (y - height / 2) * zoom,
      width * zoom,
      height * zoom,
    );
  }

  showHelp = (): void => {
    // The dialog gives the focus back on closing, and Space should then play.
    this.#focusMap();
    this.bench.attempt(loadPart("help").then(({ showHelp }) => showHelp(this.root)));
  };

  showShare = (): void => {
    this.#focusMap();
    this.bench.timeline.pause();
    this.bench.attempt(loadPart("share").then(({ showShare }) => showShare(this.root, this.bench)));
  };

  showLearn = (): void => {
    this.#focusMap();
    this.bench.timeline.pause();
    this.bench.attempt(loadPart("learn").then(({ showLearn }) => showLearn(this.root, this.bench)));
  };

  present = (): void => this.presenter.toggle();

  /** After a click with the mouse, Space should play and not press that button again. */
  returnFocus = ({ detail, target }: MouseEvent): void => {
    const isButton =
      target instanceof Element &&
      target.closest("button:not(.opener, .inspector *, .stops *, .coach *)") !== null;
    if (detail > 0 && isButton && !this.#hasOpenDialog()) this.#focusMap();
  };

  drag = (event: DragEvent): void => {
    if (!this.bench.options.isEditable || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    this.isDropping = event.type === "dragover";
    const files = event.type === "drop" ? [...event.dataTransfer.files] : [];
    if (files.length > 0) this.bench.attempt(this.bench.library.openFiles(files));
    this.bench.redraw();
  };

  toggleSheet = (): void => {
    this.isSheetRaised = !this.isSheetRaised;
    this.bench.redraw();
  };

  /** A frame cannot tell how far its host has scaled it, but it is no wider than the screen. */
  #density(scale: number): number {
    const { isPage, isFull } = this.bench.options;
    if (!isPage || isFull || parent === window) return devicePixelRatio * (scale || 1);
    const largest = Math.ceil((devicePixelRatio * screen.width) / innerWidth);
    return Math.max(devicePixelRatio, Math.min(largest, MOST_FRAMED_DENSITY));
  }

  #focusMap(): void {
    this.painter.canvas.focus({ preventScroll: true });
  }

  #hasOpenMenu(): boolean {
    return this.root.querySelector(":popover-open") !== null;
  }

  #hasOpenDialog(): boolean {
    return this.#openDialogs().length > 0;
  }

  #openDialogs(): HTMLDialogElement[] {
    return [...(this.root.parentNode?.querySelectorAll<HTMLDialogElement>("dialog[open]") ?? [])];
  }

  /** The graph's text is selected, so that what is typed or pasted takes its place. */
  #focusText(): void {
    const field = this.root.querySelector<HTMLTextAreaElement>(".tab.text textarea");
    if (!field?.value) return;
    if (!this.isSheetRaised && !field.checkVisibility()) return this.toggleSheet();
    this.bench.graphText.wantsFocus = false;
    field.focus({ preventScroll: true });
    field.select();
  }

  /** A click must not take the clicker away from a deck, unless it was to type something. */
  #handBackKeys(): void {
    const { root, bench } = this;
    if (!bench.options.isFollower || this.presenter.isOn) return;
    const focused = root.querySelector<HTMLElement>(":focus");
    if (focused?.matches(FIELDS)) return;
    focused?.blur();
    if (bench.options.isPage) parent.focus();
  }

  #paste(event: ClipboardEvent): void {
    const [[target], { bench }] = [event.composedPath(), this];
    if (target instanceof Element && target.matches(FIELDS) && target.checkVisibility()) return;
    if (this.#hasOpenDialog() || this.presenter.isOn || bench.guide) return;
    // A spreadsheet also offers a picture of its cells.
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const files = /[\t\n{[]|->/.test(text)
      ? [pasted(text)]
      : [...(event.clipboardData?.files ?? [])];
    if (files.length > 0) bench.attempt(bench.library.openFiles(files));
  }

  #press(event: KeyboardEvent): void {
    const { bench, root, presenter } = this;
    if (this.#hasOpenDialog() || root.classList.contains("covered")) return;
    if (bench.options.isFollower && !presenter.isOn) return;
    // An open menu keeps its keys, but for those that step, so that a rule can be tried at once.
    const isHeld =
      this.#hasOpenMenu() && !/^(Arrow(Left|Right)|Page(Up|Down)|Home|End)$/.test(event.key);
    const isUsed = (): boolean => bench.guide?.press(event, this) ?? pressKey(bench, event, this);
    const isTyping = event
      .composedPath()
      .some((each) => each instanceof Element && each.matches(FIELDS));
    if ((isTyping || !presenter.press(event)) && (isHeld || !isUsed())) return;
    event.preventDefault();
    event.stopPropagation();
    // Enter must reach the cursor, and not the button that had the focus.
    if (bench.pointed?.isCursor || (event.shiftKey && event.key.startsWith("Arrow")))
      this.#focusMap();
  }
}
