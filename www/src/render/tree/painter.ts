/** Draws a search tree on a canvas. */

import type { Branch, Illustration, Report, Tree } from "../../../generated/types";
import type { Point } from "../../engine/types";
import type { AppState } from "../../state/app-state";
import { type Extent, type TreeCamera, treeCamera } from "../../state/tree-camera";
import { leastWriting } from "../hall";
import { drawIllustration } from "../illustration";
import { type Colour, Palette } from "../palette";
import { LINE, PADDING, SMALL, TreeLayout, tight } from "./layout";

type State = Pick<AppState, "frames" | "highlight" | "mode" | "scene" | "searches" | "viewport">;

/** In pixels to an em. Smaller writing is left out. */
const LEAST_WRITING = 4;
const MEASURED_AT = 100;
const COUNT = new Intl.NumberFormat("en");

function colours({ fate, isOnPath }: Branch): [fill: Colour, edge: Colour] {
  if (isOnPath) return ["path", "path-edge"];
  if (fate === "waiting") return ["open", "open-edge"];
  return fate === "expanded" ? ["closed-near", "closed-far"] : ["paper", "muted"];
}

/** What is written in a tree's corner: what is above the tree, and the goal that a puzzle has no picture of. */
export function cornerLines({ tree, puzzle }: Report): string[] {
  const test = puzzle?.goalTest && !puzzle.goal ? `Goal: ${puzzle.goalTest}` : "";
  return [tree?.above ? `↑ ${tree.above}` : "", test].filter(Boolean);
}

/** Before a question is answered, and where no moves solve the board, the start and the goal are all there is. */
export function loneStart(
  { tree, puzzle, position }: Report,
  isAsking?: boolean,
): Illustration | undefined {
  const focus = tree?.branches[tree.focus];
  const start = focus ? isAsking && position.step === 0 && focus.picture : puzzle?.map;
  return (puzzle?.goal && start) || undefined;
}

/** In ems. */
function smallestWriting({ branches }: Tree): number {
  const pieces = branches.flatMap(({ picture }) => picture?.pieces ?? []);
  return pieces.reduce((least, { text }) => Math.min(least, text?.[2] ?? least), SMALL);
}

