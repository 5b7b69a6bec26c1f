/** The edits that only a grid has. */

import type { Settings } from "../../generated/types";
import {
  type AnyMap,
  hasCells,
  FREE,
  type Grid,
  type Point,
  type Scene,
  WALL,
  cellOf,
  clamp,
  contains,
  nodeOf,
} from "../engine/types";
import type { Editor } from "./editor";
import { type End, goalsOf, withGoals } from "./ends";
import type { Tool } from "./tools";

interface Timing {
  /** The step at which the stroke happens. */
  step: number;
  maxChanges: number;
}

export interface Brush {
  tool: Tool;
  /** An end that is being dragged, whatever the tool. */
  grabbed?: End | undefined;
  weight: number;
  /** Its side, in cells. */
  size: number;
  /** If a robot is on its way. */
  timing: Timing | undefined;
}

/** The cells from one to another. Each shares a side with the last, so no diagonal slips through. */
function* line([x, y]: Point, [toX, toY]: Point): Generator<Point> {
  const [across, down] = [Math.abs(toX - x), Math.abs(toY - y)];
  yield [x, y];
  for (let [columns, rows] = [0, 0]; columns < across || rows < down;) {
    if ((2 * columns + 1) * down < (2 * rows + 1) * across)
      [x, columns] = [x + Math.sign(toX - x), columns + 1];
    else [y, rows] = [y + Math.sign(toY - y), rows + 1];
    yield [x, y];
  }
}

/** A square at the first cell, then only the edge that each move adds. */
function* swept(cells: Iterable<Point>, size: number): Generator<Point> {
  const [low, high] = [-Math.floor((size - 1) / 2), Math.floor(size / 2)];
  const span = (move: number): Point =>
    move === 0 ? [low, high] : move > 0 ? [high, high] : [low, low];
  let last: Point | undefined;
  for (const [x, y] of cells) {
    const [[left, right], [top, bottom]] = [span(x - (last?.[0] ?? x)), span(y - (last?.[1] ?? y))];
    for (let down = top; down <= bottom; down++) {
      for (let across = left; across <= right; across++) yield [x + across, y + down];
    }
    last = [x, y];
  }
}

/** The cells that are on the grid. No wall is built on those that are `spared`. */
function cellsAt(
  grid: Grid,
  points: Iterable<Point>,
  value: number,
  spared: number[],
): Set<number> {
  const nodes = new Set<number>();
  for (const point of points) if (contains(grid, point)) nodes.add(nodeOf(grid, point));
  if (value === WALL) for (const node of spared) nodes.delete(node);
  return nodes;
}

/** The cells then have this value at every step of a robot's walk. */
function paint(editor: Editor, grid: Grid, points: Iterable<Point>, value: number): void {
  const { start, changes } = editor.scene.settings;
  const nodes = cellsAt(grid, points, value, [start, ...goalsOf(editor.scene.settings)]);
  const others = [...nodes].filter((node) => grid.cells[node] !== value);
  if (others.length > 0) editor.paint(Uint32Array.from(others), value);
  if (changes.length > 0)
    editor.configure({ changes: changes.filter(([, node]) => !nodes.has(node)) });
}

/** Changes a robot's map at one step, and leaves the steps before it as they were. */
function change(
  editor: Editor,
  grid: Grid,
  points: Iterable<Point>,
  value: number,
  { step, maxChanges }: Timing,
): void {
  const { changes, goal } = editor.scene.settings;
  const nodes = cellsAt(grid, points, value, [goal]);
  const earlier = changes.filter(([when]) => when < step);
  const values = new Map(earlier.map(([, node, was]) => [node, was]));
  const now = changes.filter(([when, node]) => when === step && !nodes.has(node));
  for (const node of nodes)
    if ((values.get(node) ?? grid.cells[node]) !== value) now.push([step, node, value]);
  const all = [...earlier, ...now, ...changes.filter(([when]) => when > step)];
  if (all.length <= maxChanges) editor.configure({ changes: all });
}

/** Uses the brush along a straight stroke. */
export function stroke(
  editor: Editor,
  { tool, grabbed, weight, size, timing }: Brush,
  from: Point,
  to: Point,
): void {
  const grid = editor.scene.map;
  if (!hasCells(grid)) return;
  const end = grabbed ?? (tool === "start" || tool === "goal" ? tool : undefined);
  if (end !== undefined) editor.moveEnd(end, nodeOf(grid, clamp(grid, to)));
  else if (tool === "wall" || tool === "erase" || tool === "weight") {
    const [points, value] = [
      swept(line(from, to), size),
      { wall: WALL, erase: FREE, weight }[tool],
    ];
    if (timing) change(editor, grid, points, value, timing);
    else paint(editor, grid, points, value);
  }
}

/** The scene with nothing drawn on it, unless it is that already. */
export function cleared(grid: AnyMap & Grid, settings: Settings): Scene | undefined {
  if (settings.changes.length === 0 && grid.cells.every((cell) => cell === FREE)) return undefined;
  return {
    map: { ...grid, cells: new Uint8Array(grid.cells.length).fill(FREE) },
    settings: { ...settings, title: "", note: "", changes: [], stops: [] },
  };
}

/** Keeps the drawing at the top left. An end that falls off moves to the nearest cell. */
export function resize(editor: Editor, old: AnyMap & Grid, width: number, height: number): void {
  if (width === old.width && height === old.height) return;
  const map = { ...old, width, height, cells: new Uint8Array(width * height).fill(FREE) };
  for (let y = 0; y < Math.min(height, old.height); y++) {
    const from = y * old.width;
    map.cells.set(old.cells.subarray(from, from + Math.min(width, old.width)), y * width);
  }
  const settings = editor.examples.redrawn(editor.scene.settings);
  const moved = (node: number): number => nodeOf(map, clamp(map, cellOf(old, node)));
  editor.replace(
    {
      map,
      settings: {
        ...withGoals(settings, goalsOf(settings).map(moved)),
        start: moved(settings.start),
        landmarks: settings.landmarks.map(moved),
        changes: settings.changes.flatMap(([step, node, value]) =>
          contains(map, cellOf(old, node)) ? [[step, moved(node), value]] : [],
        ),
      },
    },
    "new",
  );
}
