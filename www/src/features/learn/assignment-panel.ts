/** An assignment as a student does it: their number, each part, and the text to hand in. Nothing here says what is right. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Copy } from "lucide";
import type {
  Ask,
  Assignment,
  Paper,
  PaperPart,
  PaperQuestion,
  Reply,
} from "../../../generated/practice";
import { fingerprint } from "../../base/fingerprint";
import { StoredText } from "../../base/stored-text";
import type { Engine } from "../../engine/engine";
import { FIRST_VIEW } from "../../engine/types";
import type { AppState } from "../../state/app-state";
import type { GuidedOpening } from "../../state/source";
import { boardRole } from "../../ui/layouts/app-layout";
import { addStyles } from "../../ui/panels/dialog";
import { segments } from "../../ui/panels/segments";
import { icon, onInput } from "../../ui/panels/widgets";
import css from "./assignment-panel.css?inline";
import { Derived } from "./derived";
import { type Content, GuidedPanel } from "./guided-panel";
import { homeworkGraph } from "./homework-graph";
import { ruleList, withTapped } from "./practising";
import { QuestionGuide } from "./question-guide";
import { tableFields } from "./table-form";

const NO_REPLY: Reply = {
  order: "",
  path: "",
  cost: "",
  table: "",
  admissible: "",
  consistent: "",
};
/** It is behind the panel until there is a number. */
const NO_MAP = JSON.stringify({
  wayfront: 1,
  graph: { edges: [], at: { S: [0, 0], G: [400, 0] } },
});
const FIGURE_LABEL = "The map. “The map in words” gives all of it.";
const NOT_SECURE =
  "This is not a secure exam: the page works on your device, and sends nothing anywhere.";

/** One student's questions, and their answers so far. */
interface Work {
  student: string;
  paper: Paper;
  /** The answers, as JSON. Two tabs share it. */
  draft: StoredText;
}

/** The text to hand in, and for each part what cannot be read in its answers. */
interface Reading {
  text: string;
  faults: Partial<Record<Ask, string>>[];
}

function repliesOf({ paper, draft }: Work): Reply[] {
  let stored: Partial<Reply>[] = [];
  try {
    stored = JSON.parse(draft.text);
  } catch {
    // There is no draft yet.
  }
  return paper.parts.map((_, index) => ({ ...NO_REPLY, ...stored[index] }));
}

class AssignmentPanel extends GuidedPanel {
  readonly view = FIRST_VIEW;
  readonly title: string;
  protected override readonly hasShare = false;
  #work: Work | undefined;
  /** One past the last part is the handing in. */
  #part = 0;
  #typedNumber = "";
  /** A tap on a grid adds to this answer. */
  #tapped: Ask | undefined;
  #copied = "";
  readonly #guide = new QuestionGuide(this.app);
  readonly #number: StoredText;
  readonly #reading = new Derived<Reading>(() => this.app.changes.notify());

  constructor(
    app: AppState,
    private readonly assignment: Assignment,
    private readonly packed: string,
  ) {
    super(app);
    addStyles(app.root, css);
    this.title = assignment.exercise.title || "Assignment";
    this.#number = new StoredText(`wayfront-student-${fingerprint(packed)}`);
    this.#typedNumber = assignment.student || this.#number.text;
  }

  override get isAsking(): boolean {
    return true;
  }

  protected get place(): unknown {
    return this.#work ? this.#part : "number";
  }

  async pack(): Promise<string> {
    return this.packed;
  }

  async move(): Promise<void> {}

  /** Opens the map of the number that is known, or else asks for one. */
  async begin(made?: Paper): Promise<void> {
    const [{ app }, student] = [this, this.#typedNumber.trim()];
    if (student) {
      const paper =
        made ?? (await app.engine.callFull((api) => api.paper({ ...this.assignment, student })));
      const { scene } = await app.engine.callFull((api) => api.read(paper.scene));
      if (!this.isOn) return;
      this.#work = {
        student,
        paper,
        draft: new StoredText(`wayfront-answers-${paper.key}`),
      };
      if (!this.assignment.student) this.#number.text = student;
      this.show(scene);
      app.timeline.jump(0);
      this.#turnTo(0);
    }
    await app.frames.reach(0);
  }

