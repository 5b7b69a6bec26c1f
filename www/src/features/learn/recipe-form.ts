/** What kind of exercise is wanted. Practice and homework share it. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { ruleValue } from "../../state/rules";
import { onInput } from "../../ui/panels/widgets";
import { segments } from "../../ui/panels/segments";
import { ticks } from "../share/fields";
import type { Learning } from "./learning";

export function recipeForm(learning: Learning): TemplateResult {
  const { recipe } = learning;
  const set = (changed: Partial<typeof recipe>): void =>
    learning.change(() => Object.assign(recipe, changed));
  const list = (
    name: string,
    chosen: string,
    options: [string, string][],
    use: (id: string) => void,
  ): TemplateResult => {
    const choose = ({ target }: Event): void => {
      if (target instanceof HTMLSelectElement) use(target.value);
    };
    return html`<label>
      ${name}
      <select aria-label=${name} @change=${choose}>
        ${options.map(([id, text]) => html`<option value=${id} .selected=${live(id === chosen)}>${text}</option>`)}
      </select>
    </label>`;
  };
  const { algorithms, courses, tieRules } = learning.app.catalogue;
  const course = ruleValue(recipe, "course") ?? "";
  const named = (entries: { id: string; name: string }[]): [string, string][] =>
    entries.map(({ id, name }) => [id, name]);
  const ties = course ? (ruleValue(recipe, "ties") ?? "") : recipe.ties;
  const setTies = (id: string): void => {
    const rules = recipe.rules.filter(([each]) => each !== "ties");
    set(course ? { rules: id ? [...rules, ["ties", id]] : rules } : { ties: id, rules });
  };
  const others = recipe.rules.filter(([id]) => id !== "course" && id !== "ties");
  const searches = algorithms.filter(({ id }) =>
    /^(bfs|dfs|greedy|dijkstra|(weighted-)?astar|depth-limited|hill-climbing|beam)$/.test(id),
  );
  return html`${segments(
      "Kind of map",
      recipe.shape === "grid" && recipe.hasDiagonals ? "diagonals" : recipe.shape,
      [
        ["graph", "Graph"],
        ["grid", "Grid"],
        ["diagonals", "Grid with diagonals"],
      ],
      (kind) =>
        set({ shape: kind === "graph" ? kind : "grid", hasDiagonals: kind === "diagonals" }),
    )}
    ${list("Course", course, [["", "No course"], ...named(courses)], (id) => set({ rules: id ? [["course", id]] : [] }))}
    ${others.length > 0 ? html`<p class="hint">These rules come from the map on screen: ${others.map((rule) => rule.join(" = ")).join(", ")}. Choose the course again to drop them.</p>` : nothing}
    <div class="recipe">
      ${list("Search", recipe.algorithm, named(searches), (algorithm) => set({ algorithm }))}
      ${list(
        "Ties",
        ties,
        named(course ? [{ id: "", name: "As the course" }, ...tieRules] : tieRules),
        setTies,
      )}
      ${list(
        "Steps",
        String(recipe.steps),
        Array.from({ length: 10 }, (_, index) => [String(index + 5), String(index + 5)]),
        (steps) => set({ steps: Number(steps) }),
      )}
      <label title="Another number gives the same students other maps">
        Set
        <input
          type="number"
          min="0"
          max="9999"
          .value=${String(recipe.set)}
          @input=${onInput((text) => text && set({ set: Math.min(Math.abs(Math.trunc(Number(text))), 9999) }))}
          @blur=${({ target }: Event) => target instanceof HTMLInputElement && (target.value = String(recipe.set))}
        />
      </label>
    </div>
    ${ticks(learning, "It must have", learning.wants, [
      ["greedy-fails", "A path that greedy misses"],
      ["cheaper-way", "A frontier node that gets a cheaper path"],
      ["tie", "A tie"],
      ["inconsistent", "Admissible, inconsistent h"],
      ["reopening", "A node that is reopened"],
    ])}`;
}
