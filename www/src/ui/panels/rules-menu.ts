/** The choices on which textbooks differ. Each appears only where it applies. */

import { type TemplateResult, html, nothing } from "lit";
import type { RuleEntry } from "../../../generated/types";
import { hasCells } from "../../engine/types";
import { changedRules, ruleValue } from "../../state/rules";
import type { Part } from "./widgets";
import { setRobot } from "../../state/search-edits";
import type { AppState } from "../../state/app-state";
import { loaded } from "../../base/chunk-loader";
import { actions } from "./rule-actions";

type State = Pick<
  AppState,
  | "catalogue"
  | "editor"
  | "engine"
  | "frames"
  | "highlight"
  | "messages"
  | "opener"
  | "scene"
  | "searches"
  | "timeline"
  | "viewport"
>;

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

function choice<T>(
  title: string,
  options: Option<T>[],
  chosen: T,
  choose: (id: T) => void,
): TemplateResult {
  const button = ({ id, name }: Option<T>): TemplateResult =>
    html`<button aria-pressed=${id === chosen} @click=${() => choose(id)}>${name}</button>`;
  return html`<div class="rule" role="group" aria-label=${title}>
    <h2>${title}</h2>
    <div class="segments">${options.map(button)}</div>
    <small>${options.find(({ id }) => id === chosen)?.summary}</small>
  </div>`;
}

function numberField(
  title: string,
  [summary, [min, max], step]: NonNullable<RuleEntry["number"]>,
  { value, isRequired }: { value: string; isRequired: boolean },
  choose: (value: number | undefined) => void,
): TemplateResult {
  const change = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement && target.reportValidity())
      choose(target.value ? target.valueAsNumber : undefined);
  };
  // A refused value must not stay on show.
  const restore = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement && !target.validity.valid) target.value = value;
  };
  return html`<label class="rule">
    <h2>${title}</h2>
    <input
      type="number"
      ?required=${isRequired}
      placeholder="To suit the map"
      min=${min}
      max=${max}
      step=${step ?? "any"}
      .value=${value}
      @change=${change}
      @blur=${restore}
    />
    <small>${summary}</small>
  </label>`;
}

/** One of the rules that the core declares, if it applies to a search on show. */
function declaredRule(
  { catalogue, editor, scene: { map, settings } }: State,
  rule: RuleEntry,
): Part {
  const applying = rule.algorithms.filter(([id]) =>
    settings.searches.some(({ algorithm }) => algorithm === id),
  );
  if (applying.length === 0 || (settings.sensor && !rule.isForRobots)) return nothing;
  const [title, value] = [
    rule.title.replace("{node}", map.choices.nodeWord),
    ruleValue(settings, rule.id),
  ];
  const choose = (chosen: string | number | null | undefined): void =>
    editor.configure({
      rules: changedRules(catalogue, editor.scene.settings, { [rule.id]: chosen?.toString() }),
    });
  if (rule.number) return numberField(title, rule.number, { ...rule, value: value ?? "" }, choose);
  // Where two searches have different habits, neither choice is in force for both.
  const [habit, ...others] = new Set(applying.map(([, each]) => each));
  return choice(title, rule.options, value ?? (others.length === 0 ? habit : null), choose);
}

function robotRules(app: State): TemplateResult {
  const { sensor, changes } = app.scene.settings;
  const summary = sensor
    ? "It finds the walls as it walks. What you draw after step 0 happens at that step."
    : "The search sees every wall.";
  return html`${actions("Who searches", summary, [
    ["Has the map", () => setRobot(app, false), !sensor],
    ["A robot", () => setRobot(app, true), Boolean(sensor)],
  ])}
  ${sensor ? numberField("Sensor range", ["How many cells it sees each way, through walls too.", [1, app.catalogue.maxRange], 1], { value: String(sensor), isRequired: true }, (range) => app.editor.configure({ sensor: range })) : nothing}
  ${changes.length > 0 ? actions("Changes on the way", "They are the red ticks on the slider.", [["Forget them", () => app.editor.configure({ changes: [] })]]) : nothing}`;
}

function gridRules(app: State): TemplateResult {
  const [{ editor }, { diagonals, cutsCorners }] = [app, app.scene.settings];
  return html`${robotRules(app)}
  ${choice("Moves", MOVES, diagonals, (id) => editor.configure({ diagonals: id }))}
  ${diagonals ? choice("Corners", CORNERS, cutsCorners, (id) => editor.configure({ cutsCorners: id })) : nothing}`;
}

/** An algorithm's own numbers come first, then the map's rules, and then those of every search. */
export function rulesMenu(app: State): TemplateResult {
  const { map } = app.scene;
  const declared = (isNumber: boolean): Part[] =>
    app.catalogue.rules
      .filter(({ number }) => Boolean(number) === isNumber)
      .map((rule) => declaredRule(app, rule));
  const rules = [
    map.streets ? loaded.core?.streetRules(app, map.streets) : nothing,
    ...declared(true),
    app.searches.heeds("landmarks") ? loaded.core?.landmarkRule(app) : nothing,
    hasCells(map) ? gridRules(app) : nothing,
    ...declared(false),
  ];
  return rules.every((rule) => rule === nothing)
    ? html`<div class="rule"><small>This search has no rules to choose on this map.</small></div>`
    : html`${rules}`;
}