  protected override async pick(): Promise<void> {
    const [work, part] = [this.#work, this.#work?.paper.parts[this.#part]];
    const ask =
      this.#tapped ?? part?.questions.find((question) => /^(order|path)$/.test(question.ask))?.ask;
    const text = work && ask && withTapped(this.app, repliesOf(work)[this.#part]?.[ask] ?? "");
    if (text) this.#answer(work, ask, text);
  }

  protected content(): Content {
    const work = this.#work;
    if (!work) return this.#asking();
    const { parts } = work.paper;
    const [part, reading] = [parts[this.#part], this.#read(work)];
    const names = [...parts.map(({ subject }) => subject), "Hand in"].map(
      (name, index): [string, string] => [String(index), name],
    );
    const body = html`${segments("Parts", String(this.#part), names, (index) => this.#turnTo(Number(index)))}
    ${part ? this.#questions(work, part, reading.value?.faults[this.#part]) : this.#handingIn(work, reading)}
    ${work.draft.isSaved ? nothing : html`<p class="doubt">This browser does not keep your answers, so do not reload the page.</p>`}`;
    const change = (): void => {
      [this.#work, this.#number.text] = [undefined, ""];
      this.app.changes.notify();
    };
    const copy = html`<button
      class="main"
      ?disabled=${!reading.isReady}
      @click=${() => this.#copy(reading.value?.text ?? "")}
    >
      ${icon(Copy)}Copy
    </button>`;
    return {
      standing: work.student,
      body,
      buttons: [
        this.assignment.student
          ? html`<span></span>`
          : html`<button @click=${change}>Change number</button>`,
        part ? this.#onward(work, part) : copy,
      ],
      isWide: parts.some(({ table }) => table),
      isMapless: !part,
      figure:
        part && work.paper.figure ? this.#figure(work.paper.figure, work.paper.hasH) : undefined,
    };
  }

  /** The printed figure would be too small on a phone, so a graph is laid out again. */
  #figure(printed: string, hasH: boolean): TemplateResult {
    const { app } = this;
    const [sketch, { width, height }] = [app.frames.latest?.report.sketch, app.viewport.camera];
    const picture = app.kind.isDiagram
      ? sketch && homeworkGraph(sketch, hasH, [width, height], FIGURE_LABEL)
      : html`<img alt=${FIGURE_LABEL} src="data:image/svg+xml,${encodeURIComponent(printed)}" />`;
    return html`<div class="figure" role=${boardRole(app)} aria-label="Map" tabindex="0">
      ${picture}
    </div>`;
  }

  #onward(work: Work, { questions }: PaperPart): TemplateResult {
    const reply = repliesOf(work)[this.#part];
    const isLast = this.#part + 1 === work.paper.parts.length;
    return this.#guide.button(
      questions.map(({ ask }) => !reply?.[ask].trim()),
      [isLast ? "Hand in" : "Next part", () => this.#turnTo(this.#part + 1)],
    );
  }

  #asking(): Content {
    // A sandboxed frame may not submit a form.
    const submit = (): void => {
      if (this.#typedNumber.trim()) this.app.messages.attempt(this.begin());
      else this.app.root.querySelector<HTMLElement>(".question input")?.focus();
    };
    const body = html`<h2 class="prompt">Each student has a map of their own.</h2>
      <form @submit=${(event: Event) => event.preventDefault()}>
        <label class="question">
          <b>Your student number</b>
          <input
            @keydown=${({ key }: KeyboardEvent) => key === "Enter" && submit()}
            maxlength="100"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            .value=${live(this.#typedNumber)}
            @input=${onInput((text) => (this.#typedNumber = text))}
          />
        </label>
      </form>
      <p>
        Type it as your course has it. If you have no number, type your university email address.
      </p>
      <p class="hint">${NOT_SECURE}</p>`;
    return {
      standing: nothing,
      body,
      buttons: html`<span></span><button class="main" @click=${submit}>Show my map</button>`,
      isMapless: true,
    };
  }

  #questions(
    work: Work,
    { name, rules, questions, table }: PaperPart,
    faults: Reading["faults"][number] = {},
  ): TemplateResult {
    const typed = (ask: Ask): string => repliesOf(work)[this.#part]?.[ask] ?? "";
    const field = ({ ask, label }: PaperQuestion): unknown => {
      const use = (text: string): void => this.#answer(work, ask, text);
      if (ask === "table")
        return html`<div class="exam filled">
          ${tableFields(this.app, table ? [table] : [], () => typed(ask), use)}
        </div>`;
      if (ask === "admissible" || ask === "consistent")
        return segments(
          label,
          typed(ask),
          [
            ["yes", "Yes"],
            ["no", "No"],
          ],
          use,
        );
      return html`<input
        aria-label=${label}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        placeholder=${ask === "cost" ? "A number" : this.app.scene.map.puzzle ? (ask === "path" ? "up, left, …" : "123/4_5/678, …") : work.paper.figure ? "S, …" : "Type cells, or tap them"}
        .value=${live(typed(ask))}
        @input=${onInput(use)}
        @focus=${() => ask !== "cost" && (this.#tapped = ask)}
      />`;
    };
    const question = (asked: PaperQuestion, index: number): TemplateResult =>
      html`<div class="question" @focusin=${() => this.#guide.reach(index)}>
        <p><b>${asked.label}</b> <small>${asked.worth}</small></p>
        <p class="hint">${asked.instruction}</p>
        ${field(asked)}
        <p class="doubt" role="status">${faults[asked.ask]}</p>
      </div>`;
    return html`<h2 class="prompt part" tabindex="-1">${name}</h2>
      <details class="rules" ?open=${this.#guide.hasRoom}>
        <summary @click=${() => this.#guide.noteRules()}>Read the rules before you answer</summary>
        ${ruleList(rules)}
      </details>
      ${questions.map(question)}
      <details>
        <summary>The map in words</summary>
        ${work.paper.mapInWords.map((line) => html`<p>${line}</p>`)}
      </details>`;
  }

  #handingIn(work: Work, { value, fault, isReady }: Derived<Reading>): TemplateResult {
    const replies = repliesOf(work);
    const doubts = work.paper.parts.map(({ name, questions }, index) => {
      const empty = questions.filter(({ ask }) => !replies[index]?.[ask].trim());
      const missing =
        empty.length > 0
          ? `You have not answered: ${empty.map(({ label }) => label).join("; ")}`
          : "";
      const lines = [
        ...Object.values(value?.faults[index] ?? {}),
        missing.replace(/[^?]$/, "$&."),
      ].filter(Boolean);
      return lines.length > 0
        ? html`<p class="doubt"><b>${name}.</b> ${lines.join(" ")}</p>`
        : nothing;
    });
    return html`<h2 class="prompt" tabindex="-1">Hand in this text</h2>
      ${doubts} ${fault ? html`<p class="doubt">${fault}</p>` : nothing}
      <p>
        Copy all of it, and paste it where your lecturer asks for it.
        <b>Nothing is handed in until you do.</b>
      </p>
      <textarea
        class="hand-in"
        readonly
        rows="4"
        aria-label="Hand-in text"
        .value=${isReady ? (value?.text ?? "") : ""}
      ></textarea>
      <p role="status">${this.#copied}</p>
      <p class="hint">
        It holds your answers, and the number ${work.student}. If you change an answer, hand in the
        new text. ${NOT_SECURE}
      </p>`;
  }

  #read(work: Work): Derived<Reading> {
    const { student, paper, draft } = work;
    return this.#reading.of([work, draft.text], () =>
      this.app.engine.callFull(async (api) => {
        const replies = repliesOf(work);
        const faultsOf = async (
          { questions, scene }: PaperPart,
          index: number,
        ): Promise<Reading["faults"][number]> => {
          const found = questions.map(async ({ ask }) => [
            ask,
            await api.unreadable(scene, ask, replies[index]?.[ask] ?? ""),
          ]);
          return Object.fromEntries(await Promise.all(found));
        };
        const faults = await Promise.all(paper.parts.map(faultsOf));
        return { faults, text: await api.handIn({ ...this.assignment, student }, replies) };
      }),
    );
  }

  #answer(work: Work, ask: Ask, text: string): void {
    const replies = repliesOf(work).map((reply, index) =>
      index === this.#part ? { ...reply, [ask]: text } : reply,
    );
    work.draft.text = JSON.stringify(replies);
    this.app.changes.notify();
  }

  #turnTo(part: number): void {
    [this.#part, this.#tapped, this.#copied] = [part, undefined, ""];
    this.#guide.turnTo(part);
    this.app.changes.notify();
  }

  #copy(text: string): void {
    const tell = (line: string): void => {
      this.#copied = line;
      this.app.changes.notify();
    };
    this.app.root.querySelector<HTMLTextAreaElement>(".hand-in")?.select();
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(
        () => tell("The text is copied."),
        () => tell("The text is selected. Press Ctrl+C, or ⌘C, to copy it."),
      );
  }
}

/** Shows the lecturer what a student will see. */
export async function tryAssignment(
  app: AppState,
  assignment: Assignment,
  paper: Paper,
): Promise<void> {
  const packed = await app.engine.callFull((api) => api.packAssignment(assignment));
  await new AssignmentPanel(app, assignment, packed).begin(paper);
}

/** From the text of its file. */
export async function openAssignment(engine: Engine, text: string): Promise<GuidedOpening> {
  const assignment = await engine.callFull((api) => api.readAssignment(text));
  const packed = await engine.callFull((api) => api.packAssignment(assignment));
  const { scene } = await engine.callFull((api) => api.read(NO_MAP));
  return { scene, notes: [], begin: (app) => new AssignmentPanel(app, assignment, packed).begin() };
}
