/** A view in someone else's page, or in present mode: the map, its words, and what the author chose. */

import { type TemplateResult, html, nothing } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { guard } from "lit/directives/guard.js";
import { ChevronLeft, ChevronRight, ExternalLink, Fullscreen, Minimize } from "lucide";
import { type Control, type PanelName, siteOf } from "../model/options";
import { longestCaption, moveByStop, stopHere } from "../model/stops";
import type { Workbench } from "../model/workbench";
import { choices } from "../panels/header";
import { legend } from "../panels/legend";
import { words } from "../panels/narration";
import { type Part, iconButton } from "../panels/parts";
import { noticeOf, zoomButtons } from "../panels/surround";
import { workings } from "../panels/tabs/index";
import { toolbox } from "../panels/toolbox";
import { playButton, scrubber, speedMenu, totals } from "../panels/transport";
import { type Chrome, boardRole, frame } from "./app-layout";

/** All that the whole app keeps in present mode. A comparison's table would give the end away. */
const PRESENTED = new Set<Control | PanelName>([
  "steps",
  "play",
  "scrubber",
  "present",
  "title",
  "narration",
  "legend",
  "list",
]);

/** A caption of more characters is set smaller. */
const LONG_CAPTION = 130;

type Has = (name: Control | PanelName) => boolean;

function head(bench: Workbench, has: Has): Part {
  const { title } = bench.scene.settings;
  const hasChoices = has("map") || has("search") || has("rules");
  if (!has("title") && !hasChoices) return nothing;
  const search = bench.algorithms.map(({ name }) => name).join(" and ");
  return html`<header>
    ${has("title") ? html`<h1>${title} <small>${search}</small></h1>` : nothing}
    ${hasChoices ? guard([bench.scene, bench.options, bench.menuState], () => choices(bench)) : nothing}
  </header>`;
}

/** A stop's caption is the author's own voice, so it is shown whatever else is. */
function speech(bench: Workbench, has: Has): Part {
  const { note } = bench.scene.settings;
  const [isNarrated, longest] = [has("narration") && !bench.isComparing, longestCaption(bench)];
  if (!isNarrated && !(has("note") && note) && !longest) return nothing;
  const [caption, notice] = [stopHere(bench)?.caption, noticeOf(bench)];
  const spoken = html`<div
    class=${classMap({ reserved: true, narrated: isNarrated, long: longest.length > LONG_CAPTION })}
    data-longest=${longest}
  >
    <div class="spoken">
      <p class="said" aria-live="polite">${caption}</p>
      ${isNarrated ? words(bench, bench.frames.latest?.report) : nothing}
      ${notice?.kind === "warning" && isNarrated ? html`<p class="notice warning">${notice.text} ${notice.outcome}</p>` : nothing}
    </div>
  </div>`;
  return html`<section class="speech" aria-label=${bench.options.isPage ? "This step" : nothing}>
    ${has("note") && note ? html`<p class="aside">${note}</p>` : nothing}
    ${isNarrated || longest ? spoken : nothing}
  </section>`;
}

export async function openSite(bench: Workbench, site: string): Promise<void> {
  open(`${site}#${await bench.linker.fragment()}`, "_blank", "noopener");
}

function bar(bench: Workbench, chrome: Chrome, has: Has): Part {
  const [report, { isOn }, site] = [
    bench.frames.latest?.report,
    chrome.presenter,
    siteOf(bench.options),
  ];
  const unit = bench.scene.settings.stops.length > 0 ? "stop" : "step";
  const move = (by: 1 | -1) => (): void => bench.attempt(moveByStop(bench, by));
  const parts = [
    has("steps") && iconButton(`Previous ${unit}`, "PageUp", ChevronLeft, move(-1)),
    has("play") && playButton(bench),
    has("steps") && iconButton(`Next ${unit}`, "PageDown", ChevronRight, move(1)),
    has("scrubber") && scrubber(bench, report),
    has("speed") && speedMenu(bench),
    has("totals") && !bench.isComparing && totals(bench, report),
    has("zoom") && zoomButtons(bench),
    has("open") &&
      site !== undefined &&
      !isOn &&
      iconButton("Open in Wayfront", "", ExternalLink, () => bench.attempt(openSite(bench, site))),
    // In a deck, full screen would take the clicker away.
    (isOn || (has("present") && document.fullscreenEnabled && !bench.options.isFollower)) &&
      iconButton(
        isOn ? "Stop presenting" : "Present",
        "P",
        isOn ? Minimize : Fullscreen,
        chrome.present,
      ),
  ];
  return parts.some(Boolean)
    ? html`<footer>${parts.map((part) => part || nothing)}</footer>`
    : nothing;
}

export function slideLayout(bench: Workbench, chrome: Chrome): TemplateResult {
  const { isPage, isFull, isEditable, controls, panels } = bench.options;
  const chosen = isFull ? PRESENTED : new Set([...controls, ...panels]);
  const has: Has = (name) => chosen.has(name);
  const hasWorkings = bench.isComparing ? has("table") : bench.tabs.all.length > 0;
  const said = speech(bench, has);
  const kind = {
    slide: true,
    editable: isEditable,
    narrating: has("narration"),
    sided: !bench.isComparing && (hasWorkings || (said !== nothing && has("narration"))),
    tabbed: !isFull && bench.tabs.all.length > 1,
  };
  const heading =
    isPage && !has("title")
      ? html`<h1 class="unseen">${bench.scene.settings.title || "Wayfront"}</h1>`
      : nothing;
  const content = html`${head(bench, has)} ${isEditable && !isFull ? toolbox(bench) : nothing}
    <div class="board" role=${boardRole(bench)} aria-label="Map">
      ${heading} ${chrome.panes.template()}
      ${has("legend") ? legend(bench, chrome.detail) : nothing}
    </div>
    ${said} ${hasWorkings ? workings(bench, true, chrome.toggleSheet) : nothing}
    ${bar(bench, chrome, has)}`;
  return frame(bench, chrome, kind, content);
}
