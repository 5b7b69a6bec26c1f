/** What kind of exercise is wanted. Practice and homework share it. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { ruleValue } from "../../state/rules";
import { onInput } from "../../ui/panels/widgets";
import { segments } from "../../ui/panels/segments";
import { ticks } from "../share/fields";
import type { Learning } from "./learning";

/** The searches that have a number of their own. */
const PARAMETERS: Record<string, { id: string; name: string; usual: string } | undefined> = {
  "depth-limited": { id: "depth_limit", name: "Depth limit", usual: "3" },
  beam: { id: "width", name: "Beam width", usual: "2" },
};

function numbers(first: number, length: number): [string, string][] {
  return Array.from({ length }, (_, index) => [String(first + index), String(first + index)]);
}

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
  const setRule = (id: string, value: string): void => {
    const rules = recipe.rules.filter(([each]) => each !== id);
    set({ rules: value ? [...rules, [id, value]] : rules });
  };
  const ties = ruleValue(recipe, "ties") ?? (course ? "" : recipe.ties);
  const setTies = (id: string): void => {
    setRule("ties", course && id);
    if (!course) set({ ties: id });
  };
  const setAlgorithm = (algorithm: string): void => {
    set({ algorithm });
    // These never compare costs.
    if (/^(bfs|dfs|depth-limited|hill-climbing)$/.test(algorithm))
      learning.wants.delete("cheaper-way");
  };
  const parameter = PARAMETERS[recipe.algorithm];
  const others = recipe.rules.filter(([id]) => !/^(course|ties|width|depth_limit)$/.test(id));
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
    <div class="recipe two">
      ${list("Course", course, [["", "No course"], ...named(courses)], (id) => set({ rules: id ? [["course", id]] : [] }))}
      ${parameter ? list(parameter.name, ruleValue(recipe, parameter.id) ?? parameter.usual, numbers(1, 10), (value) => setRule(parameter.id, value)) : nothing}
    </div>
    ${
      others.length > 0
        ? html`<p class="hint">
            It also has these rules from the map on screen:
            ${others.map((rule) => rule.join(" = ")).join(", ")}.
            <button
              class="plain"
              @click=${() => set({ rules: recipe.rules.filter((rule) => !others.includes(rule)) })}
            >
              Leave them out
            </button>
          </p>`
        : nothing
    }
    <div class="recipe">
      ${list("Search", recipe.algorithm, named(searches), setAlgorithm)}
      ${list(
        "Ties",
        ties,
        named(course ? [{ id: "", name: "As the course" }, ...tieRules] : tieRules),
        setTies,
      )}
      ${list("Steps", String(recipe.steps), numbers(5, 10), (steps) =>
        set({ steps: Number(steps) }),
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
