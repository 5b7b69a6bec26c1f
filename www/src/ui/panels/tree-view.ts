/** A search tree on screen, with the pointer and the keys that move it. */

import { type TemplateResult, html, nothing } from "lit";
import { Grid3x3, Maximize, ZoomIn, ZoomOut } from "lucide";
import type { Branch, Tree } from "../../../generated/types";
import type { Point } from "../../engine/types";
import { distance } from "../../render/graph/geometry";
import { TreePainter, cornerLines, loneStart } from "../../render/tree/painter";
import type { AppState } from "../../state/app-state";
import { type TreeCamera, treeCamera } from "../../state/tree-camera";
import { illustration } from "./illustration";
import { ZOOM_STEP } from "./map-overlays";
import { count, iconButton } from "./widgets";

type State = Pick<
  AppState,
  | "changes"
  | "frames"
  | "highlight"
  | "mode"
  | "options"
  | "root"
  | "scene"
  | "searches"
  | "viewport"
>;

const LABEL =
  "The search tree. Shift and the arrow keys move it, and Enter unfolds the next folded branch.";
/** In pixels: a press that moves further is no click, and an arrow key moves the tree this far. */
const [SLOP, PAN_STEP] = [6, 80];
const ARROWS: Record<string, Point> = {
  ArrowLeft: [PAN_STEP, 0],
  ArrowRight: [-PAN_STEP, 0],
  ArrowUp: [0, PAN_STEP],
  ArrowDown: [0, -PAN_STEP],
};
const MOST_NAMED = 5;
const FATES = { waiting: "waiting", discarded: "discarded", cut: "past the limit" };

