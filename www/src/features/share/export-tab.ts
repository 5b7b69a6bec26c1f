/** A button for each kind of file. */

import { type TemplateResult, html, nothing } from "lit";
import { Download } from "lucide";
import { download } from "../../base/files";
import { hiddenStops } from "../../state/stops";
import { count, icon } from "../../ui/panels/widgets";
import { type Exporter, FIGURES, OTHERS, PICTURES, TABLES, examFiles, mapFiles } from "./exporters";
import { ticks, warning } from "./fields";
import type { Sharing } from "./sharing";

async function run(sharing: Sharing, { ending, make, canBeBlank }: Exporter): Promise<void> {
  const content = await sharing.run("Making the file…", (job) => make(sharing, job));
  if (!content) return;
  const isBlank =
    sharing.look.has("blank") &&
    (canBeBlank || [...FIGURES, ...TABLES].some((each) => each.make === make));
  download(sharing.title, (isBlank ? "-blank" : "") + ending, content);
  sharing.tell("The file is saved.");
}

export function exportTab(sharing: Sharing): TemplateResult {
  const { tabs, searches } = sharing.app;
  const step = count(sharing.app.frames.latest?.report.state.step ?? 0);
  const button = (exporter: Exporter): TemplateResult =>
    html`<button
      class="item"
      data-once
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
  const [, hidden] = hiddenStops(sharing.app) ?? [];
  return html`${hidden ? warning(hidden) : nothing}
    <div class="exports">
      ${group("Slides that take no iframe", PICTURES)}
      ${group("Figures", sharing.app.viewport.world ? [] : FIGURES)}
      ${group("Table of the exam", tabs.hasTable ? examFiles("distances") : [])}
      ${group("Label boxes", searches.rule("boxes") === "true" ? examFiles("boxes") : [])}
      ${group("Trace table", searches.isTabular && tabs.hasTable ? [] : TABLES)}
      ${group("The map", mapFiles(sharing.app.scene.map))} ${group("Offline", OTHERS)}
      ${ticks(sharing, "For exam papers: figures and tables", sharing.look, [
        ["blank", "Blank question, without the solution"],
        ["grey", "Greyscale"],
        ["partial", `End the table at step ${step}`],
      ])}
      ${sharing.app.scene.settings.stops.length === 0 ? hint : nothing}
    </div>`;
}
