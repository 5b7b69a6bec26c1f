/** Practice on any scene: step by step, or the whole order at once. `filling.ts` has the tables. */

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { LinkView } from "../../../generated/link";
import type { Checked } from "../../../generated/practice";
import { FIRST_VIEW, type Scene, hasCells } from "../../engine/types";
import { fingerprint } from "../../base/fingerprint";
import { PRACTICES, type Practice } from "../../state/guided-mode";
import { StoredText } from "../../base/stored-text";
import { TABULAR } from "../../state/searches";
import type { AppState } from "../../state/app-state";
import { words } from "../../ui/panels/narration";
import { count, onInput, sentence } from "../../ui/panels/widgets";
import type { GuidedOpening } from "../../state/source";
import { Filling } from "./filling";
import type { Content } from "./guided-panel";
import { PRIVATE, Practising, withTapped } from "./practising";
import { Quiz } from "./quiz";
import { feedback, quizButtons, quizPanel } from "./quiz-panel";
import { score } from "./score";

class Predicting extends Practising {
  #asked: Quiz[] = [];
  #isOver = false;
  #isMoving = false;
  hasNumbers = false;

  get view(): LinkView {
    const step = this.#isOver ? 0 : (this.quiz?.step ?? this.app.timeline.position.step);
    return { ...FIRST_VIEW, step, tab: this.hasNumbers ? "numbers" : "predict" };
  }

  override get isAsking(): boolean {
    return !this.#isOver && this.quiz?.phase !== "done";
  }

  protected get place(): unknown {
    return this.#isOver;
  }

  /** At the end of the search, it begins again from the start. */
  override async begin(step: number): Promise<void> {
    [this.#asked, this.#isOver, this.quiz] = [[], false, undefined];
    await super.begin(step);
    await this.#ask(step + 1);
    if (!this.quiz && step > 0 && this.isOn) await this.begin(0);
  }

  async move(by: 1 | -1): Promise<void> {
    const { quiz } = this;
    if (by < 0 || !quiz || this.#isMoving) return;
    if (quiz.phase !== "done") return quiz.skip();
    this.#isMoving = true;
    await this.#ask(quiz.question.step + 1).finally(() => (this.#isMoving = false));
  }

  protected content(): Content {
    const { app, quiz } = this;
    if (!quiz)
      return {
        standing: this.search,
        ...(this.#isOver ? this.#summary() : { body: nothing, buttons: nothing }),
      };
    const isLast = quiz.question.step === app.timeline.last;
    const next = html`<button class="main" @click=${() => app.messages.attempt(this.move(1))}>
      ${isLast ? "Summary" : "Next step"}
    </button>`;
    const toggle = (): void => {
      quiz.hasNumbers = this.hasNumbers = !this.hasNumbers;
      app.frames.invalidate();
    };
    const { columns, isSum } = app.searches.algorithm();
    const hasG =
      columns.some(([, name]) => name === "g") && this.#asked.some(({ typed }) => typed.length > 0);
    return {
      standing: `${this.search} · step ${count(quiz.question.step)}`,
      body: html`${quizPanel(app, quiz)}${quiz.phase === "picking" ? this.ruleList : nothing}`,
      buttons: html`<button @click=${() => this.#finish()}>Finish</button
        >${quiz.phase === "done" ? next : quizButtons(app, quiz)}`,
      transport: hasG
        ? html`<button
            class="switch"
            role="switch"
            aria-checked=${this.hasNumbers}
            @click=${toggle}
          >
            Ask for ${isSum ? "g and f" : "g"} too
          </button>`
        : nothing,
    };
  }

  #summary(): Omit<Content, "standing"> {
    const { app } = this;
    const report = app.frames.latest?.report;
    const fallbackReason =
      report?.recorded === 0
        ? html`<p>There is no step to predict. ${report.notice.text}</p>`
        : undefined;
    return {
      body: html`<h2 class="prompt">Summary</h2>
        ${fallbackReason ?? score(this.#asked, true)}
        <p class="hint">${PRIVATE}</p>`,
      buttons: html`${app.options.isFull ? html`<button class="plain" @click=${() => this.explore()}>Explore this map</button>` : nothing}
        <button class="main" @click=${() => app.messages.attempt(this.begin(0))}>
          Try again
        </button>`,
    };
  }

  async #ask(step: number): Promise<void> {
    const quiz = await Quiz.ask(this.app, step, this.hasNumbers);
    if (!this.isOn) return;
    if (!quiz) return this.#finish();
    this.#asked.push((this.quiz = quiz));
    this.app.timeline.jump(quiz.step);
    await this.app.frames.refresh();
  }

  #finish(): void {
    [this.#isOver, this.quiz] = [true, undefined];
    this.app.frames.invalidate();
  }
}

class Answering extends Practising {
  readonly view = { ...FIRST_VIEW, tab: "answer" };
  protected readonly place = "";
  #text = "";
  /** The order is kept for the next visit to the same question. */
  #kept: StoredText | undefined;
  /** What Clear took away, until something else is typed. */
  #cleared = "";
  #checked: Checked | undefined;