function spoken({ branches }: Tree, branch: Branch, hasWorking: boolean): string {
  const { name, working, order, fate, folded } = branch;
  const parent = branches[branch.parent ?? -1];
  return [
    name,
    hasWorking && working.map(({ text }) => text).join(""),
    parent && `child of ${parent.name}`,
    branch.moveName && `by the move ${branch.moveName}`,
    fate === "expanded" ? order && `number ${count(order)} in the order` : FATES[fate],
    folded > 0 && `${count(folded)} more below it`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** The way down to this step's node. In a hall a deep tree is not all in view, and a clicker cannot pan it. */
function fromRoot({ branches, focus, above, puzzle }: Tree): string {
  const names = [];
  for (let at = branches[focus]; at; at = branches[at.parent ?? -1]) names.unshift(at.name);
  if (puzzle || above) return "";
  if (names.length > MOST_NAMED) names.splice(1, names.length - MOST_NAMED + 1, "…");
  return `Path: ${names.join(" → ")}`;
}

export class TreeView {
  readonly #painter: TreePainter;
  /** Where each pointer that is down was last seen. */
  readonly #pointers = new Map<number, Point>();
  #pressed: Point = [0, 0];

  constructor(
    private readonly app: State,
    private readonly searchIndex: number,
  ) {
    const canvas = Object.assign(document.createElement("canvas"), {
      tabIndex: 0,
      role: "application",
      ariaLabel: LABEL,
    });
    this.#painter = new TreePainter(canvas, searchIndex, false);
    new ResizeObserver(() => app.changes.notify()).observe(canvas);
    canvas.addEventListener("pointerdown", (event) => this.#down(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#up(event));
    canvas.addEventListener("pointercancel", ({ pointerId }) => this.#pointers.delete(pointerId));
    canvas.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "mouse") app.highlight.point(undefined);
    });
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener("keydown", (event) => this.#press(event));
  }

  get #camera(): TreeCamera {
    return treeCamera(this.app.viewport, this.searchIndex);
  }

  get #tree(): Tree | undefined {
    return this.app.frames.all[this.searchIndex]?.report.tree ?? undefined;
  }

  forgetColours(): void {
    this.#painter.forgetColours();
  }

  draw(): void {
    const [{ canvas }, camera] = [this.#painter, this.#camera];
    if (canvas.clientWidth === 0) return;
    camera.room = [canvas.clientWidth, canvas.clientHeight];
    camera.type = Number.parseFloat(getComputedStyle(canvas).fontSize);
    const zoom = canvas.getBoundingClientRect().width / canvas.clientWidth;
    this.#painter.draw(
      this.app,
      Math.max(this.app.viewport.camera.density, devicePixelRatio * zoom),
    );
  }

  template(): TemplateResult {
    const tree = this.#tree;
    const look = (move: (camera: TreeCamera) => void) => (): void => this.#look(move);
    const hasWorking = !this.app.mode.guide?.isAsking;
    return html`<div class="tree-view">
      ${this.#notes()}
      <div class="tree-picture">${this.#painter.canvas}</div>
      <div class="tree-zoom" role="group" aria-label="Zoom of the tree">
        ${
          tree?.puzzle
            ? iconButton(
                "Count the whole tree by depth",
                "",
                Grid3x3,
                look((camera) => (camera.isAfar = !camera.isAfar)),
              )
            : nothing
        }
        ${iconButton(
          "Make the tree smaller",
          "",
          ZoomOut,
          look((camera) => camera.zoom(1 / ZOOM_STEP)),
        )}
        ${iconButton(
          "Make the tree larger",
          "",
          ZoomIn,
          look((camera) => camera.zoom(ZOOM_STEP)),
        )}
        ${iconButton(
          "Fit the tree",
          "",
          Maximize,
          look((camera) => camera.fit()),
        )}
      </div>
      <ol class="unseen" aria-label="Search tree">
        ${tree?.branches.map((branch) => html`<li>${spoken(tree, branch, hasWorking)}</li>`) ?? nothing}
      </ol>
    </div>`;
  }

  /** These stand beside the canvas, so that they cover no node. */
  #notes(): unknown {
    const report = this.app.frames.all[this.searchIndex]?.report;
    if (!report?.tree || report.tree.census) return nothing;
    const goal = loneStart(report, this.app.mode.guide?.isAsking) ? null : report.puzzle?.goal;
    return html`<p class="tree-notes">
        <span class="from-root">${fromRoot(report.tree)}</span>
        ${cornerLines(report).map((line) => html`<span>${line}</span>`)}
      </p>
      ${
        goal
          ? html`<div class="tree-goal">
              Goal
              <div style="width: ${goal.size[0]}em; height: ${goal.size[1]}em">
                ${illustration(goal, "The goal")}
              </div>
            </div>`
          : nothing
      }`;
  }

  #look(move: (camera: TreeCamera) => void): void {
    const { unfolded, isAfar } = this.#camera;
    move(this.#camera);
    if (unfolded !== this.#camera.unfolded || isAfar !== this.#camera.isAfar)
      this.app.frames.invalidate();
    this.app.changes.notify();
  }

  #branchAt(at: Point): Branch | undefined {
    return this.#painter.branchAt(this.#camera.placeAt(at));
  }

  #point(branch: Branch | undefined): void {
    this.app.highlight.point(branch?.node, { searchIndex: this.searchIndex });
  }

  #unfold({ id }: Branch): void {
    const step = this.app.frames.latest?.report.position.step ?? 0;
    this.#look((camera) => (camera.unfolded = { id, step }));
  }

  #down({ pointerId, offsetX, offsetY }: PointerEvent): void {
    this.#painter.canvas.setPointerCapture(pointerId);
    this.#pressed = [offsetX, offsetY];
    this.#pointers.set(pointerId, this.#pressed);
    this.#point(this.#branchAt(this.#pressed));
  }

  #move({ pointerId, offsetX, offsetY }: PointerEvent): void {
    const [at, from]: [Point, Point | undefined] = [
      [offsetX, offsetY],
      this.#pointers.get(pointerId),
    ];
    if (!from) {
      const branch = this.#branchAt(at);
      const idle = this.#camera.isWhole ? "default" : "grab";
      this.#painter.canvas.style.cursor = branch && this.#tree?.isFolded ? "pointer" : idle;
      return this.#point(branch);
    }
    this.#pointers.set(pointerId, at);
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    this.#look((camera) =>
      other
        ? camera.zoom(distance(other, at) / Math.max(1, distance(other, from)), other)
        : camera.pan([at[0] - from[0], at[1] - from[1]]),
    );
  }

  #up({ pointerId, offsetX, offsetY }: PointerEvent): void {
    const at: Point = [offsetX, offsetY];
    const branch = distance(at, this.#pressed) < SLOP ? this.#branchAt(at) : undefined;
    this.#pointers.delete(pointerId);
    if (branch && this.#tree?.isFolded) this.#unfold(branch);
  }

  /** In someone else's page the wheel scrolls that page, unless Ctrl is held. */
  #wheel(event: WheelEvent): void {
    const { options, root } = this.app;
    if (!options.isFull && !event.ctrlKey && !root.matches(".presenting")) return;
    event.preventDefault();
    const factor = Math.exp(-Math.max(-100, Math.min(event.deltaY, 100)) / 400);
    this.#look((camera) => camera.zoom(factor, [event.offsetX, event.offsetY]));
  }

  #press(event: KeyboardEvent): void {
    const [{ key, shiftKey }, tree] = [event, this.#tree];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const by = shiftKey ? ARROWS[key] : undefined;
    const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[key];
    // The topmost branch leads to those above it.
    const folded =
      tree?.branches.filter((branch, index) => branch.folded > 0 || (index === 0 && tree.above)) ??
      [];
    const next = folded.find(({ id }) => id > (this.#camera.unfolded?.id ?? -1)) ?? folded[0];
    if (by) this.#look((camera) => camera.pan(by));
    else if (factor) this.#look((camera) => camera.zoom(factor));
    else if (key === "0") this.#look((camera) => camera.fit());
    else if (key === "Enter" && next) this.#unfold(next);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
