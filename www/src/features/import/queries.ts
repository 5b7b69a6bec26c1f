/** The tab of a map's queries: each published optimum beside ours. A row sets the start and the goal. */

import { type TemplateResult, html, nothing } from "lit";
import { ChevronLeft, ChevronRight } from "lucide";
import { type AnyMap, cellOf, hasCells } from "../../engine/types";
import type { AppState } from "../../state/app-state";
import { count, iconButton } from "../../ui/panels/widgets";
import { voxelOf } from "../../state/world/plane";
import type { Importer } from "./importer";

type State = Pick<AppState, "changes" | "editor" | "messages" | "scene" | "tabs" | "viewport">;

const PAGE = 50;

export class Queries {
  #answers: [cost: number, agrees: boolean][] = [];
  #page = 0;
  readonly #total: number;
  /** The editor's, while the cells are as they were opened. */
  readonly #revision: number;

  /** `importer` has read them, and answers them in turn. */
  constructor(
    private readonly app: State,
    readonly map: AnyMap,
    private readonly numbers: Float64Array,
    private readonly importer: Importer,
  ) {
    [this.#total, this.#revision] = [numbers.length / 3, app.editor.revision];
    app.messages.attempt(this.#solve().finally(() => this.stop()));
  }

  stop(): void {
    this.importer.stop();
  }

  tab(): TemplateResult {
    const [first, answered] = [this.#page * PAGE, this.#answers.length];
    const shown = Array.from(
      { length: Math.min(PAGE, this.#total - first) },
      (_, index) => first + index,
    );
    const turn = (by: number) => (): void => {
      const pages = Math.ceil(this.#total / PAGE);
      this.#page = (this.#page + by + pages) % pages;
      this.app.changes.notify();
    };
    const agreeing = this.#answers.filter(([, agrees]) => agrees).length;
    const pager = html`<div class="pager">
      ${iconButton("Earlier queries", "", ChevronLeft, turn(-1))}${count(first + 1)}–${count(first + shown.length)}
      of ${count(this.#total)}${iconButton("Later queries", "", ChevronRight, turn(1))}
    </div>`;
    return html`<p class="key">
        A* agrees with the published optimum in
        <b>${count(agreeing)} of ${count(answered)}</b
        >${answered < this.#total ? " so far" : ""}${this.app.editor.revision === this.#revision ? "" : ", on the map as it was opened"}.
      </p>
      <div class="rows">
        <table>
          <thead>
            <tr>
              <th>Start → goal</th>
              <th>Published</th>
              <th>Ours</th>
            </tr>
          </thead>
          <tbody>
            ${shown.map((index) => this.#row(index))}
          </tbody>
        </table>
      </div>
      ${this.#total > PAGE ? pager : nothing}`;
  }

  #name(node: number): string {
    const { map } = this;
    return String(hasCells(map) ? cellOf(map, node) : map.world && voxelOf(map.world.size, node));
  }

  #row(index: number): TemplateResult {
    const [start = 0, goal = 0, published = 0] = this.numbers.subarray(3 * index);
    const [{ editor, scene }, [cost, agrees] = []] = [this.app, this.#answers[index]];
    const isAsked = scene.settings.start === start && scene.settings.goal === goal;
    const ours = cost === undefined ? "…" : cost === Infinity ? "no path" : cost.toFixed(2);
    return html`<tr
      aria-current=${isAsked || nothing}
      @click=${() => {
        this.app.viewport.world?.reveal(start);
        editor.configure({ start, goal, hasGoal: true, otherGoals: [] });
      }}
    >
      <td>
        <button>${[start, goal].map((end) => this.#name(end)).join(" → ")}</button>
      </td>
      <td>${published.toFixed(2)}</td>
      <td class=${agrees === false ? "differs" : ""}>
        ${ours}${cost === undefined ? "" : agrees ? " ✓" : " ✗"}
      </td>
    </tr>`;
  }

  async #solve(): Promise<void> {
    while (this.#answers.length < this.#total) {
      this.#answers.push(...(await this.importer.call((api) => api.solve(this.#answers.length))));
      if (this.app.tabs.shown === "queries") this.app.changes.notify();
    }
  }
}
