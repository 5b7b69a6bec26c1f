/** Practice in which the student fills in the table of an exam, or the label boxes. */

import { html, nothing } from "lit";
import type { LinkView } from "../../../generated/link";
import type { TableMark } from "../../../generated/practice";
import type { ExamTable, TableKind } from "../../../generated/types";
import { fingerprint } from "../../base/fingerprint";
import { StoredText } from "../../base/stored-text";
import { FIRST_VIEW, type Scene } from "../../engine/types";
import type { AppState } from "../../state/app-state";
import { sentence } from "../../ui/panels/widgets";
import type { Content } from "./guided-panel";
import { PRIVATE, Practising } from "./practising";
import { feedback } from "./quiz-panel";
import { placeName, tableFields, typedRows } from "./table-form";

const INSTRUCTIONS: Record<TableKind, string> = {
  distances:
    "Type a distance and then its predecessor, such as 4 S. For ∞, type inf. An entry that does not change may stay empty.",
  boxes: "Type the working values in the order in which they are found, such as 12, 11.",
  matrix:
    "Fill in the matrix after each pivot. For ∞, type inf. An entry that does not change may stay empty.",
  times: "The first time is 1. A root has no predecessor.",
};

export class Filling extends Practising {
  protected readonly place = "";
  #tables: ExamTable[] = [];
  #refusal = "";
  /** It is kept for the next visit to the same question. */
  #text = "";
  #kept: StoredText | undefined;
  /** What Clear took away, until something else is typed. */
  #cleared = "";
  #mark: TableMark | undefined;

  constructor(
    app: AppState,
    scene: Scene,
    private readonly wantsBoxes: boolean,
  ) {
    super(app, scene);
  }

  get view(): LinkView {
    return { ...FIRST_VIEW, tab: this.wantsBoxes ? "boxes" : "table" };
  }

  override get isAsking(): boolean {
    return !this.#mark;
  }

  override async begin(): Promise<void> {
    const [{ app, wantsBoxes }, { scene }] = [this, this.app];
    const begun = super.begin(0);
    const packed = await app.engine.callFull((api) => api.packScene(scene));
    this.#kept = new StoredText(`wayfront-${this.view.tab}-${fingerprint(packed)}`);
    this.#text = this.#kept.text;
    await begun;
    await app.frames.reach(Infinity);
    try {
      this.#tables = await app.engine.callFull((api) => api.tableQuestion(wantsBoxes));
    } catch (error) {
      this.#refusal = error instanceof Error ? error.message : String(error);
    }
    app.changes.notify();
  }

  async move(): Promise<void> {}

  protected content(): Content {
    const [[first], { app }] = [this.#tables, this];
    if (!first)
      return { standing: this.search, body: html`<p>${this.#refusal}</p>`, buttons: nothing };
    const check = (event: Event): void => {
      event.preventDefault();
      app.messages.attempt(this.#check());
    };
    const body = html`<h2 class="prompt">Fill in the ${this.wantsBoxes ? "boxes" : "table"}.</h2>
      <p class="hint">${INSTRUCTIONS[first.kind]}</p>
      <form id="table" class="exam filled" @submit=${check}>
        ${tableFields(
          app,
          this.#tables,
          () => this.#text,
          (text) => this.#replace(text),
          this.#mark?.place,
        )}
      </form>
      <div class="told" aria-live="polite">${this.#verdict()}</div>
      ${this.ruleList}
      <p class="hint">${PRIVATE}</p>`;
    const buttons = html`<button
        class="plain"
        ?disabled=${!this.#text.trim() && !this.#cleared}
        @click=${() => this.#replace(this.#cleared, this.#text)}
      >
        ${this.#cleared ? "Undo" : "Clear"}
      </button>
      <button class="main" form="table">Check</button>`;
    return { standing: this.search, body, buttons, isWide: true };
  }

  #verdict(): unknown {
    const mark = this.#mark;
    if (!mark) return nothing;
    if (!mark.place) return feedback(true, html`<b>Right,</b> in every entry.`);
    return feedback(
      false,
      html`<b>${placeName(this.#tables, mark.place)}.</b> ${sentence(this.app, mark.cause)}`,
    );
  }

  /** The map stays where the last check left it, to work on from. */
  #replace(text: string, cleared: string = ""): void {
    [this.#text, this.#cleared, this.#mark] = [text, text ? "" : cleared, undefined];
    if (this.#kept) this.#kept.text = text;
    if (!text) this.app.timeline.jump(0);
    this.app.changes.notify();
  }

  async #check(): Promise<void> {
    const [text, rows] = [this.#text, typedRows(this.#text)];
    const mark = await this.app.engine.callFull((api) => api.markTable(this.wantsBoxes, rows));
    if (!this.isOn || text !== this.#text) return;
    this.#mark = mark;
    this.app.timeline.jump(mark.shown);
  }
}
