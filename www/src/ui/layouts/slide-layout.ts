/** A view in someone else's page, or in present mode: the map, its words, and what the author chose. */

import { type TemplateResult, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { ChevronLeft, ChevronRight, ExternalLink, Fullscreen, Minimize } from "lucide";
import { type Control, type PanelName, siteOf } from "../../state/options";
import { longestCaption, moveByStop, stopHere } from "../../state/stops";
import type { AppState } from "../../state/app-state";
import { choices } from "../panels/header";
import { legend } from "../panels/legend";
import { words } from "../panels/narration";
import { type Part, classNames, iconButton } from "../panels/widgets";
import { noticeOf, zoomButtons } from "../panels/map-overlays";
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

/** In characters. A long caption is set smaller, and a short one leaves the step's words their usual size. */
const [SHORT_CAPTION, LONG_CAPTION] = [70, 130];

type Has = (name: Control | PanelName) => boolean;

function head(app: AppState, has: Has): Part {
  const { title } = app.scene.settings;
  const hasChoices = has("map") || has("search") || has("rules");
  if (!has("title") && !hasChoices) return nothing;
  const search = new Intl.ListFormat("en-GB").format(
    app.searches.algorithms.map(({ name }) => name),
  );
  const { courseName } = app.searches;
  return html`<header>
    ${has("title") ? html`<h1>${title} <small>${search}${courseName ? ` · ${courseName}` : ""}</small></h1>` : nothing}
    ${hasChoices ? guard([app.scene, app.options, app.searches.menuState], () => choices(app)) : nothing}
  </header>`;
}

/** A stop's caption is the author's own voice, so it is shown whatever else is. */
function speech(app: AppState, has: Has): Part {
  const { note } = app.scene.settings;
  const [isNarrated, longest] = [
    has("narration") && !app.searches.isComparing,
    longestCaption(app),
  ];
  if (!isNarrated && !(has("note") && note) && !longest) return nothing;
  const [caption, notice] = [stopHere(app)?.caption, noticeOf(app)];
  const spoken = html`<div
    class=${classNames({ reserved: true, narrated: isNarrated, long: longest.length > LONG_CAPTION, brief: (caption ?? "").length <= SHORT_CAPTION })}
    data-longest=${longest}
  >
    <div class="spoken">
      <p class="said" aria-live="polite">${caption}</p>
      ${isNarrated ? words(app, app.frames.latest?.report) : nothing}
      ${notice?.kind === "warning" && isNarrated && !notice.isSaid ? html`<p class="notice warning">${notice.text} ${notice.outcome}</p>` : nothing}
    </div>
  </div>`;
  return html`<section class="speech" aria-label=${app.options.isPage ? "This step" : nothing}>
    ${has("note") && note ? html`<p class="aside">${note}</p>` : nothing}
    ${isNarrated || longest ? spoken : nothing}
  </section>`;
}

/** A sandbox or a pop-up blocker may refuse the tab. With "noopener", nothing would tell of that. */
function openTab(address: string): boolean {
  let tab;
  try {
    tab = open(address);
    if (tab) tab.opener = null;
  } catch {
    // A tab that has the sandbox too is of another origin, and cannot be changed.
  }
  return Boolean(tab);
}

export async function openSite(app: AppState, site: string): Promise<void> {
  const address = `${site}#${await app.linker.fragment()}`;
  if (openTab(address)) return;
  const select = (): void => {
    const line = app.root.querySelector(".message p + p");
    if (line) getSelection()?.selectAllChildren(line);
    // The newer way to copy is not allowed in a sandbox.
    // oxlint-disable-next-line typescript/no-deprecated
    document.execCommand("copy");
  };
  app.messages.tell({
    lines: ["This page may not open a new tab. Copy this address, and open it yourself.", address],
    isError: false,
    action: ["Copy the address", select],
  });
}

function bar(app: AppState, chrome: Chrome, has: Has): Part {
  const [report, { isOn }, site] = [
    app.frames.latest?.report,
    chrome.presenter,
    siteOf(app.options),
  ];
  const unit = app.scene.settings.stops.length > 0 ? "stop" : "step";
  const move = (by: 1 | -1) => (): void => app.messages.attempt(moveByStop(app, by));
  const parts = [
    has("steps") && iconButton(`Previous ${unit}`, "PageUp", ChevronLeft, move(-1)),
    has("play") && playButton(app),
    has("steps") && iconButton(`Next ${unit}`, "PageDown", ChevronRight, move(1)),
    has("scrubber") && scrubber(app, report),
    has("speed") && speedMenu(app),
    has("totals") && !app.searches.isComparing && totals(app, report),
    has("zoom") && zoomButtons(app),
    has("open") &&
      site !== undefined &&
      !isOn &&
      iconButton("Open in Wayfront", "", ExternalLink, () =>
        app.messages.attempt(openSite(app, site)),
      ),
    // In a deck, presenting would take the clicker away.
    (isOn || (has("present") && !app.options.isFollower)) &&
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

export function slideLayout(app: AppState, chrome: Chrome): TemplateResult {
  const { isPage, isFull, isEditable, controls, panels } = app.options;
  const chosen = isFull ? PRESENTED : new Set([...controls, ...panels]);
  const has: Has = (name) => chosen.has(name);
  const hasWorkings = app.searches.isComparing ? has("table") : app.tabs.all.length > 0;
  const said = speech(app, has);
  const kind = {
    slide: true,
    editable: isEditable,
    narrating: has("narration"),
    sided: !app.searches.isComparing && (hasWorkings || (said !== nothing && has("narration"))),
    tabbed: !isFull && app.tabs.all.length > 1,
  };
  const heading =
    isPage && !has("title")
      ? html`<h1 class="unseen">${app.scene.settings.title || "Wayfront"}</h1>`
      : nothing;
  const content = html`${head(app, has)} ${isEditable && !isFull ? toolbox(app) : nothing}
    <div class="board" role=${boardRole(app)} aria-label="Map">
      ${heading} ${chrome.panes.template()} ${has("legend") ? legend(app, chrome.detail) : nothing}
    </div>
    ${said} ${hasWorkings ? workings(app, chrome.panes, true, chrome.toggleSheet) : nothing}
    ${bar(app, chrome, has)}`;
  return frame(app, chrome, kind, content);
}
