/** What lessons and practice share: the layout around the map, the keys, and the way back. */

import { type TemplateResult, html, nothing } from "lit";
import { ExternalLink, Minimize, Presentation, Share2, X } from "lucide";
import type { LinkView } from "../../../generated/link";
import type { Point, Scene } from "../../engine/types";
import { pressKey } from "../../ui/input/keys";
import { distance } from "../../render/graph/geometry";
import type { GuidedMode } from "../../state/guided-mode";
import { MapDocument } from "../../state/map-document";
import { siteOf } from "../../state/options";
import type { AppState } from "../../state/app-state";
import { addStyles } from "../../ui/panels/dialog";
import { legend } from "../../ui/panels/legend";
import { iconButton } from "../../ui/panels/widgets";
import { zoomButtons } from "../../ui/panels/map-overlays";
import { type Chrome, boardRole, frame } from "../../ui/layouts/app-layout";
import { openSite } from "../../ui/layouts/slide-layout";
import css from "./guided-panel.css?inline";
import type { Quiz } from "./quiz";
import { KEYED } from "./quiz-panel";

/** A pointer that moves further, in pixels, is panning. */
const TAP = 8;
/** The usual keys that give nothing away. */
const HARMLESS = /^([-+=0px?]|escape|arrowup|arrowdown)$/i;

export interface Content {
  /** Beside the title. */
  standing: unknown;
  body: unknown;
  buttons: unknown;
  /** Before the buttons of the header. */
  tools?: unknown;
  /** Under the map. */
  transport?: unknown;
  /** Whether the body holds a table, and needs more room. */
  isWide?: boolean;
  /** It takes the place of the map. */
  figure?: unknown;
  /** Whether there is no map to show yet. */
  isMapless?: boolean;
}

export abstract class GuidedPanel implements GuidedMode {
  abstract readonly title: string;
  abstract readonly view: LinkView;
  protected quiz: Quiz | undefined;
  /** Share can export the worked search, which graded work must not offer. */
  protected readonly hasShare: boolean = true;
  readonly home: MapDocument;
  readonly #homeView: LinkView;
  #pressed: Point = [0, 0];
  /** What the panel was about when the focus and the scrolling were last seen to. */
  #topic = "";
  #told = 0;

