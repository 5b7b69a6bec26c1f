/** The forms of the Map menu: sizes, generators and exact ends. */

import { type TemplateResult, html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { cellOf, nodeOf, hasCells } from "../../engine/types";
import { ENDS } from "../../state/ends";
import { resize } from "../../state/grid-edits";
import type { AppState } from "../../state/app-state";
import { generateGrid, generateRoads } from "../../state/building";
import { closeMenu } from "./menu";
import type { Part } from "./widgets";

type State = Pick<
  AppState,
  "catalogue" | "editor" | "engine" | "messages" | "opener" | "scene" | "timeline"
>;

const SMALLEST_SIDE = 2;
const LARGEST_SEED = 2 ** 32 - 1;
/** On offer while no such map is on screen. */
const USUAL = { grid: { width: 40, height: 25 }, roads: { nodes: 5000, links: 5, seed: 1 } };

function field(
  label: string,
  name: string,
  value: number,
  min: number,
  max: number,
): TemplateResult {
  return html`<label
    >${label}<input type="number" name=${name} required min=${min} max=${max} value=${value}
  /></label>`;
}

/** Hands over the form's numbers, which the browser has checked, and the button pressed. */
function onSubmit(
  use: (read: (name: string) => number, action: string) => void,
): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    if (!(event.target instanceof HTMLFormElement)) return;
    const data = new FormData(event.target);
    closeMenu(event);
    use((name) => Number(data.get(name)), event.submitter?.getAttribute("value") ?? "");
  };
}

function buttons(entries: { id: string; name: string }[]): TemplateResult[] {
  return entries.map(({ id, name }) => html`<button class="plain" value=${id}>${name}</button>`);
}

/** Enter would press the form's first button, Resize, which has no use for a seed. */
function generateOnEnter(event: KeyboardEvent): void {
  const { key, target, currentTarget } = event;
  if (key !== "Enter" || !(target instanceof HTMLInputElement) || target.name !== "seed") return;
  event.preventDefault();
  if (currentTarget instanceof Element)
    currentTarget.querySelector<HTMLElement>("button[value]")?.click();
}

function gridForm(app: State): TemplateResult {
  const {
    catalogue,
    opener,
    editor,
    scene: { map },
  } = app;
  const submit = onSubmit((read, generator) => {
    if (generator)
      app.messages.attempt(
        generateGrid(app, generator, read("width"), read("height"), read("seed")),
      );
    else if (hasCells(map)) resize(editor, map, read("width"), read("height"));
  });
  const size = hasCells(map) ? map : USUAL.grid;
  const side = (label: string, name: "width" | "height"): TemplateResult =>
    field(label, name, Math.max(size[name], SMALLEST_SIDE), SMALLEST_SIDE, catalogue.maxSide);
  return html`<form aria-label="Grid" @submit=${submit} @keydown=${generateOnEnter}>
    <div class="fields">
      ${side("Width", "width")}${side("Height", "height")}${field("Seed", "seed", opener.seed, 0, LARGEST_SEED)}
      ${hasCells(map) ? html`<button class="plain">Resize</button>` : nothing}
    </div>
    <div class="fields">${buttons(catalogue.generators)}</div>
  </form>`;
}

function roadsForm(app: State): TemplateResult {
  const {
    catalogue,
    scene: { map },
  } = app;
  const { nodes, links, seed } = map.recipe ?? USUAL.roads;
  const submit = onSubmit((read, costs) =>
    app.messages.attempt(
      generateRoads(app, {
        nodes: read("nodes"),
        links: read("links"),
        seed: read("seed"),
        costs,
      }),
    ),
  );
  return html`<form aria-label="Roads" @submit=${submit}>
    <div class="fields">
      ${field("Places", "nodes", nodes, 2, catalogue.maxRoadNodes)}${field("Links each", "links", links, 1, catalogue.maxRoadLinks)}
      ${field("Seed", "seed", seed, 0, LARGEST_SEED)}
    </div>
    <div class="fields">${buttons(catalogue.costs)}</div>
  </form>`;
}

/** On a large grid, no hand can hit one cell. */
function endsForm({ scene: { map, settings }, editor }: State): Part {
  if (!hasCells(map)) return nothing;
  const ends = ENDS.filter((end) => end === "start" || settings.hasGoal);
  const submit = onSubmit((read) => {
    editor.begin();
    for (const end of ends) editor.moveEnd(end, nodeOf(map, [read(`${end}-x`), read(`${end}-y`)]));
    editor.commit();
  });
  const point = (label: string, end: "start" | "goal"): TemplateResult => {
    const [x, y] = cellOf(map, settings[end]);
    return html`${field(`${label} x`, `${end}-x`, x, 0, map.width - 1)}${field(`${label} y`, `${end}-y`, y, 0, map.height - 1)}`;
  };
  return html`<h2>Start and goal of this grid</h2>
    <form aria-label="Start and goal" @submit=${submit}>
      <div class="fields">
        ${point("Start", "start")}${settings.hasGoal ? point("Goal", "goal") : nothing}<button
          class="plain"
        >
          Move
        </button>
      </div>
    </form>`;
}

/** A new scene gets new fields, so that numbers typed for the old one do not linger. */
export function mapForms(app: State): TemplateResult {
  const { scene } = app;
  return html`<h2>
      ${hasCells(scene.map) ? "Size of this grid, or a random grid" : "Random grid"}
    </h2>
    ${keyed(scene, html`${gridForm(app)}${endsForm(app)}`)}
    <h2>Random road map</h2>
    ${keyed(scene, roadsForm(app))}`;
}