/** One drawing. It is given ems, and draws in pixels, since a canvas sets tiny fonts badly. */
class Drawing {
  readonly layout: TreeLayout;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly palette: Palette,
    private readonly camera: TreeCamera,
    private readonly tree: Tree,
  ) {
    this.layout = new TreeLayout(tree, (text) => this.#width(text));
  }

  /** The path to the node of this step is darker, and the path that was found is green. */
  edges(): void {
    const { branches } = this.tree;
    const trail = new Set<Branch>();
    for (let at = branches.find(({ isCurrent }) => isCurrent); at; at = branches[at.parent ?? -1])
      trail.add(at);
    const passes: [isDrawn: (branch: Branch) => boolean, Colour, width: number][] = [
      [() => true, "muted", 0.08],
      [(branch) => trail.has(branch), "ink", 0.17],
      [({ isOnPath }) => isOnPath, "route", 0.3],
    ];
    const half = this.layout.box[1] / 2;
    for (const [isDrawn, colour, width] of passes) {
      this.context.beginPath();
      for (const branch of branches.filter(isDrawn)) {
        const parent = branches[branch.parent ?? -1];
        if (!parent) continue;
        const [[fromX, fromY], [x, y]] = [this.layout.centre(parent), this.layout.centre(branch)];
        const bar = fromY + half + (this.tree.puzzle ? 0.6 : 0.75);
        const corners: Point[] = [
          [fromX, bar],
          [x, bar],
          [x, y - half],
        ];
        this.context.moveTo(...this.#locate([fromX, fromY + half]));
        for (const corner of corners) this.context.lineTo(...this.#locate(corner));
      }
      this.#stroke(colour, width);
    }
  }

  box(branch: Branch, isLit: boolean, hidesSum: boolean): void {
    const [centre, [width, height]] = [this.layout.centre(branch), this.layout.box];
    const [fill, edge] = colours(branch);
    this.#trace(centre, width, height, 0.45);
    this.#fill(fill);
    this.#stroke(edge, fill === "paper" ? 0.06 : 0.12, branch.fate === "cut" ? 0.2 : 0);
    if (branch.isCurrent || isLit) {
      this.#trace(centre, width + 0.2, height + 0.2, 0.55);
      this.#stroke(isLit ? "lit" : "ink", 0.18);
    }
    if (this.camera.scale < LEAST_WRITING) return;
    this.#writing(branch, centre, hidesSum);
    const [x, y] = centre;
    const [left, right, top] = [x - width / 2 + 0.3, x + width / 2 - 0.3, y - height / 2 - 0.25];
    if (branch.moveName) this.#move(branch.moveName, [x, top - 0.85]);
    if (branch.order !== null) this.#badge(COUNT.format(branch.order), [left, top], "ink");
    if (branch.isGoal) this.#badge("G", [right, y + height / 2 + 0.35], "goal");
    if (branch.folded > 0)
      this.#badge(`+${COUNT.format(branch.folded)}`, [x, y + height / 2 + 0.55], "branch");
  }

  /** These stay in a corner, wherever the tree is: what is above it, and a puzzle's goal. */
  corner(report: Report): void {
    const [{ context, palette, camera }, { puzzle }] = [this, report];
    const [type, goal] = [SMALL * camera.type, puzzle?.goal];
    const lines = [...cornerLines(report), ...(goal ? ["Goal"] : [])];
    if (lines.length === 0) return;
    this.#setFont(type);
    const [left, top, room] = [
      camera.type / 2,
      camera.type + 1.4 * type * (lines.length - 0.5),
      camera.room[0] - 9 * type,
    ];
    const scale = Math.min(type, camera.room[1] / 26);
    const [width = 0, height = 0] = goal?.size.map((length) => length * scale) ?? [];
    const widest = Math.min(
      room,
      Math.max(width, ...lines.map((line) => context.measureText(line).width)),
    );
    context.fillStyle = palette.css("paper", puzzle ? 0.9 : 0);
    context.fillRect(0, 0, widest + 2 * left, top + height + left / 2);
    context.fillStyle = palette.css("muted");
    lines.forEach((line, index) =>
      context.fillText(line, left, camera.type + 1.4 * type * index, Math.max(room, widest)),
    );
    if (goal) drawIllustration(context, palette, goal, [left, top], scale);
  }

  /** Two boards in large, side by side. */
  ends(start: Illustration, goal: Illustration): void {
    const { context, palette, camera } = this;
    const [{ room, type }, [width, height]] = [camera, start.size];
    const scale = Math.min(room[0] / (2 * width + 3), (room[1] - 3 * type) / height, 3 * type);
    const top = (room[1] - height * scale) / 2 + type / 2;
    for (const [name, picture, left] of [
      ["Start", start, room[0] / 2 - (width + 0.5) * scale],
      ["Goal", goal, room[0] / 2 + 0.5 * scale],
    ] as const) {
      this.#setFont(type);
      context.fillStyle = palette.css("muted");
      context.fillText(name, left, top - 0.8 * type);
      drawIllustration(context, palette, picture, [left, top], scale);
    }
  }

  /** It takes the place of the whole tree. */
  census(picture: Illustration): void {
    const [{ room, type }, [width, height]] = [this.camera, picture.size];
    const scale = Math.min((room[0] - type) / width, (room[1] - 2 * type) / height, 1.3 * type);
    const corner: Point = [(room[0] - width * scale) / 2, (room[1] - height * scale) / 2];
    drawIllustration(this.context, this.palette, picture, corner, scale);
  }

  #move(name: string, centre: Point): void {
    const room = this.layout.pitch[0] - 0.6;
    this.#trace(centre, Math.min(room, SMALL * this.#width(name)) + 0.3, 1.05, 0.3);
    this.#fill("paper");
    this.#write([[name, "muted"]], centre, SMALL, room);
  }

  #writing(branch: Branch, [x, y]: Point, hidesSum: boolean): void {
    const { inner } = this.layout;
    const { picture, working } = branch;
    const lines = picture ? [] : this.layout.lines(branch.name);
    const isStruck = branch.isReplaced || branch.fate === "discarded";
    const ink = branch.fate === "discarded" || branch.fate === "cut" ? "muted" : "ink";
    const top = y - (LINE * (lines.length + (working.length > 0 ? SMALL : 0))) / 2;
    lines.forEach((line, index) => {
      const middle = top + LINE * (index + 0.5);
      const width = this.#write([[line, ink]], [x, middle], 1, inner);
      if (!isStruck) return;
      this.context.beginPath();
      this.context.moveTo(...this.#locate([x - width / 2 - 0.2, middle]));
      this.context.lineTo(...this.#locate([x + width / 2 + 0.2, middle]));
      this.#stroke(ink, 0.08);
    });
    const runs = working.map(({ kind, text }): [string, Colour] => [
      hidesSum && kind === "f" ? "?" : tight(text),
      kind === "g" || kind === "h" ? kind : ink,
    ]);
    const half = this.layout.box[1] / 2 - PADDING;
    if (picture) {
      const corner = this.#locate([x - picture.size[0] / 2, y - half]);
      this.context.globalAlpha = ink === "ink" ? 1 : 0.5;
      drawIllustration(this.context, this.palette, picture, corner, this.camera.scale);
      this.context.globalAlpha = 1;
    }
    const foot = picture ? y + half + PADDING / 3 - SMALL * LINE : top + LINE * lines.length;
    this.#write(runs, [x, foot + (LINE * SMALL) / 2], SMALL, inner);
  }

  #badge(text: string, centre: Point, colour: Colour): void {
    const size = SMALL;
    this.#trace(
      centre,
      Math.max(1.1, size * this.#width(text) + 0.5),
      1.1,
      colour === "goal" ? 0.2 : 0.55,
    );
    this.#fill(colour);
    this.#write([[text, colour === "goal" ? "white" : "cell"]], centre, size, Infinity);
  }

  /** Returns the width. Writing that is wider than `room` is squeezed. */
  #write(runs: [string, Colour | "white"][], [x, y]: Point, size: number, room: number): number {
    const { context, camera, palette } = this;
    const widths = runs.map(([text]) => size * this.#width(text));
    const natural = widths.reduce((sum, width) => sum + width, 0);
    const squeeze = Math.min(1, room / natural);
    let left = x - (squeeze * natural) / 2;
    this.#setFont(size * camera.scale);
    runs.forEach(([text, colour], index) => {
      const width = squeeze * (widths[index] ?? 0);
      context.fillStyle = colour === "white" ? colour : palette.css(colour);
      context.fillText(text, ...this.#locate([left, y + 0.05]), width * camera.scale + 1);
      left += width;
    });
    return squeeze * natural;
  }

  #width(text: string): number {
    this.#setFont(MEASURED_AT);
    return this.context.measureText(text).width / MEASURED_AT;
  }

  #setFont(pixels: number): void {
    this.context.font = `620 ${pixels.toFixed(1)}px ${this.palette.font}`;
    this.context.textBaseline = "middle";
  }

  #locate([x, y]: Point): Point {
    const { centre, room, scale } = this.camera;
    return [room[0] / 2 + (x - centre[0]) * scale, room[1] / 2 + (y - centre[1]) * scale];
  }

  #trace([x, y]: Point, width: number, height: number, radius: number): void {
    const { scale } = this.camera;
    const corner = this.#locate([x - width / 2, y - height / 2]);
    this.context.beginPath();
    this.context.roundRect(...corner, width * scale, height * scale, radius * scale);
  }

  #fill(colour: Colour): void {
    this.context.fillStyle = this.palette.css(colour);
    this.context.fill();
  }

  #stroke(colour: Colour, width: number, dash: number = 0): void {
    const { context, camera } = this;
    context.strokeStyle = this.palette.css(colour);
    context.lineWidth = Math.max(0.6, width * camera.scale);
    context.setLineDash(dash ? [dash * camera.scale] : []);
    context.stroke();
  }
}

