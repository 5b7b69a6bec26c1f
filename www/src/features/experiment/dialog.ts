/** What a heuristic is worth: the table and the plots of a comparison over many boards. */

import { type TemplateResult, html, nothing, render } from "lit";
import { Download, X } from "lucide";
import type { ExperimentView } from "../../../generated/types";
import { describe, download } from "../../base/files";
import { Engine, WorkerLost } from "../../engine/engine";
import type { AppState } from "../../state/app-state";
import { mountDialog } from "../../ui/panels/dialog";
import { forPage } from "../../ui/panels/tabbed-dialog";
import { count, icon } from "../../ui/panels/widgets";
import css from "./experiment.css?inline";
import { plots } from "./plots";

const TITLE = "Compare on many boards";

interface Plan {
  boards: number;
  deepest?: number;
  seed: number;
}

function table({ names, rows }: ExperimentView): TemplateResult {
  const heads = names.map(
    (name, index) => html`<th scope="col" class="lane-${index}">${name}</th>`,
  );
  const row = ([depth, figures]: ExperimentView["rows"][number]): TemplateResult =>
    html`<tr>
      <th scope="row">${depth}</th>
      ${figures.map((each) => html`<td>${each ? count(Math.round(each[0])) : "–"}</td>`)}
      ${figures.map((each) => html`<td>${each?.[1].toFixed(2) ?? "–"}</td>`)}
    </tr>`;
  return html`<div class="figures" tabindex="0" role="group" aria-label="Table">
    <table>
      <thead>
        <tr>
          <th scope="col" rowspan="2">Depth</th>
          <th scope="colgroup" colspan=${names.length}>Nodes generated</th>
          <th scope="colgroup" colspan=${names.length}>Effective branching factor b*</th>
        </tr>
        <tr>
          ${heads}${heads}
        </tr>
      </thead>
      <tbody>
        ${rows.map(row)}
      </tbody>
    </table>
  </div>`;
}

class ExperimentDialog {
  #plan: Plan = { boards: 100, seed: 1 };
  #view: ExperimentView | undefined;
  #error = "";
  /** Present while the comparison runs. */
  #engine: Engine | undefined;

  constructor(
    private readonly app: AppState,
    private readonly dialog: HTMLDialogElement,
  ) {}

  /** It has a worker of its own, so that it holds up no picture, and can be stopped at once. */
  async run(): Promise<void> {
    this.stop();
    const engine = (this.#engine = new Engine());
    [this.#view, this.#error] = [undefined, ""];
    this.#draw();
    try {
      const file = await this.app.engine.write(this.app.scene);
      if (engine === this.#engine)
        await engine.callFull((api) => api.beginExperiment(file, this.#plan));
      while (engine === this.#engine) {
        const view = (this.#view = await engine.callFull((api) => api.advanceExperiment()));
        if (view.progress[0] === view.progress[1]) break;
        this.#draw();
      }
    } catch (error) {
      if (engine === this.#engine || !WorkerLost.is(error)) this.#error = forPage(describe(error));
    }
    if (engine === this.#engine) this.stop();
  }

  stop(): void {
    this.#engine?.stop();
    this.#engine = undefined;
    this.#draw();
  }

  #submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!(event.target instanceof HTMLFormElement)) return;
    const data = new FormData(event.target);
    const read = (name: string): number => Number(data.get(name));
    this.#plan = {
      boards: read("boards"),
      deepest: read("deepest") || undefined,
      seed: read("seed"),
    };
    void this.run();
  }

  #save({ table: rows }: ExperimentView): void {
    const text = rows.map((cells) => `${cells.map((cell) => `"${cell}"`).join(",")}\r\n`).join("");
    download(
      `${this.app.scene.settings.title} on many boards`,
      ".csv",
      new Blob(["\ufeff", text], { type: "text/csv" }),
    );
  }

  #controls(): TemplateResult {
    const [view, { boards, seed }] = [this.#view, this.#plan];
    const [done = 0, all = 1] = view?.progress ?? [];
    const running = html`<label
        ><progress max=${all} .value=${done}></progress>${count(done)} of ${count(all)}
        boards</label
      >
      <button type="button" class="plain" @click=${() => this.stop()}>Cancel</button>`;
    const save = view?.rows.length
      ? html`<button type="button" class="plain" @click=${() => this.#save(view)}>
          ${icon(Download)}Save the table
        </button>`
      : nothing;
    return html`<form class="plan" @submit=${(event: SubmitEvent) => this.#submit(event)}>
      <label
        >Boards at each depth<input
          type="number"
          name="boards"
          required
          min="1"
          max="1000"
          value=${boards}
      /></label>
      <label
        >Up to depth<input
          type="number"
          name="deepest"
          min="2"
          max="40"
          placeholder=${all > 1 ? (2 * all) / boards : ""}
      /></label>
      <label
        >Seed<input type="number" name="seed" required min="0" max=${2 ** 32 - 1} value=${seed}
      /></label>
      <button class="plain">Run again</button>${this.#engine ? running : save}
    </form>`;
  }

  #draw(): void {
    const view = this.#view;
    render(
      html`<form method="dialog">
          <h2>${TITLE}</h2>
          <button aria-label="Close">${icon(X)}</button>
        </form>
        ${this.#controls()}
        ${this.#error ? html`<p class="error" role="alert">${this.#error}.</p>` : nothing}
        ${
          view
            ? html`${plots(view)}${table(view)}
                <p class="method">${view.method}</p>`
            : nothing
        }`,
      this.dialog,
    );
  }
}

export function showExperiment(app: AppState): void {
  const dialog = mountDialog(app.root, css, "experiment", TITLE);
  const experiment = new ExperimentDialog(app, dialog);
  app.timeline.pause();
  dialog.addEventListener("close", () => experiment.stop(), { once: true });
  void experiment.run();
  dialog.showModal();
}
