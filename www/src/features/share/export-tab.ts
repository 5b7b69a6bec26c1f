/** A button for each kind of file. */

import { type TemplateResult, html, nothing } from "lit";
import { Download } from "lucide";
import type { Beside } from "../../../generated/export";
import { download } from "../../base/files";
import { hiddenStops } from "../../state/stops";
import { segments } from "../../ui/panels/segments";
import { count, icon } from "../../ui/panels/widgets";
import {
  type Exporter,
  FIGURES,
  OTHERS,
  PICTURES,
  TABLES,
  examFiles,
  mapFiles,
  slideFiles,
} from "./exporters";
import { ticks, warning } from "./fields";
import type { Sharing } from "./sharing";

async function run(sharing: Sharing, { ending, make, canBeBlank }: Exporter): Promise<void> {
  sharing.warnings = [];
  const content = await sharing.run("Making the file…", (job) => make(sharing, job));
  if (!content) return;
  const isBlank =
    sharing.look.has("blank") &&
    (canBeBlank || [...FIGURES, ...TABLES].some((each) => each.make === make));
  download(sharing.title, (isBlank ? "-blank" : "") + ending, content);
  sharing.tell(["The file is saved.", ...sharing.warnings].join(" "));
}

function besideChoice(sharing: Sharing): TemplateResult {
  const { lesson, app } = sharing;
  const names: [Beside | "none", string][] = [
    ["none", lesson ? "As in the lesson" : "Nothing"],
    ["frontier", "Frontier"],
    ["tree", "Tree"],
  ];
  if (lesson || app.tabs.hasTable || sharing.beside === "table") names.push(["table", "Table"]);
  return html`<div class="beside">
    Beside the map, on slides and in pictures
    ${segments("Beside the map", sharing.beside ?? "none", names, (id) =>
      sharing.change(() => (sharing.beside = id === "none" ? undefined : id)),
    )}
  </div>`;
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
      ${group(sharing.lesson ? "Slides of the whole lesson" : "Slides", slideFiles(sharing))}
      ${group("Pictures", PICTURES)} ${group("Figures", sharing.app.viewport.world ? [] : FIGURES)}
      ${besideChoice(sharing)}
      ${group("Table of the exam", tabs.hasTable ? examFiles("distances") : [])}
      ${group("Label boxes", searches.rule("boxes") === "true" ? examFiles("boxes") : [])}
      ${group("Trace table", searches.isTabular && tabs.hasTable ? [] : TABLES)}
      ${group("The map", mapFiles(sharing.app.scene.map))} ${group("Offline", OTHERS)}
      ${ticks(sharing, "For exam papers: figures and tables", sharing.look, [
        ["blank", "Blank question, without the solution"],
        ["grey", "Greyscale"],
        ["partial", `End the table at step ${step}`],
      ])}
      ${sharing.app.scene.settings.stops.length === 0 && !sharing.lesson ? hint : nothing}
    </div>`;
}
