/** The state, the buttons that move through time, and the totals. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import {
  ChevronUp,
  CircleCheck,
  CircleDashed,
  CircleX,
  type IconNode,
  Pause,
  Play,
  SkipBack,
  SkipForward,
  StepBack,
  StepForward,
} from "lucide";
import type { Report } from "../../../generated/types";
import { SPEEDS, type Timeline } from "../../state/timeline";
import type { AppState } from "../../state/app-state";
import { item, menu } from "./menu";
import { count, icon, iconButton } from "./widgets";
import { stopsMenu } from "./stops-menu";

type State = Pick<
  AppState,
  | "catalogue"
  | "changes"
  | "editor"
  | "engine"
  | "frames"
  | "messages"
  | "mode"
  | "scene"
  | "searches"
  | "timeline"
  | "viewport"
>;

const STATES = {
  ready: ["Ready", CircleDashed],
  running: ["Running", Play],
  paused: ["Paused", Pause],
  found: ["Path found", CircleCheck],
  "no-path": ["No path", CircleX],
  cutoff: ["Cutoff", CircleX],
  done: ["Done", CircleCheck],
  "negative-cycle": ["Negative cycle", CircleX],
  stopped: ["Stopped", CircleX],
} satisfies Record<string, [string, IconNode]>;

const SPEED = new Intl.NumberFormat("en", { notation: "compact" });

function stateOf(timeline: Timeline, report: Report | undefined): keyof typeof STATES {
  if (report?.isCutOff) return "cutoff";
  if (report?.state.ending) return report.state.ending;
  if (report && report.state.status !== "searching") return report.state.status;
  if (report?.hasGivenUp) return "stopped";
  // Waiting for the worker to get to the step that was asked for is running too.
  if (
    timeline.isPlaying ||
    (report && !report.isComplete && timeline.position.step > report.recorded)
  )
    return "running";
  return report?.state.step ? "paused" : "ready";
}

function stepButton(
  app: State,
  name: string,
  key: string,
  picture: IconNode,
  by: 1 | -1,
): TemplateResult {
  return html`<button
    class="plain"
    aria-label=${name}
    title="${name} (${key})"
    @click=${() => app.messages.attempt(app.viewport.step(by))}
  >
    ${icon(picture)}<kbd>${key}</kbd>
  </button>`;
}

export function playButton({ timeline }: State): TemplateResult {
  const isPlaying = timeline.isPlaying && !timeline.isGliding;
  const name = isPlaying ? "Pause" : "Play";
  return html`<button
    class="play"
    aria-keyshortcuts="Space"
    title="${name} (Space)"
    @click=${() => timeline.toggle()}
  >
    ${icon(isPlaying ? Pause : Play)}<span>${name}</span>
  </button>`;
}

export function speedMenu(app: State): TemplateResult {
  const { timeline } = app;
  const option = (name: string, speed: number | undefined): TemplateResult =>
    item({
      name,
      isChosen: speed === timeline.chosenSpeed,
      choose: () => timeline.setSpeed(speed),
    });
  const items = [
    option("Automatic", undefined),
    ...SPEEDS.map((speed) => option(`${count(speed)} a second`, speed)),
  ];
  return menu(
    "speed-menu",
    html`<small>Speed</small> <span>${SPEED.format(timeline.speed)}/s</span>${icon(ChevronUp)}`,
    html`${items}`,
  );
}

export function scrubber(
  { frames, timeline, scene }: State,
  report: Report | undefined,
): TemplateResult {
  const [step, recorded] = [report?.state.step ?? 0, report?.recorded ?? 0];
  const scrub = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement) timeline.scrub(target.valueAsNumber);
  };
  const wanted = Math.min(timeline.position.step, recorded);
  const share = (at: number): number => (recorded > 0 ? Math.min(at, recorded) / recorded : 0);
  const ticks = scene.settings.stops.map((stop) => html`<i style="--at: ${share(stop.step)}"></i>`);
  for (const at of new Set(scene.settings.changes.map(([when]) => when)))
    ticks.push(html`<i class="change" style="--at: ${share(at)}"></i>`);
  return html`<div class="scrubber">
    <div class="track">
      ${ticks}<input
        type="range"
        aria-label="Step"
        style="--done: ${share(wanted)}"
        .max=${String(recorded)}
        .value=${live(String(wanted))}
        @input=${scrub}
      />
    </div>
    ${report && !frames.isRecording ? nothing : html`<progress aria-label="Searching"></progress>`}
    <span class="steps" style="min-width: ${2 * count(recorded).length + 3}ch">
      <b>${count(step)}</b> of ${count(recorded)}${report?.isComplete ? "" : "…"}
    </span>
  </div>`;
}

export function totals(app: State, report: Report | undefined): TemplateResult {
  const { open = 0, status = "searching" } = report?.state ?? {};
  const { words, isTabular } = app.searches;
  const hasCost = isTabular ? status === "found" : app.scene.settings.hasGoal;
  // Room for the largest value keeps the slider from changing length under the pointer.
  const width = count(report?.recorded ?? 0).length;
  const total = (name: string, value: string): TemplateResult =>
    html`<div style="--digits: ${width}">
      <dt>${name}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`<dl class="totals">
    ${isTabular ? nothing : total(words.frontier.toLowerCase(), count(open))}
    ${isTabular ? nothing : total(words.expanded.toLowerCase(), count(report?.expansions ?? 0))}
    ${hasCost ? total(status === "searching" ? "cost so far" : "path cost", report?.cost ?? "0") : nothing}
  </dl>`;
}

export function transport(app: State): TemplateResult {
  const { timeline } = app;
  const report = app.frames.latest?.report;
  const state = stateOf(timeline, report);
  const [stateName, stateIcon] = STATES[state];
  return html`<footer>
    <div class="state ${state}" role="status">${icon(stateIcon)}${stateName}</div>
    <div class="buttons">
      ${iconButton("First step", "Home", SkipBack, () => timeline.jump(0))}
      ${stepButton(app, "Step back", "←", StepBack, -1)} ${playButton(app)}
      ${stepButton(app, "Step forward", "→", StepForward, 1)}
      ${iconButton("Last step", "End", SkipForward, () => timeline.jump(Infinity))}
    </div>
    ${scrubber(app, report)} ${stopsMenu(app)} ${speedMenu(app)}
    ${app.searches.isComparing ? nothing : totals(app, report)}
  </footer>`;
}