  override get isAsking(): boolean {
    return !this.#checked;
  }

  override async begin(): Promise<void> {
    const { app } = this;
    const { scene } = app;
    const begun = super.begin(0);
    const packed = await app.engine.callFull((api) => api.packScene(scene));
    const kept = (this.#kept = new StoredText(`wayfront-order-${fingerprint(packed)}`));
    if (this.#text) kept.text = this.#text;
    else this.#text = kept.text;
    await begun;
    await app.frames.reach(0);
  }

  async move(): Promise<void> {}

  protected override async pick(): Promise<void> {
    const text = withTapped(this.app, this.#text);
    if (text) this.#type(text);
  }

  protected content(): Content {
    const { app } = this;
    const check = (): void => app.messages.attempt(this.#check());
    const example = hasCells(app.scene.map)
      ? "(0, 0), (1, 0), …"
      : "Commas, arrows, spaces or lines";
    const first = app.frames.latest?.report.tree?.branches[0]?.name;
    const hint = app.scene.map.puzzle
      ? `Type them as the start is written${first ? `: ${first}, …` : "."}`
      : `Type them, or tap them on the map. ${example}`;
    const body = html`<h2 class="prompt">
        In what order are the ${app.scene.map.choices.nodeWord}s
        ${app.searches.words.expanded.toLowerCase()} by ${app.searches.algorithm().name}?
      </h2>
      ${this.ruleList}
      <textarea
        aria-label="Your order"
        rows="2"
        spellcheck="false"
        autocapitalize="off"
        placeholder=${hint}
        .value=${live(this.#text)}
        @input=${onInput((text) => this.#type(text))}
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && check()}
      ></textarea>
      <div class="told" aria-live="polite">${this.#verdict()}</div>
      <p class="hint">${PRIVATE}</p>`;
    return {
      standing: this.search,
      body,
      buttons: html`<button @click=${() => app.messages.attempt(start(app, "predict", 0))}>
          Step by step
        </button>
        <button
          class="plain"
          ?disabled=${!this.#text && !this.#cleared}
          @click=${() => this.#type(this.#cleared, this.#text)}
        >
          ${this.#cleared ? "Undo" : "Clear"}
        </button>
        <button class="main" @click=${check}>Check</button>`,
    };
  }

  #verdict(): unknown {
    const [{ app }, checked] = [this, this.#checked];
    if (!checked) return nothing;
    if (checked.step === null)
      return [
        feedback(true, html`<b>Right,</b> in all ${count(checked.steps)} steps.`),
        checked.shown === null ? nothing : words(app, app.frames.latest?.report),
      ];
    if (/^(path|cost)$/.test(checked.kind?.[0] ?? ""))
      return feedback(false, sentence(app, checked.mistake ?? []));
    const shown = checked.shown
      ? ` The map shows the search after its step ${count(checked.shown)}.`
      : "";
    return feedback(
      false,
      html`<b>Step ${count(checked.step)}.</b> ${sentence(app, checked.mistake ?? [])}${shown}`,
    );
  }

  /** The map stays where the last check left it, to work on from. */
  #type(text: string, cleared: string = ""): void {
    [this.#text, this.#cleared, this.#checked] = [text, text ? "" : cleared, undefined];
    if (this.#kept) this.#kept.text = text;
    if (!text) this.app.timeline.jump(0);
    this.app.changes.notify();
  }

  async #check(): Promise<void> {
    const text = this.#text;
    const checked = await this.app.engine.callFull((api) => api.check(text));
    if (!this.isOn || text !== this.#text) return;
    this.#checked = checked;
    this.app.timeline.jump(checked.shown ?? 0);
  }
}

/** Begins a practice, by default on the scene that is on show. */
export function start(
  app: AppState,
  practice: Practice,
  step: number,
  scene: Scene = app.scene,
): Promise<void> {
  const { family } =
    app.catalogue.algorithms.find(({ id }) => id === scene.settings.searches[0]?.algorithm) ?? {};
  if (practice === "table" || practice === "boxes" || family === TABULAR)
    return new Filling(app, scene, practice === "boxes").begin();
  if (practice === "answer") return new Answering(app, scene).begin();
  const predicting = new Predicting(app, scene);
  return Object.assign(predicting, { hasNumbers: practice === "numbers" }).begin(step);
}

export function practise(
  app: AppState,
  { scene, view, file, notes }: GuidedOpening,
): Promise<void> {
  const { tab, step } = view ?? FIRST_VIEW;
  const begun = start(app, PRACTICES.find((id) => id === tab) ?? "predict", step, scene);
  if (file && app.scene === scene) app.linker.nameFile(file);
  app.messages.tellNotes(notes);
  return begun;
}
