/** Practice on the map that is open, or on a new exercise. */

import { type TemplateResult, html } from "lit";
import { live } from "lit/directives/live.js";
import { loadChunk } from "../../base/chunk-loader";
import type { Practice } from "../../state/guided-mode";
import { searchName } from "../../state/search-edits";
import { onInput } from "../../ui/panels/widgets";
import type { Learning } from "./learning";
import { start } from "./practice";
import { PRIVATE } from "./practising";
import { menu } from "./form-fields";
import * as form from "./recipe-form";

const WAYS: [Practice, string, string][] = [
  ["predict", "Predict each step", "Pick the next node, and learn why if you are wrong"],
  ["numbers", "Predict with the numbers", "Also type the g and f of each neighbour"],
  [
    "answer",
    "Give the whole order",
    "Work it out on paper or in your own code, and have it checked",
  ],
  [
    "table",
    "Fill in the table",
    "Work out each entry as in an exam, and have the first wrong one explained",
  ],
  [
    "boxes",
    "Fill in the boxes",
    "Give the order of labelling, the final labels and the working values",
  ],
];

/** With no seed, it is a new one each time. */
async function openVariant(learning: Learning, practice: Practice, seed: string): Promise<void> {
  const { exercise, app } = learning;
  const drawn = seed.trim() || String(Math.random());
  const opened = await learning.compute("Looking for such a map…", async (api) =>
    api.variant(form.possible(exercise, await api.obstacles(exercise)), drawn),
  );
  if (opened) await start(app, practice, 0, opened.scene);
}

function recipeForm(learning: Learning): TemplateResult {
  const { app, exercise } = learning;
  const obstacles = learning.obstacles.of([exercise], () =>
    app.engine.callFull((api) => api.obstacles(exercise)),
  );
  const recipe: form.Recipe = {
    catalogue: app.catalogue,
    exercise,
    obstacles: obstacles.value ?? [],
    set: (changed) => learning.change(() => (learning.exercise = { ...exercise, ...changed })),
  };
  return html`${form.shapeField(recipe)}
    <div class="recipe two">
      ${form.courseField(recipe)}${form.parameterFields(recipe, [exercise.algorithm])}
    </div>
    ${form.otherRules(recipe)}
    <div class="recipe">
      ${menu("Search", exercise.algorithm, form.searchOptions(app.catalogue), (algorithm) => recipe.set({ algorithm }))}
      ${form.tiesField(recipe)}${form.stepsField(recipe)}${form.setField(recipe)}
    </div>
    ${form.wantFields(recipe, "It must have")}`;
}

export function practiceTab(learning: Learning): TemplateResult {
  const { app } = learning;
  const way = ([id, name, summary]: (typeof WAYS)[number]): TemplateResult =>
    html`<button class="card" @click=${() => learning.leaveFor(start(app, id, 0))}>
      <b>${name}</b><small>${summary}</small>
    </button>`;
  const applies = ([id]: (typeof WAYS)[number]): boolean => {
    if (id === "boxes") return app.searches.setup()?.rules.some((rule) => rule.id === id) ?? false;
    return id === "table" ? app.tabs.hasTable : !app.searches.isTabular;
  };
  const begin = (practice: Practice) => (): void =>
    learning.attempt(openVariant(learning, practice, learning.seed));
  const write = (): void =>
    learning.leaveFor(loadChunk("code").then(({ showCode }) => showCode(app)));
  return html`<div class="halves">
    <section>
      <h3>On this map: ${app.scene.settings.title || "Untitled"}, with ${searchName(app, 0)}</h3>
      ${WAYS.filter(applies).map(way)}
      <button class="card" @click=${write}>
        <b>Write the search yourself</b>
        <small>Watch your own Python or JavaScript run, and see where it goes wrong</small>
      </button>
      <p class="hint">To set one for students, begin it and press Share. ${PRIVATE}</p>
    </section>
    <section>
      <h3>On a new exercise</h3>
      ${recipeForm(learning)}
      <label>
        Seed
        <input
          placeholder="Your student number, or nothing for a new one"
          autocomplete="off"
          .value=${live(learning.seed)}
          @input=${onInput((text) => (learning.seed = text))}
        />
      </label>
      <div class="row">
        <button class="plain" @click=${begin("answer")}>Whole order</button>
        <button class="main" @click=${begin("predict")}>Step by step</button>
      </div>
    </section>
  </div>`;
}
