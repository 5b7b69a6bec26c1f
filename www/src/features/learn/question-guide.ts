/** The main button of an assignment's part. It leads through the rules and the empty questions, since a small screen shows only one or two. */

import { type TemplateResult, html } from "lit";
import type { AppState } from "../../state/app-state";

const ROOMY = { width: 900, height: 680 };

export class QuestionGuide {
  /** On a small screen the rules begin folded, or they would push the questions out of sight. */
  readonly hasRoom: boolean;
  #part = 0;
  /** The questions of this part that have had the focus. */
  readonly #reached = new Set<number>();
  /** The parts whose rules were on show. */
  readonly #rulesShown = new Set<number>();

  constructor(private readonly app: Pick<AppState, "changes" | "root">) {
    this.hasRoom = app.root.clientWidth >= ROOMY.width && app.root.clientHeight >= ROOMY.height;
  }

  turnTo(part: number): void {
    this.#part = part;
    this.#reached.clear();
  }

  noteRules(): void {
    this.#rulesShown.add(this.#part);
    this.app.changes.notify();
  }

  reach(question: number): void {
    this.#reached.add(question);
    this.app.changes.notify();
  }

  /** `areEmpty` has an entry for each question. When none is left to go to, the button is `leave`. */
  button(areEmpty: boolean[], leave: [name: string, act: () => void]): TemplateResult {
    const [name, act] = this.#next(areEmpty) ?? leave;
    return html`<button class="main" @click=${act}>${name}</button>`;
  }

  #next(areEmpty: boolean[]): [name: string, act: () => void] | undefined {
    const open = areEmpty.findIndex((isEmpty, index) => isEmpty && !this.#reached.has(index));
    if (open < 0) return undefined;
    if (this.#reached.size > 0) return ["Next question", () => this.#goTo(open)];
    // A student who only follows this button must still see how ties are broken.
    return this.hasRoom || this.#rulesShown.has(this.#part)
      ? ["Answer", () => this.#goTo(open)]
      : ["Show the rules", () => this.#showRules()];
  }

  #showRules(): void {
    const rules = this.app.root.querySelector("details.rules");
    rules?.toggleAttribute("open", true);
    rules?.scrollIntoView({ block: "start" });
    this.noteRules();
  }

  #goTo(index: number): void {
    const question = this.app.root.querySelectorAll(".question")[index];
    if (!question) return;
    question.querySelector<HTMLElement>("input, button")?.focus({ preventScroll: true });
    const [lines, { top }] = [question.parentElement, question.getBoundingClientRect()];
    lines?.scrollBy(0, top - lines.getBoundingClientRect().top - 8);
  }
}
