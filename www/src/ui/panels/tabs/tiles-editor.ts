/** Setting the boards of sliding tiles: by dragging, by size and by shuffling. */

import { type TemplateResult, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { Shuffle } from "lucide";
import type { PuzzleEdit } from "../../../../generated/types";
import type { AppState } from "../../../state/app-state";
import { puzzleViewer } from "../../../state/puzzle-viewer";
import { type Part, icon, onInput } from "../widgets";

type State = Pick<AppState, "changes" | "frames" | "graphEditor" | "scene">;

const SIDES = [2, 3, 4];

function change({ graphEditor }: State, edit: PuzzleEdit): void {
  graphEditor.edit({ kind: "puzzle", edit });
}

/** The cell under a pointer, which may be another than the one that has captured it. */
function cellUnder({ currentTarget, clientX, clientY }: PointerEvent): number {
  const cells =
    currentTarget instanceof Element ? [...(currentTarget.parentNode?.children ?? [])] : [];
  return cells.findIndex((cell) => {
    const { left, right, top, bottom } = cell.getBoundingClientRect();
    const [x = 0, y = 0] =
      cell instanceof HTMLElement
        ? cell.style.translate.split(" ").map((length) => Number.parseFloat(length) || 0)
        : [];
    return (
      clientX + x >= left && clientX + x <= right && clientY + y >= top && clientY + y <= bottom
    );
  });
}

/** A tile is dragged onto another, or the two are pressed one after the other. */
function board(app: State, columns: number, tiles: number[], isGoal: boolean): TemplateResult {
  const [viewer, name] = [puzzleViewer(app.frames), isGoal ? "Goal" : "Start"];
  const held = viewer.held?.isGoal === isGoal ? viewer.held.cell : undefined;
  const put = (from: number | undefined, to: number): void => {
    viewer.held = from === undefined ? { cell: to, isGoal } : undefined;
    if (from !== undefined && from !== to) change(app, { kind: "swap", cells: [from, to], isGoal });
    app.changes.notify();
  };
  const tile = (number: number, cell: number): TemplateResult => {
    const grab = ({ currentTarget: element, pointerId, clientX, clientY }: PointerEvent): void => {
      if (!(element instanceof HTMLElement)) return;
      const drag = new AbortController();
      const follow = (event: PointerEvent): void => {
        element.style.translate = `${event.clientX - clientX}px ${event.clientY - clientY}px`;
      };
      const release = (event: PointerEvent): void => {
        const to = event.type === "pointerup" ? cellUnder(event) : -1;
        drag.abort();
        element.style.translate = "";
        if (to >= 0) put(to === cell ? held : cell, to);
      };
      element.setPointerCapture(pointerId);
      element.addEventListener("pointermove", follow, drag);
      element.addEventListener("pointerup", release, drag);
      element.addEventListener("pointercancel", release, drag);
    };
    return html`<button
      class=${number ? "" : "gap"}
      aria-label=${number ? `Tile ${number}` : "Blank"}
      aria-pressed=${held === cell}
      @pointerdown=${grab}
      @click=${({ detail }: MouseEvent) => detail === 0 && put(held, cell)}
    >
      ${number || nothing}
    </button>`;
  };
  return html`<div>
    <h3>${name}</h3>
    <div class="tiles" role="group" aria-label=${name} style="--columns: ${columns}">
      ${tiles.map(tile)}
    </div>
  </div>`;
}

export function tilesEditor(app: State): Part {
  const { tiles } = app.scene.map.puzzle ?? {};
  if (!tiles) return nothing;
  const [[columns, [start, goal]], { shuffle }] = [tiles, puzzleViewer(app.frames)];
  const sizes = SIDES.flatMap((width) => SIDES.map((height): [number, number] => [width, height]));
  const resize = ({ target }: Event): void => {
    const size = target instanceof HTMLSelectElement ? sizes[target.selectedIndex] : undefined;
    if (size) change(app, { kind: "resize", size });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    change(app, { kind: "shuffle", depth: shuffle.depth, seed: shuffle.seed++ });
  };
  return html`<div class="boards">
      ${board(app, columns, start, false)}${board(app, columns, goal, true)}
    </div>
    <form class="shuffle" @submit=${submit}>
      <select
        aria-label="Columns and rows"
        .value=${live(`${columns} × ${start.length / columns}`)}
        @change=${resize}
      >
        ${sizes.map(([width, height]) => html`<option ?selected=${width === columns && width * height === start.length}>${width} × ${height}</option>`)}
      </select>
      <button class="plain">${icon(Shuffle)}Shuffle</button>
      <label
        >to<input
          type="number"
          aria-label="Moves of the solution"
          required
          min="0"
          max="40"
          value=${shuffle.depth}
          @input=${onInput((text) => (shuffle.depth = Number(text)))}
        />moves</label
      >
    </form>`;
}
