/** The course, and the choices on which courses differ. Each appears only where it applies. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { RuleChoice } from "../../../generated/types";
import { hasCells } from "../../engine/types";
import { type LAST_COURSE, rulesOfCourse } from "../../state/courses";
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
  | "options"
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
const NO_COURSE = {
  id: "",
  name: "No course",
  summary: "Choose your course, and Wayfront uses its rules, its pseudocode and its words.",
};
/** Options whose names have more characters than this do not fit in a row. */
const LONGEST_ROW = 38;

function choice<T>(
  title: string,
  options: Option<T>[],
  chosen: T,
  choose: (id: T) => void,
): TemplateResult {
  const button = ({ id, name }: Option<T>): TemplateResult =>
    html`<button aria-pressed=${id === chosen} @click=${() => choose(id)}>${name}</button>`;
  const change = ({ target }: Event): void => {
    const option = target instanceof HTMLSelectElement && options[target.selectedIndex];
    if (option) choose(option.id);
  };
  const list = html`<select aria-label=${title} @change=${change}>
    ${options.map(({ id, name }) => html`<option .selected=${live(id === chosen)}>${name}</option>`)}
    ${options.some(({ id }) => id === chosen) ? nothing : html`<option disabled .selected=${live(true)}>As each search has it</option>`}
  </select>`;
  const isLong = options.map(({ name }) => name).join("").length > LONGEST_ROW;
  return html`<div class="rule" role="group" aria-label=${title}>
    <h2>${title}</h2>
    ${isLong ? list : html`<div class="segments">${options.map(button)}</div>`}
    <small>${options.find(({ id }) => id === chosen)?.summary}</small>
  </div>`;
}

function numberField(
  title: string,
  [summary, [min, max], step]: NonNullable<RuleChoice["number"]>,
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

function declaredRule({ catalogue, editor }: State, rule: RuleChoice): TemplateResult {
  const choose = (chosen: string | number | null | undefined): void =>
    editor.configure({
      rules: changedRules(catalogue, editor.scene.settings, { [rule.id]: chosen?.toString() }),
    });
  const { title, number, options, value } = rule;
  return number
    ? numberField(title, number, { value: value ?? "", isRequired: rule.id !== "delta" }, choose)
    : choice(title, options, value, choose);
}

function courseRule(
  { catalogue, editor, options, scene }: State,
  shown: RuleChoice[],
  remembered: typeof LAST_COURSE,
): TemplateResult {
  const course = ruleValue(scene.settings, "course") ?? "";
  const choose = (id: string): void => {
    if (options.isFull) remembered.text = id;
    editor.configure({ rules: rulesOfCourse(catalogue, editor.scene, id) });
  };
  const own = rulesOfCourse(catalogue, scene, course);
  const changed = shown.filter(
    ({ id }) => ruleValue(scene.settings, id) !== ruleValue({ rules: own }, id),
  );
  const hasSet = course !== "" && ruleValue({ rules: own }, "repeats") !== undefined;
  const remark = html`<p>
    <small
      >These rules override the course:
      ${changed.map(({ title }) => `“${title}”`).join(", ")}.</small
    >
    <button class="plain" @click=${() => choose(course)}>Use the course’s rules</button>
  </p>`;
  return html`<div class="course">
    ${choice("Course", [NO_COURSE, ...catalogue.courses], course, choose)}
    ${course && changed.length > 0 ? remark : nothing}
    ${hasSet && changed.length === 0 ? html`<p><small>This course teaches tree search. This map has too many paths for that, so the search begins as graph search.</small></p>` : nothing}
  </div>`;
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
  ${sensor ? numberField("Sensor range", ["How many cells it sees in each direction. It sees through walls.", [1, app.catalogue.maxRange], 1], { value: String(sensor), isRequired: true }, (range) => app.editor.configure({ sensor: range })) : nothing}
  ${changes.length > 0 ? actions("Changes during the walk", "They are the red ticks on the slider.", [["Forget them", () => app.editor.configure({ changes: [] })]]) : nothing}`;
}

function gridRules(app: State): TemplateResult {
  const [{ editor }, { diagonals, cutsCorners }] = [app, app.scene.settings];
  return html`${hasCells(app.scene.map) ? robotRules(app) : nothing}
  ${choice("Moves", MOVES, diagonals, (id) => editor.configure({ diagonals: id }))}
  ${diagonals ? choice("Corners", CORNERS, cutsCorners, (id) => editor.configure({ cutsCorners: id })) : nothing}`;
}

/** After the course come an algorithm's own numbers, the map's rules, and those of every search. */
export function rulesMenu(app: State, remembered: typeof LAST_COURSE): TemplateResult {
  const { map } = app.scene;
  const all = app.searches.rules.filter(({ id }) => id !== "course");
  const declared = (isNumber: boolean): Part[] =>
    all.filter(({ number }) => Boolean(number) === isNumber).map((rule) => declaredRule(app, rule));
  return html`${courseRule(app, all, remembered)}
    <div class="all-rules">
      ${map.streets ? loaded.core?.streetRules(app, map.streets) : nothing} ${declared(true)}
      ${app.searches.heeds("landmarks") ? loaded.core?.landmarkRule(app) : nothing}
      ${hasCells(map) || map.kind === "dots" ? gridRules(app) : nothing} ${declared(false)}
    </div>`;
}
