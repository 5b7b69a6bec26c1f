/** What kind of exercise is wanted. Practice and homework share it. */

import { type TemplateResult, html } from "lit";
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
    key: "algorithm" | "ties" | "steps",
    options: [string, string][],
  ): TemplateResult => {
    const choose = ({ target }: Event): void => {
      if (target instanceof HTMLSelectElement)
        set({ [key]: key === "steps" ? Number(target.value) : target.value });
    };
    return html`<label>
      ${name}
      <select aria-label=${name} @change=${choose}>
        ${options.map(([id, text]) => html`<option value=${id} ?selected=${id === String(recipe[key])}>${text}</option>`)}
      </select>
    </label>`;
  };
  const { algorithms, rules } = learning.app.catalogue;
  const ties = rules.find(({ id }) => id === "ties")?.options ?? [];
  const searches = algorithms.filter(({ id }) =>
    /^(bfs|dfs|greedy|dijkstra|(weighted-)?astar)$/.test(id),
  );
  return html`${segments(
      "Kind of map",
      recipe.shape,
      [
        ["graph", "Graph"],
        ["grid", "Grid"],
      ],
      (shape) => set({ shape }),
    )}
    <div class="recipe">
      ${list(
        "Search",
        "algorithm",
        searches.map(({ id, name }) => [id, name]),
      )}
      ${list(
        "Ties",
        "ties",
        ties.map(({ id, name }) => [id, name]),
      )}
      ${list(
        "Steps",
        "steps",
        Array.from({ length: 10 }, (_, index) => [String(index + 5), String(index + 5)]),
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
      ["cheaper-way", "An open node that improves"],
      ["tie", "A tie"],
      ["inconsistent", "Admissible, inconsistent h"],
      ["reopening", "A node that is reopened"],
    ])}`;
}