  constructor(protected readonly app: AppState) {
    app.mode.guide?.leave();
    [this.home, this.#homeView] = [app.editor.document, app.linker.view];
    app.timeline.pause();
    app.timeline.setFine(false);
    app.graphEditor.dismiss();
    app.mode.enter(this);
    addStyles(app.root, css);
  }

  get isAsking(): boolean {
    return this.quiz !== undefined && this.quiz.phase !== "done";
  }

  abstract move(by: 1 | -1): Promise<void>;

  protected abstract content(chrome: Chrome): Content;

  /** It changes when the panel moves on to something else. */
  protected abstract get place(): unknown;

  leave(): void {
    const { app } = this;
    app.mode.exit();
    app.editor.visit(this.home);
    app.linker.restore(this.#homeView);
  }

  layout(chrome: Chrome): TemplateResult {
    const { app } = this;
    const {
      standing,
      body,
      buttons,
      tools,
      transport,
      isWide = false,
      figure,
      isMapless = false,
    } = this.content(chrome);
    queueMicrotask(() => this.#attend());
    const content = html`<header>
        <h1><span>${this.title}</span> <small>${standing}</small></h1>
        ${tools ?? nothing}${this.#outward(chrome)}
      </header>
      <div
        class="board"
        role=${boardRole(app)}
        aria-label="Map"
        @pointerdown=${({ x, y }: PointerEvent) => (this.#pressed = [x, y])}
        @click=${(event: MouseEvent) => app.messages.attempt(this.#tap(event))}
      >
        ${chrome.panes.template()} ${legend(app, chrome.detail)}
      </div>
      <footer>${transport ?? nothing}${zoomButtons(app)}</footer>
      ${figure ?? nothing}
      <section class="coach" aria-label=${this.title}>
        <div class="lines">${body}</div>
        <div class="actions">${buttons}</div>
      </section>`;
    const kind = {
      slide: true,
      guided: true,
      asking: this.isAsking,
      own: app.options.isFull,
      roomy: isWide,
      mapless: isMapless,
      pictured: figure !== undefined,
    };
    return frame(app, chrome, kind, content);
  }

  press(event: KeyboardEvent, chrome: Chrome): boolean {
    const [[target], { app, quiz }, { key }] = [event.composedPath(), this, event];
    if (
      !(target instanceof Element) ||
      target.matches("input:not([type=range], [type=checkbox]), textarea")
    )
      return false;
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const isPicking = quiz?.phase === "picking";
    const choice =
      isPicking && Number(key) <= KEYED ? quiz.question.choices[Number(key) - 1] : undefined;
    const by =
      { PageDown: 1, PageUp: -1 }[key] ??
      (event.shiftKey || target.matches("input")
        ? undefined
        : { ArrowRight: 1, ArrowLeft: -1 }[key]);
    if (choice) app.messages.attempt(this.pick(choice.node));
    else if (isPicking && /^h$/i.test(key)) quiz.hint();
    else if (isPicking && /^Arrow(Up|Down)$/.test(key) && !event.shiftKey)
      this.#focusChoice(target, key === "ArrowUp" ? -1 : 1);
    else if (by) app.messages.attempt(this.move(by > 0 ? 1 : -1));
    else return this.allows(event) && pressKey(app, event, chrome);
    return true;
  }

  /** Whether a key may do what it does in the app. */
  protected allows({ key, shiftKey }: KeyboardEvent): boolean {
    return HARMLESS.test(key) || (shiftKey && key.startsWith("Arrow"));
  }

  /** A node was chosen, on the map or by its key. */
  protected async pick(node: number): Promise<void> {
    await this.quiz?.pick(node);
  }

  /** Whether this still has the view, after a wait. */
  protected get isOn(): boolean {
    return this.app.mode.guide === this;
  }

  /** Shows a scene for as long as this lasts, and leaves the user's map alone. */
  protected show(scene: Scene): void {
    if (scene !== this.app.scene) this.app.editor.visit(new MapDocument(scene));
  }

  /** If the page began with this, there is no map behind it, so a saved one is opened. */
  async #goHome(): Promise<void> {
    const [{ app }, { standsFor }] = [this, this.home];
    const { maps } = app;
    const saved =
      standsFor === undefined
        ? undefined
        : ((await maps?.open(standsFor)) ?? (await maps?.openLatest()));
    if (!this.isOn) return;
    this.home.standsFor = undefined;
    if (saved) app.opener.adopt(saved);
    else this.leave();
  }

  /** Leaves, with the scene on show as a map that can be edited. */
  protected explore(): void {
    const { app } = this;
    const [{ scene }, { step }] = [app, app.timeline.position];
    this.home.standsFor = undefined;
    this.leave();
    // Two documents must not share a map, since painting changes its cells in place.
    if (scene.map !== app.scene.map) app.opener.adopt({ scene, notes: [] });
    app.timeline.jump(step);
  }

  #outward({ presenter: { isOn }, present, showShare }: Chrome): unknown {
    const { app } = this;
    const [{ isFull, isFollower, controls }, site] = [app.options, siteOf(app.options)];
    const canPresent = isOn || (controls.has("present") && !isFollower);
    return [
      canPresent &&
        iconButton(
          isOn ? "Stop presenting" : "Present",
          "P",
          isOn ? Minimize : Presentation,
          present,
        ),
      isFull && !isOn && this.hasShare && iconButton("Share", "", Share2, showShare),
      isFull &&
        !isOn &&
        iconButton("Back to my map", "", X, () => app.messages.attempt(this.#goHome())),
      !isFull &&
        !isOn &&
        controls.has("open") &&
        site &&
        iconButton("Open in Wayfront", "", ExternalLink, () =>
          app.messages.attempt(openSite(app, site)),
        ),
    ].map((part) => part || nothing);
  }

  async #tap({ target, x, y, detail }: MouseEvent): Promise<void> {
    if (
      detail > 1 ||
      !(target instanceof HTMLCanvasElement) ||
      distance([x, y], this.#pressed) > TAP
    )
      return;
    // The press has asked the worker what is there.
    await this.app.frames.refresh();
    const node = this.app.highlight.pointed?.node;
    if (node !== undefined) await this.pick(node);
  }

  #focusChoice(from: Element, by: number): void {
    const picks = [...(this.app.root.querySelectorAll<HTMLElement>(".pick") ?? [])];
    const at = picks.findIndex((pick) => pick === from);
    picks.at(at < 0 && by < 0 ? -1 : (at + by) % picks.length)?.focus();
  }

  /** What had the focus may be gone. It goes to what is wanted next, and news is scrolled to. */
  #attend(): void {
    const { root } = this.app;
    const lines = root.querySelector(".lines");
    if (!lines) return;
    const [topic, told] = [
      String([this.place, this.quiz?.question.step, this.quiz?.phase]),
      [...lines.querySelectorAll(".feedback")],
    ];
    const news = told.length + (this.quiz?.tries.length ?? 0);
    if (topic !== this.#topic) {
      lines.scrollTop = 0;
      // A view in someone else's page takes the focus only once it is in use.
      const isInUse = this.app.options.isFull || (this.#topic !== "" && this.#isTouched(root));
      const wanted =
        lines.querySelector<HTMLElement>("form input, .prompt[tabindex]") ??
        root.querySelector<HTMLElement>(".actions .main");
      if (isInUse && !root.parentNode?.querySelector("dialog[open]"))
        wanted?.focus({ preventScroll: true });
    }
    const last = told.at(-1)?.getBoundingClientRect();
    if (last && (news !== this.#told || topic !== this.#topic))
      lines.scrollTop += Math.max(0, last.bottom + 8 - lines.getBoundingClientRect().bottom);
    [this.#topic, this.#told] = [topic, news];
  }

  #isTouched(root: HTMLElement): boolean {
    const isLoose = document.hasFocus() && document.activeElement === document.body;
    return !this.app.options.isFollower && (root.matches(":focus-within") || isLoose);
  }
}