export class TreePainter {
  #palette: Palette | undefined;
  #drawn: { tree: Tree; layout: TreeLayout } | undefined;

  /** The camera that has been brought closer for a hall, and to what scale. After that the user decides. */
  #enlarged: [TreeCamera, number] | undefined;

  /** Without `hasCorner`, the goal and what is above the tree are left to the page. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly searchIndex: number,
    private readonly hasCorner: boolean = true,
  ) {}

  forgetColours(): void {
    this.#palette = undefined;
  }

  /** `place` is in the tree's ems. */
  branchAt(place: Point): Branch | undefined {
    const drawn = this.#drawn;
    return drawn?.tree.branches.find((branch) => drawn.layout.covers(branch, place));
  }

  /** The camera must know its room by now. */
  draw(app: State, density: number): void {
    const { canvas, searchIndex } = this;
    const [camera, report] = [
      treeCamera(app.viewport, searchIndex),
      app.frames.all[searchIndex]?.report,
    ];
    const context = canvas.getContext("2d");
    const [width = 0, height = 0] = camera.room.map((length) => Math.round(length * density));
    if (!context || width === 0 || height === 0) return;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.setTransform(width / camera.room[0], 0, 0, height / camera.room[1], 0, 0);
    context.clearRect(0, 0, ...camera.room);
    context.lineJoin = "round";
    const [tree, focus] = [report?.tree, report?.tree?.branches[report.tree.focus]];
    this.#drawn = undefined;
    if (!report || !tree) return;

    const drawing = new Drawing(context, (this.#palette ??= new Palette(canvas)), camera, tree);
    if (tree.census) return drawing.census(tree.census);
    const start = loneStart(report, app.mode.guide?.isAsking);
    if (start && report.puzzle?.goal) return drawing.ends(start, report.puzzle.goal);
    if (!focus) return;
    const { layout } = drawing;
    this.#drawn = { tree, layout };
    const [x, y] = layout.centre(focus);
    const extent: Extent = {
      size: layout.size,
      // Half a level down, so that its children are in view too.
      focus: [x, y + layout.pitch[1] / 2],
      reach: [2 * layout.pitch[0], layout.pitch[1]],
      hasPictures: Boolean(tree.puzzle?.[0]),
      moment: String([focus.id, report.position.step, layout.size, camera.room]),
    };
    camera.follow(extent);
    const least = leastWriting(canvas) / smallestWriting(tree);
    if (camera.scale < least && (this.#enlarged?.[0] !== camera || this.#enlarged[1] < least)) {
      this.#enlarged = [camera, least];
      camera.zoom(least / camera.scale);
      camera.follow({ ...extent, moment: "" });
    }
    const hidesSums = app.mode.guide?.isAsking && app.searches.algorithm(searchIndex).isSum;
    drawing.edges();
    for (const branch of tree.branches) {
      const isLit = app.highlight.nodeIn(app.scene.map, searchIndex) === branch.node;
      drawing.box(branch, isLit, Boolean(hidesSums) && branch.fate === "waiting");
    }
    if (this.hasCorner) drawing.corner(report);
  }
}
