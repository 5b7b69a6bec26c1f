/** What kind of map an exercise has. Practice and homework share these fields. */

import { type TemplateResult, html, nothing } from "lit";
import type { Exercise, Want } from "../../../generated/practice";
import type { Catalogue } from "../../../generated/types";
import { ruleValue } from "../../state/rules";
import { segments } from "../../ui/panels/segments";
import { asSentence, menu, numberField, tick } from "./form-fields";

/** The searches that have a number of their own. */
const PARAMETERS: Record<string, { id: string; name: string; usual: string } | undefined> = {
  "depth-limited": { id: "depth_limit", name: "Depth limit", usual: "3" },
  beam: { id: "width", name: "Beam width", usual: "2" },
};
const WANTS: [Want, string][] = [
  ["greedy-fails", "A path that greedy misses"],
  ["cheaper-way", "A frontier node that gets a cheaper path"],
  ["tie", "A tie"],
  ["inconsistent", "Admissible, inconsistent h"],
  ["reopening", "A node that is reopened"],
];

export const USUAL_EXERCISE: Exercise = {
  title: "Exercise",
  shape: "graph",
  algorithm: "astar",
  ties: "low-h",
  steps: 7,
  wants: ["cheaper-way"],
  set: 1,
  rules: [],
  hasDiagonals: false,
};

export interface Recipe {
  catalogue: Catalogue;
  exercise: Exercise;
  /** The properties that it cannot have, and why. They stay ticked, for when it can again. */
  obstacles: [Want, string][];
  set: (changed: Partial<Exercise>) => void;
}

/** The search that a new exercise has under these rules: one that their course teaches. */
export function usualSearch({ courses }: Catalogue, rules: Exercise["rules"]): string {
  const course = ruleValue({ rules }, "course");
  return courses.find(({ id }) => id === course)?.usualSearch ?? USUAL_EXERCISE.algorithm;
}

/** The same under other rules. Its search follows their course, unless another was chosen. */
export function withRules(
  catalogue: Catalogue,
  exercise: Exercise,
  rules: Exercise["rules"],
): Exercise {
  const isUsual = exercise.algorithm === usualSearch(catalogue, exercise.rules);
  return {
    ...exercise,
    rules,
    algorithm: isUsual ? usualSearch(catalogue, rules) : exercise.algorithm,
  };
}

export function possible(exercise: Exercise, obstacles: Recipe["obstacles"]): Exercise {
  return {
    ...exercise,
    wants: exercise.wants.filter((want) => obstacles.every(([id]) => id !== want)),
  };
}

function numbers(first: number, length: number): [string, string][] {
  return Array.from({ length }, (_, index) => [String(first + index), String(first + index)]);
}

function named(entries: { id: string; name: string }[]): [string, string][] {
  return entries.map(({ id, name }) => [id, name]);
}

function withRule({ rules }: Exercise, id: string, value: string): Exercise["rules"] {
  const others = rules.filter(([each]) => each !== id);
  return value ? [...others, [id, value]] : others;
}

export function searchOptions({ algorithms }: Catalogue): [string, string][] {
  const ids = /^(bfs|dfs|greedy|dijkstra|(weighted-)?astar|depth-limited|hill-climbing|beam)$/;
  return named(algorithms.filter(({ id }) => ids.test(id)));
}

export function shapeField({ exercise, set }: Recipe): TemplateResult {
  return segments(
    "Kind of map",
    exercise.shape === "grid" && exercise.hasDiagonals ? "diagonals" : exercise.shape,
    [
      ["graph", "Graph"],
      ["grid", "Grid"],
      ["diagonals", "Grid with diagonals"],
      ["tiles", "8-puzzle"],
    ],
    (kind) =>
      set({ shape: kind === "diagonals" ? "grid" : kind, hasDiagonals: kind === "diagonals" }),
  );
}

export function courseField({ catalogue, exercise, set }: Recipe): TemplateResult {
  const options: [string, string][] = [["", "No course"], ...named(catalogue.courses)];
  return menu("Course", ruleValue(exercise, "course") ?? "", options, (id) =>
    set(withRules(catalogue, exercise, id ? [["course", id]] : [])),
  );
}

export function stepsField({ exercise, set }: Recipe, name: string = "Steps"): TemplateResult {
  return menu(name, String(exercise.steps), numbers(5, 10), (steps) =>
    set({ steps: Number(steps) }),
  );
}

export function parameterFields(
  { exercise, set }: Recipe,
  searches: (string | null)[],
): TemplateResult[] {
  return searches
    .flatMap((id) => PARAMETERS[id ?? ""] ?? [])
    .map(({ id, name, usual }) =>
      menu(name, ruleValue(exercise, id) ?? usual, numbers(1, 10), (value) =>
        set({ rules: withRule(exercise, id, value) }),
      ),
    );
}

export function tiesField({ catalogue: { tieRules }, exercise, set }: Recipe): TemplateResult {
  const course = ruleValue(exercise, "course") ?? "";
  return menu(
    "Ties",
    ruleValue(exercise, "ties") ?? (course ? "" : exercise.ties),
    named(course ? [{ id: "", name: "As the course" }, ...tieRules] : tieRules),
    (id) =>
      set({
        rules: withRule(exercise, "ties", course && id),
        ties: course ? USUAL_EXERCISE.ties : id,
      }),
  );
}

export function setField({ exercise, set }: Recipe): TemplateResult {
  return numberField(
    "Set",
    exercise.set,
    [0, 9999, 1],
    (value) => value !== undefined && set({ set: value }),
  );
}

export function otherRules({ exercise: { rules }, set }: Recipe): unknown {
  const others = rules.filter(([id]) => !/^(course|ties|width|depth_limit)$/.test(id));
  if (others.length === 0) return nothing;
  return html`<p class="hint">
    It also has these rules: ${others.map((rule) => rule.join(" = ")).join(", ")}.
    <button
      class="plain"
      @click=${() => set({ rules: rules.filter((rule) => !others.includes(rule)) })}
    >
      Leave them out
    </button>
  </p>`;
}

export function wantFields(
  { exercise: { wants }, obstacles, set }: Recipe,
  title: string,
): TemplateResult {
  const field = ([id, name]: [Want, string]): TemplateResult =>
    tick(
      name,
      wants.includes(id),
      (isOn) => set({ wants: isOn ? [...wants, id] : wants.filter((want) => want !== id) }),
      asSentence(obstacles.find(([want]) => want === id)?.[1] ?? ""),
    );
  return html`<fieldset>
    <legend>${title}</legend>
    ${WANTS.map(field)}
  </fieldset>`;
}
