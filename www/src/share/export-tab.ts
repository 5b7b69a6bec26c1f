/** A button for each kind of file. */

import { type TemplateResult, html, nothing } from "lit";
import { Download } from "lucide";
import { download } from "../model/files";
import { count, icon } from "../panels/parts";
import { type Exporter, FIGURES, OTHERS, PICTURES, TABLES, mapFiles } from "./exporters";
import { ticks } from "./fields";
import type { Sharing } from "./sharing";

async function run(sharing: Sharing, { ending, make }: Exporter): Promise<void> {
  const job = (sharing.job = new AbortController());
  sharing.tell("Making the file…");
  try {
    const content = await make(sharing, job.signal);
    if (job.signal.aborted) return;
    const suffix =
      sharing.look.has("blank") && [...FIGURES, ...TABLES].some((each) => each.make === make)
        ? "-blank"
        : "";
    download(sharing.title, suffix + ending, content);
    sharing.outcome = { text: "The file is saved." };
  } catch (error) {
    if (!job.signal.aborted) throw error;
  } finally {
    if (sharing.job === job) sharing.job = undefined;
    sharing.redraw();
  }
}

export function exportTab(sharing: Sharing): TemplateResult {
  const step = count(sharing.bench.frames.latest?.report.state.step ?? 0);
  const button = (exporter: Exporter): TemplateResult =>
    html`<button
      class="item"
      aria-disabled=${sharing.job !== undefined}
      @click=${() => sharing.job ?? sharing.attempt(run(sharing, exporter))}
    >
      ${icon(Download)}<span>${exporter.name}</span
      ><small>${exporter.summary.replace("{step}", step)}</small>
    </button>`;
  const group = (title: string, exporters: Exporter[]): unknown =>
    exporters.length === 0
      ? nothing
      : html`<section>
          <h3>${title}</h3>
          ${exporters.map(button)}
        </section>`;
  const hint = html`<p class="hint">
    This scene has no stops, so slides show every step, or ten strides of a long search. Press K on
    the steps that you want to show.
  </p>`;
  return html`<div class="exports">
    ${group("Slides that take no iframe", PICTURES)}
    ${group("Figures", sharing.bench.world ? [] : FIGURES)} ${group("Trace table", TABLES)}
    ${group("The map", mapFiles(sharing.bench.scene.map))} ${group("Offline", OTHERS)}
    ${ticks(sharing, "For exam papers: figures and tables", sharing.look, [
      ["blank", "Blank question, without the solution"],
      ["grey", "Greyscale"],
      ["partial", `End the table at step ${step}`],
    ])}
    ${sharing.bench.scene.settings.stops.length === 0 ? hint : nothing}
  </div>`;
}
