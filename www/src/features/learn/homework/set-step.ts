/** The first step: the parts of the assignment, their points, and the kind of map. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Download, FilePlus, FolderOpen, Plus, Undo2, X } from "lucide";
import type { Ask, AssignmentPart } from "../../../../generated/practice";
import { chooseFiles, download } from "../../../base/files";
import { icon, iconButton, onInput } from "../../../ui/panels/widgets";
import { tryAssignment } from "../assignment-panel";
import { menu, notes, numberField, tick } from "../form-fields";
import type { Learning } from "../learning";
import * as form from "../recipe-form";
import { listText } from "./lists";
import { searchPart } from "./state";

/** As in the practice crate. */
const MAX_PARTS = 8;
/** In the menu of a part, it stands for one with no search. */
const HEURISTIC = "h";
const ASKS: Record<Ask, string> = {
  order: "Order",
  path: "Path",
  cost: "Cost",
  table: "Table",
  admissible: "Admissible?",
  consistent: "Consistent?",
};

function usualPart(id: string): AssignmentPart {
  if (id === HEURISTIC) return { search: null, points: [["consistent", 2]] };
  return searchPart(id);
}

function partRow(
  { app, homework }: Learning,
  part: AssignmentPart,
  index: number,
  hasTable: boolean,
): TemplateResult {
  const { parts } = homework.draft;
  const name = `Part ${index + 1}`;
  const replace = (...others: AssignmentPart[]): void =>
    homework.edit({ parts: parts.toSpliced(index, 1, ...others) });
  const choose = (id: string): void =>
    replace(part.search && id !== HEURISTIC ? { ...part, search: id } : usualPart(id));
  const field = (ask: Ask): TemplateResult => {
    const others = part.points.filter(([id]) => id !== ask);
    const use = (worth: number | undefined): void =>
      replace({ ...part, points: worth === undefined ? others : [...others, [ask, worth]] });
    const worth = part.points.find(([id]) => id === ask)?.[1];
    return numberField(ASKS[ask], worth, [0, 1000, 0.01], use, `${name}: points for ${ask}`);
  };
  const asks: Ask[] = part.search ? ["order", "path", "cost"] : ["admissible", "consistent"];
  return html`<li>
    ${menu(name, part.search ?? HEURISTIC, [...form.searchOptions(app.catalogue), [HEURISTIC, "Heuristic"]], choose)}
    <div class="points">${asks.map(field)}${hasTable ? field("table") : nothing}</div>
    ${parts.length > 1 ? iconButton(`Remove part ${index + 1}`, "", X, () => replace(), true) : nothing}
  </li>`;
}

function partsSection(learning: Learning, tables: boolean[]): TemplateResult {
  const { app, homework } = learning;
  const { parts, exercise } = homework.draft;
  const isNew = (id: string): boolean => parts.every(({ search }) => (search ?? HEURISTIC) !== id);
  const next = [
    "dfs",
    "dijkstra",
    // A course that does not begin with A* has no heuristics.
    ...(form.usualSearch(app.catalogue, exercise.rules) === "astar" ? [] : ["bfs"]),
    "astar",
    ...(exercise.shape === "graph" ? [HEURISTIC] : []),
    "bfs",
    "greedy",
  ].find(isNew);
  const asked = parts.flatMap(({ points }, index) =>
    points.filter(([ask]) => ask !== "table" || tables[index]),
  );
  const total = Number(asked.reduce((sum, [, worth]) => sum + worth, 0).toFixed(2));
  return html`<section>
    <label>
      Title
      <input
        maxlength="200"
        .value=${live(exercise.title)}
        @input=${onInput((title) => homework.edit({ exercise: { ...exercise, title } }))}
      />
    </label>
    <h3>The parts, and their points</h3>
    <ol class="parts">
      ${parts.map((part, index) => partRow(learning, part, index, tables[index] ?? false))}
    </ol>
    <div class="row apart">
      <button
        class="plain"
        ?disabled=${parts.length >= MAX_PARTS}
        @click=${() => homework.edit({ parts: [...parts, usualPart(next ?? "weighted-astar")] })}
      >
        ${icon(Plus)}Add a part
      </button>
      <p><b>${total}</b> ${total === 1 ? "point" : "points"} in all</p>
    </div>
    <p class="hint">
      A question with no number is not asked. An order or a table earns its share up to the first
      mistake.
    </p>
  </section>`;
}

function fileButtons(learning: Learning): TemplateResult {
  const { homework } = learning;
  const file = homework.checked;
  const open = async (chosen: File): Promise<void> =>
    homework.open(await listText(learning, chosen));
  const save = (): void =>
    download(
      homework.draft.exercise.title,
      "-assignment.json",
      new Blob([file.value ?? ""], { type: "application/json" }),
    );
  return html`<div class="row">
    <button @click=${() => homework.renew()} data-once>${icon(FilePlus)}New</button>
    <button @click=${() => chooseFiles(([chosen]) => chosen && learning.attempt(open(chosen)))}>
      ${icon(FolderOpen)}Open
    </button>
    <button ?disabled=${!file.isReady} @click=${save}>${icon(Download)}Save</button>
    ${homework.earlier.length > 0 ? html`<button @click=${() => homework.undo()}>${icon(Undo2)}Back to the one before</button>` : nothing}
  </div>`;
}

export function setStep(learning: Learning): TemplateResult {
  const { app, homework } = learning;
  const { draft, version } = homework;
  const outline = homework.outline.of([version], () =>
    app.engine.callFull((api) => api.assignmentOutline(draft)),
  ).value;
  const { fault } = homework.checked;
  const recipe: form.Recipe = {
    catalogue: app.catalogue,
    exercise: draft.exercise,
    obstacles: outline?.obstacles ?? [],
    set: (changed) => homework.editExercise(changed),
  };
  const lead = outline?.lead || "the search";
  const attempt = async (): Promise<void> => {
    const assignment = {
      ...(await homework.assignment()),
      student: String(Math.floor(1e6 + 9e6 * Math.random())),
    };
    const paper = await learning.compute("Looking for such a map…", (api) => api.paper(assignment));
    if (paper) learning.leaveFor(tryAssignment(app, assignment, paper));
  };
  return html`<div class="halves">
      ${partsSection(learning, outline?.tables ?? [])}
      <section>
        <div class="recipe two">
          ${form.courseField(recipe)}${form.stepsField(recipe, `Steps of ${lead}`)}
        </div>
        ${form.otherRules(recipe)}
        <h3>The map: each student gets another</h3>
        ${form.shapeField(recipe)} ${form.wantFields(recipe, `For ${lead}, it must have`)}
        <details>
          <summary>More choices</summary>
          <div class="recipe two">
            ${form.tiesField(recipe)}${form.setField(recipe)}${form.parameterFields(
              recipe,
              draft.parts.map(({ search }) => search),
            )}
          </div>
          <p class="hint">Another number under Set gives the same students other maps.</p>
          ${tick("Make the maps of the first release, where a hard one may have one step more or fewer", !draft.isExact, (isOn) => homework.edit({ isExact: !isOn }))}
        </details>
      </section>
    </div>
    ${notes([fault, homework.isSaved ? "" : "This browser does not keep your assignment, so save it as a file"])}
    <div class="row apart">
      ${fileButtons(learning)}
      <div class="row">
        <button class="plain" @click=${() => learning.attempt(attempt())}>Try one</button>
        <button class="main" @click=${() => homework.go("give")}>Next</button>
      </div>
    </div>`;
}
