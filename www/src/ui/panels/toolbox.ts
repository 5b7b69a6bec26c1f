/** The tools that the map has, with their keys. */

import { type TemplateResult, html, nothing } from "lit";
import {
  BrickWall,
  ChevronDown,
  CircleDot,
  CirclePlus,
  Eraser,
  Flag,
  Hand,
  type IconNode,
  MousePointer2,
  MoveUpRight,
  Redo2,
  Slash,
  Trash2,
  Undo2,
  Waves,
} from "lucide";
import { loaded } from "../../base/chunk-loader";
import { TOOLS, type Tool } from "../../state/tools";
import type { AppState } from "../../state/app-state";
import { item, loadMenus, menu, whileLoading } from "./menu";
import { icon } from "./widgets";

const ICONS: Record<Tool, IconNode> = {
  dot: CirclePlus,
  wall: BrickWall,
  weight: Waves,
  move: MousePointer2,
  node: CirclePlus,
  edge: Slash,
  arrow: MoveUpRight,
  erase: Eraser,
  start: CircleDot,
  goal: Flag,
  pan: Hand,
};
const WEIGHTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

function weightMenu(app: AppState): TemplateResult {
  const items = WEIGHTS.map((weight) =>
    item({
      name: `×${weight}`,
      isChosen: weight === app.tools.weight,
      choose: () => app.tools.choose("weight", weight),
    }),
  );
  return menu(
    "weight-menu",
    html`<span>×${app.tools.weight}</span> <kbd>1–9</kbd>`,
    html`${items}`,
  );
}

function goalMenu(app: AppState): TemplateResult {
  const [{ tools }, { hasGoal }] = [app, app.scene.settings];
  return menu(
    "goal-menu",
    html`<span>${tools.isAddingGoals ? "Add" : hasGoal ? "Move" : "Place"}</span
      >${icon(ChevronDown)}`,
    loaded.menus?.goalChoices(app) ?? whileLoading,
    () => loadMenus(app),
  );
}

function action(
  name: string,
  picture: IconNode,
  isEnabled: boolean,
  act: () => void,
  isWanted: boolean = true,
): TemplateResult {
  return html`<button
    class="tool action ${isWanted ? "" : "waiting"}"
    aria-label=${name}
    ?disabled=${!isEnabled}
    @click=${act}
  >
    ${icon(picture)}<span>${name}</span>
  </button>`;
}

export function toolbox(app: AppState): TemplateResult {
  const { editor, opener, kind } = app;
  const tools = kind.tools.map((id) => {
    const { name, key } = TOOLS[id];
    return html`<button
        class="tool"
        aria-label=${name}
        aria-pressed=${app.tools.current === id}
        aria-keyshortcuts=${key}
        @click=${() => app.tools.choose(id)}
      >
        ${icon(ICONS[id])}<span>${name} <kbd aria-hidden="true">${key}</kbd></span>
      </button>
      ${id === "weight" && app.tools.current === id ? weightMenu(app) : nothing}
      ${id === "goal" && app.tools.current === id && !app.viewport.world ? goalMenu(app) : nothing}`;
  });
  // These wait until the user has begun to edit, or reaches for the eraser. They keep their places, so that Undo stays in its own.
  const hasHistory = editor.canUndo || editor.canRedo;
  const mayClear = hasHistory || app.tools.current === "erase";
  return html`<nav aria-label="Tools">
    ${tools}
    <hr />
    ${action("Undo", Undo2, editor.canUndo, () => editor.undo())}
    ${action("Redo", Redo2, editor.canRedo, () => editor.redo(), hasHistory)}
    ${kind.isClearable ? action("Clear", Trash2, true, () => app.messages.attempt(opener.clear()), mayClear) : nothing}
  </nav>`;
}
