/** The choices on which textbooks differ. Each appears only where it applies. */

import { type TemplateResult, html, nothing } from "lit";
import type { Settings } from "../../generated/types";
import { setRobot } from "../model/searches";
import type { Workbench } from "../model/workbench";
import { loaded } from "../shelf";
import { actions } from "./rule-actions";

interface Option<T> {
  id: T;
  name: string;
  summary: string;
}

const MOVES = [
  { id: false, name: "4", summary: "Up, down, left and right." },
  { id: true, name: "8", summary: "Diagonals too, at √2 times the cost." },
];
const CORNERS = [
  { id: false, name: "Avoid", summary: "A diagonal needs both cells beside it free." },
  { id: true, name: "Cut", summary: "A diagonal may pass a wall, or slip between two." },
];
const REOPEN = [
  { id: true, name: "Reopen", summary: "A cheaper way puts it back on the open list." },
  { id: false, name: "Leave closed", summary: "None is taken twice." },
];

function rule<Key extends keyof Settings>(
  { editor, scene }: Workbench,
  title: string,
  key: Key,
  options: Option<Settings[Key]>[],
  chosen: Settings[Key] = scene.settings[key],
): TemplateResult {
  const button = ({ id, name }: Option<Settings[Key]>): TemplateResult =>
    html`<button aria-pressed=${id === chosen} @click=${() => editor.configure({ [key]: id })}>
      ${name}
    </button>`;
  return html`<div class="rule" role="group" aria-label=${title}>
    <h2>${title}</h2>
    <div class="segments">${options.map(button)}</div>
    <small>${options.find(({ id }) => id === chosen)?.summary}</small>
  </div>`;
}

function numberRule(
  { editor, scene }: Workbench,
  [title, summary]: [string, string],
  key: "weight" | "delta" | "sensor",
  [min, max, step]: [number, number, number | "any"],
): TemplateResult {
  const change = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement && target.reportValidity())
      editor.configure({ [key]: target.value ? target.valueAsNumber : null });
  };
  const value = String(scene.settings[key] ?? "");
  // A refused value must not stay on show.
  const restore = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement && !target.validity.valid) target.value = value;
  };
  return html`<label class="rule">
    <h2>${title}</h2>
    <input
      type="number"
      ?required=${key !== "delta"}
      placeholder="To suit the map"
      min=${min}
      max=${max}
      step=${step}
      .value=${value}
      @change=${change}
      @blur=${restore}
    />
    <small>${summary}</small>
  </label>`;
}

function robotRules(bench: Workbench): TemplateResult {
  const { sensor, changes } = bench.scene.settings;
  const summary = sensor
    ? "It finds the walls as it walks. What you draw after step 0 happens at that step."
    : "The search sees every wall.";
  return html`${actions("Who searches", summary, [
    ["Has the map", () => setRobot(bench, false), !sensor],
    ["A robot", () => setRobot(bench, true), Boolean(sensor)],
  ])}
  ${sensor ? numberRule(bench, ["Sensor range", "How many cells it sees each way, through walls too."], "sensor", [1, bench.catalogue.maxRange, 1]) : nothing}
  ${changes.length > 0 ? actions("Changes on the way", "They are the red ticks on the slider.", [["Forget them", () => bench.editor.configure({ changes: [] })]]) : nothing}`;
}

export function rulesMenu(bench: Workbench): TemplateResult {
  const { algorithms, catalogue } = bench;
  const {
    map,
    settings: { diagonals, reopen, sensor },
  } = bench.scene;
  const habits = new Set(algorithms.flatMap(({ reopens }) => reopens ?? []));
  // Where two searches have different habits, neither choice is in force for both.
  const reopens = reopen ?? (habits.size === 1 ? habits.has(true) : null);
  return html`
    ${map.kind !== "grid" && map.streets ? loaded.core?.streetRules(bench, map.streets) : nothing}
    ${bench.heeds("weight") ? numberRule(bench, ["Weight w", "f = g + w × h. At 1 this is A*; the higher, the greedier."], "weight", [1, 100, 0.01]) : nothing}
    ${bench.heeds("delta") ? numberRule(bench, ["Bucket width Δ", "Narrow is Dijkstra. Wide has more to do at once, and more to do again."], "delta", [1e-6, 1e9, "any"]) : nothing}
    ${bench.heeds("landmarks") ? loaded.core?.landmarkRule(bench) : nothing}
    ${map.kind === "grid" ? robotRules(bench) : nothing}
    ${map.kind === "grid" ? rule(bench, "Moves", "diagonals", MOVES) : nothing}
    ${diagonals ? rule(bench, "Corners", "cutsCorners", CORNERS) : nothing}
    ${bench.heeds("ties") ? rule(bench, "Ties go to", "ties", catalogue.ties) : nothing}
    ${bench.heeds("goalTest") && !sensor ? rule(bench, "Test for the goal", "goalTest", catalogue.goalTests) : nothing}
    ${habits.size > 0 && !sensor ? rule(bench, `Closed ${bench.noun}s`, "reopen", REOPEN, reopens) : nothing}
  `;
}
