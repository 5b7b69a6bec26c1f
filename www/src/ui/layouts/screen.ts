/** Draws one view in the layout that suits it, and wires up its input. */

import { render } from "lit";
import { DoubleClicks } from "../input/double-clicks";
import { pressKey } from "../input/keys";
import type { Box } from "../../render/graph/geometry";
import type { Painter } from "../../render/painter";
import type { Detail } from "../../render/stage";
import { pasted } from "../../base/files";
import { followed } from "../../state/followed";
import { subjectOf } from "../../state/guided-mode";
import type { AppState } from "../../state/app-state";
import { addStyles } from "../panels/dialog";
import { loadChunk, loaded } from "../../base/chunk-loader";
import { type Chrome, appLayout } from "./app-layout";
import { fitText } from "./fit-text";
import { openFiles } from "../open-files";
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
    private readonly app: AppState,
  ) {
    app.changes.watch(this, "isSheetRaised", "isDropping");
    this.presenter = new Presenter(root, (isOn) => {
      app.tools.setHandsOff(isOn);
      if (isOn && app.tabs.shown === "text") app.tabs.show(app.tabs.usual);
      // A tree is shown larger in a hall.
      app.viewport.trees = [];
      this.draw();
      this.#focusMap();
    });
    this.panes = new Panes(app, {
      ownsWheel: () => app.options.isFull || this.presenter.isOn,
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
    const { root, app } = this;
    const observer = new ResizeObserver(() => this.measure());
    observer.observe(this.painter.canvas);
    const timer = app.options.isPage
      ? undefined
      : setInterval(() => this.measure(), SCALE_MILLISECONDS);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      clearInterval(timer);
    });
    // The pixel density changes with the browser's zoom, and that resizes the window.
    addEventListener("resize", () => this.measure(), { signal });
    // In a host's page, keys are taken only while the focus is inside.
    const scope: GlobalEventHandlers = app.options.isPage ? document : root;
    scope.addEventListener("keydown", (event) => this.#press(event), { signal });
    for (const type of ["pointerup", "pointercancel"])
      scope.addEventListener(type, () => setTimeout(() => this.#handBackKeys()), { signal });
    if (app.options.isFull)
      document.addEventListener("paste", (event) => this.#paste(event), { signal });
    this.presenter.watch(signal);
    this.#doubleClicks.watch(root.getRootNode(), signal);
  }

  forgetColours(): void {
    this.panes.forgetColours();
  }

  draw(): void {
    const { app, root } = this;
    const { guide } = app.mode;
    const subject = subjectOf(app);
    // A dialog is about the map that it was opened over.
    if (subject !== this.#subject?.deref()) {
      this.#subject = new WeakRef(subject);
      for (const dialog of this.#openDialogs()) dialog.close();
    }
    for (const chunk of [loaded.core, loaded.menus]) if (chunk) addStyles(root, chunk.styles);
    loaded.code?.drawCode(app);
    const isSlide = !app.options.isFull || this.presenter.isOn || guide !== undefined;
    const layout = (): unknown =>
      guide?.layout(this) ?? (isSlide ? slideLayout : appLayout)(app, this);
    const shape = String([
      isSlide,
      !guide,
      app.searches.algorithms.length,
      this.panes.columns,
      app.tabs.shown,
      app.scene.settings.picture,
      !app.viewport.world,
      !loaded.core,
    ]);
    if (shape !== this.#shape) {
      this.#shape = shape;
      root.classList.toggle("embedded", isSlide);
      render(layout(), root);
      this.measure();
    }
    app.viewport.camera.follow(this.presenter.isOn ? undefined : followed(app));
    this.detail = this.panes.draw();
    const hadForm = root.querySelector(".inspector:focus-within") !== null;
    render(layout(), root);
    const { width, height } = app.viewport.camera;
    fitText(
      root,
      this.presenter.isOn ? String([shape, width, height, innerWidth, innerHeight]) : "",
    );
    this.panes.drawTrees();
    loaded.core?.focusInspector(root, app.graphEditor.early);
    if (hadForm && !app.graphEditor.form) this.#focusMap();
    if (app.graphText.wantsFocus) this.#focusText();
  }

  measure(): void {
    const { canvas } = this.painter;
    const { clientWidth: width, clientHeight: height } = canvas;
    // A hidden slide has no size, and will want its picture back.
    if (width === 0 || height === 0) return;
    const all = canvas.closest(".panes");
    this.panes.room = [all?.clientWidth ?? width, all?.clientHeight ?? height];
    const [
      {
        viewport: { camera },
      },
      density,
    ] = [this.app, this.#density(canvas.getBoundingClientRect().width / width)];
    if (
      width === camera.width &&
      height === camera.height &&
      Math.abs(density / camera.density - 1) < 0.002
    )
      return;
    this.app.viewport.look(() => camera.setViewport(width, height, density));
    this.app.changes.notify();
  }

  /** Where a box of the first canvas is, as `getBoundingClientRect` would give it. */
  rectOf({ centre: [x, y], width, height }: Box): DOMRect {
    const box = this.painter.canvas.getBoundingClientRect();
    const zoom = box.width / this.app.viewport.camera.width;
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
    this.app.messages.attempt(
      loadChunk("help").then(({ showHelp }) => showHelp(this.root, this.app.kinds)),
    );
  };

  showShare = (): void => {
    this.#focusMap();
    this.app.timeline.pause();
    this.app.messages.attempt(
      loadChunk("share").then(({ showShare }) => showShare(this.root, this.app)),
    );
  };

  showLearn = (): void => {
    this.#focusMap();
    this.app.timeline.pause();
    this.app.messages.attempt(
      loadChunk("learn").then(({ showLearn }) => showLearn(this.root, this.app)),
    );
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
    if (!this.app.options.isEditable || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    this.isDropping = event.type === "dragover";
    const files = event.type === "drop" ? [...event.dataTransfer.files] : [];
    if (files.length > 0) this.app.messages.attempt(openFiles(this.app, files));
  };

  toggleSheet = (): void => {
    this.isSheetRaised = !this.isSheetRaised;
  };

  /** A frame cannot tell how far its host has scaled it, but it is no wider than the screen. */
  #density(scale: number): number {
    const { isPage, isFull } = this.app.options;
    if (!isPage || isFull || parent === window) return devicePixelRatio * (scale || 1);
    const largest = Math.ceil((devicePixelRatio * screen.width) / innerWidth);
    return Math.max(devicePixelRatio, Math.min(largest, MOST_FRAMED_DENSITY));
  }

  #focusMap(): void {
    const isHidden = this.app.scene.settings.picture === "tree";
    const canvas = isHidden
      ? this.root.querySelector<HTMLElement>(".tree-view canvas")
      : this.painter.canvas;
    canvas?.focus({ preventScroll: true });
  }

  #hasOpenMenu(): boolean {
    return this.root.querySelector(".menu :popover-open") !== null;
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
    this.app.graphText.wantsFocus = false;
    field.focus({ preventScroll: true });
    field.select();
  }

  /** A click must not take the clicker away from a deck, unless it was to type something. */
  #handBackKeys(): void {
    const { root, app } = this;
    if (!app.options.isFollower || this.presenter.isOn) return;
    const focused = root.querySelector<HTMLElement>(":focus");
    if (focused?.matches(FIELDS)) return;
    focused?.blur();
    if (app.options.isPage) parent.focus();
  }

  #paste(event: ClipboardEvent): void {
    const [[target], { app }] = [event.composedPath(), this];
    if (target instanceof Element && target.matches(FIELDS) && target.checkVisibility()) return;
    if (this.#hasOpenDialog() || this.presenter.isOn || app.mode.guide) return;
    // A spreadsheet also offers a picture of its cells.
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const files = /[\t\n{[]|->/.test(text)
      ? [pasted(text)]
      : [...(event.clipboardData?.files ?? [])];
    if (files.length > 0) app.messages.attempt(openFiles(app, files));
  }

  #press(event: KeyboardEvent): void {
    const { app, root, presenter } = this;
    if (this.#hasOpenDialog() || root.classList.contains("covered")) return;
    if (app.options.isFollower && !presenter.isOn) return;
    // An open menu keeps its keys, but for those that step, so that a rule can be tried at once.
    const isHeld =
      this.#hasOpenMenu() && !/^(Arrow(Left|Right)|Page(Up|Down)|Home|End)$/.test(event.key);
    const isUsed = (): boolean => app.mode.guide?.press(event, this) ?? pressKey(app, event, this);
    const isTyping = event
      .composedPath()
      .some((each) => each instanceof Element && each.matches(FIELDS));
    if ((isTyping || !presenter.press(event)) && (isHeld || !isUsed())) return;
    event.preventDefault();
    event.stopPropagation();
    // Enter must reach the cursor, and not the button that had the focus.
    if (app.highlight.pointed?.isCursor || (event.shiftKey && event.key.startsWith("Arrow")))
      this.#focusMap();
  }
}
