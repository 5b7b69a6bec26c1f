/**
 * What is drawn of a world in space. Obstacles beyond the cutting plane are solid, and those before
 * it are glass. What a solid one hides of the search shows through it, faintly.
 */

import {
  BoxGeometry,
  CylinderGeometry,
  GreaterDepth,
  OctahedronGeometry,
  Scene,
  type Vector3,
} from "three";
import { type Frame, isOpen } from "../../../engine/types";
import { CacheKey } from "../../../base/cache-key";
import { TONES } from "../../markings";
import { ENDS } from "../../../state/ends";
import type { Colour, Palette, Rgb } from "../../palette";
import type { Stage } from "../../stage";
import type { WorldCamera } from "../../../state/world/camera";
import {
  type Block,
  type Plane,
  type Voxel,
  blocksOf,
  eachAxis,
  voxelOf,
} from "../../../state/world/plane";
import { Batch, type Pass, toScene } from "./batch";
import { type Dot, Dots } from "./dots";
import { type Part, breadth, causesOf, leavesOf, sideOf } from "./subject";
import { Wires, edgesOf } from "./wires";

const ORDER = { solid: 0, sheet: 1, wires: 2, hidden: 3, seen: 4, glass: 5, route: 7, alarm: 9 };
const HIDDEN = { depthFunc: GreaterDepth, depthWrite: false };
const NODES: Pass[] = [
  [ORDER.hidden, { ...HIDDEN, opacity: 0.22 }],
  [ORDER.seen, {}],
];
/** The first pass keeps only the nearest face, so that glass is one tint however many boxes it has. */
const GLASS: Pass[] = [
  [ORDER.glass, { colorWrite: false }],
  [ORDER.glass + 1, { opacity: 0.3, depthWrite: false }],
];
const ROUTES: Pass[] = [
  [ORDER.route, { ...HIDDEN, opacity: 0.8, vertexColors: false }],
  [ORDER.route + 1, { vertexColors: false }],
];
/** A blocked line runs close by the way that replaces it, and must not be lost behind that. */
const ALARMS: Pass[] = [[ORDER.alarm, { depthTest: false, vertexColors: false }]];
/** As shares of what is in view. */
const SIZES = { node: 1 / 150, path: 1 / 95, line: 1 / 300, dash: 1 / 55 };
/** More nodes than this are drawn smaller, so that the obstacles show between them. */
const CROWD = 500;
/** More closed nodes than this are too small to be told from flat squares. */
const MOST_CUBES = 1500;
/** At the end they shrink again, for the path and the openings that it takes. */
const BESIDE_PATH = 0.65;

interface Pen {
  /** As a share of what is in view. */
  width: number;
  colour: Colour;
  isDashed?: boolean;
}

const PENS = {
  path: { width: SIZES.path, colour: "route" },
  way: { width: 1.3 * SIZES.line, colour: "ink" },
  best: { width: 1.5 * SIZES.line, colour: "best", isDashed: true },
} satisfies Record<string, Pen>;

function putBox(batch: Batch, [low, high]: Block, colour: Rgb): void {
  batch.put(
    eachAxis((axis) => (low[axis] + high[axis]) / 2),
    eachAxis((axis) => high[axis] - low[axis] + 1),
    colour,
  );
}

export class Scenery extends Scene {
  readonly #solid = new Batch(new BoxGeometry(), [[ORDER.solid, {}]]);
  readonly #glass = new Batch(new BoxGeometry(), GLASS);
  readonly #sheet = new Batch(new BoxGeometry(), [
    [ORDER.sheet, { opacity: 0.45, depthWrite: false, vertexColors: false }],
  ]);
  readonly #open = new Batch(new OctahedronGeometry(0.85), NODES);
  readonly #closed = new Batch(new BoxGeometry(), NODES);
  readonly #dots = new Dots(NODES);
  readonly #routes = new Batch(new CylinderGeometry(0.5, 0.5, 1, 8), ROUTES);
  readonly #alarms = new Batch(new CylinderGeometry(0.5, 0.5, 1, 8), ALARMS);
  readonly #outline = new Wires(ORDER.wires);
  readonly #cells = new Wires(ORDER.wires);
  readonly #causes = {
    obstacles: new CacheKey(),
    outline: new CacheKey(),
    cells: new CacheKey(),
    search: new CacheKey(),
  };

  constructor() {
    super();
    this.add(
      this.#solid,
      this.#glass,
      this.#sheet,
      this.#open,
      this.#closed,
      this.#dots,
      this.#routes,
      this.#alarms,
      this.#outline,
      this.#cells,
    );
  }

  /** `scale` is in pixels to a voxel, in the middle of the world. */
  update(stage: Stage, world: WorldCamera, scale: number): void {
    const [{ palette, frame, settings }, { plane }] = [stage, world];
    const [{ size }, causes, view] = [plane.shape, causesOf(stage, world), breadth(world)];
    const hasChanged = (part: Part): boolean => this.#causes[part].differ(causes[part]);
    if (hasChanged("obstacles")) this.#drawObstacles(plane, sideOf(world), palette);
    if (hasChanged("outline")) {
      const ends = ENDS.map((end) => voxelOf(size, settings[end]));
      this.#drawOutline(plane, ends, palette);
    }
    if (hasChanged("cells")) {
      const leaves = leavesOf(frame, world);
      const opacity = leaves.length > 6000 ? 0.1 : 0.24;
      this.#cells.refill([...blocksOf(leaves)].flatMap(edgesOf), palette.rgb("octree"), opacity);
    }
    const cloud = frame?.cloud ?? new Uint32Array();
    const thinning = Math.max(0.5, Math.min(Math.cbrt((2 * CROWD) / cloud.length), 1));
    const yielding = frame?.report.state.status === "found" ? BESIDE_PATH : 1;
    const nodeSide = yielding * thinning * Math.max(0.5, SIZES.node * view);
    this.#dots.resize(nodeSide * scale);
    if (hasChanged("search")) {
      this.#drawNodes(cloud, size, nodeSide, palette);
      this.#drawLines(frame, size, view, palette);
    }
  }

  /** `side` is that of the plane on which the eye is. */
  #drawObstacles({ shape, axis, at }: Plane, side: 1 | -1, palette: Palette): void {
    const fill = (batch: Batch, from: number, to: number, colour: Rgb): void =>
      batch.refill(() => {
        for (const [low, high] of blocksOf(shape.blocks)) {
          [low[axis], high[axis]] = [
            Math.max(low[axis], Math.min(from, to)),
            Math.min(high[axis], Math.max(from, to)),
          ];
          if (low[axis] <= high[axis]) putBox(batch, [low, high], colour);
        }
      });
    fill(this.#solid, at, -side * Infinity, palette.mix("wall", "paper", 0.5));
    fill(this.#glass, at + side, side * Infinity, palette.mix("ink", "paper", 0.35));
  }

  /** The world's box, the plane, and a line down from each end to show where it is. */
  #drawOutline({ shape: { size }, axis, at }: Plane, ends: Voxel[], palette: Palette): void {
    const box: Block = [eachAxis(() => -0.5), eachAxis((each) => size[each] - 0.5)];
    const flat = (corner: Voxel): Voxel => eachAxis((each) => (each === axis ? at : corner[each]));
    const drops = ends.flatMap((end): Voxel[] => [end, [end[0], end[1], -0.5]]);
    this.#outline.refill(
      [...edgesOf(box), ...edgesOf([flat(box[0]), flat(box[1])]), ...drops],
      palette.rgb("muted"),
      0.5,
    );
    const [middle, sides] = [
      eachAxis((each) => (size[each] - 1) / 2),
      eachAxis((each) => (each === axis ? 0.01 : size[each])),
    ];
    this.#sheet.refill(() => this.#sheet.put(flat(middle), sides, palette.rgb("cell")));
  }

  #drawNodes(cloud: Uint32Array, size: Voxel, side: number, palette: Palette): void {
    const bytes = new Uint8Array(palette.cells.buffer);
    const colour = (sample: number): Rgb => {
      const own = eachAxis((channel) => bytes[4 * sample + channel] ?? 0);
      // The plane's pale blues would be lost against the paper, and shading turns its amber brown.
      const toward = palette.rgb(isOpen(sample) ? "front" : "branch");
      return eachAxis((channel) => (own[channel] + toward[channel]) / 2);
    };
    const colours = Array.from({ length: 256 }, (_, sample) => colour(sample));
    const [open, closed]: [Dot[], Dot[]] = [[], []];
    for (let at = 0; at < cloud.length; at += 2) {
      const sample = cloud[at + 1] ?? 0;
      (isOpen(sample) ? open : closed).push([
        voxelOf(size, cloud[at] ?? 0),
        colours[sample] ?? [0, 0, 0],
      ]);
    }
    const fill = (batch: Batch, nodes: Dot[]): void =>
      batch.refill(() =>
        nodes.forEach(([place, own]) => batch.put(place, [side, side, side], own)),
      );
    const isFlat = closed.length > MOST_CUBES;
    fill(this.#open, open);
    fill(this.#closed, isFlat ? [] : closed);
    this.#dots.refill(isFlat ? closed : []);
  }

  #drawLines(frame: Frame | undefined, size: Voxel, view: number, palette: Palette): void {
    const line = (batch: Batch, nodes: Iterable<number>, pen: Pen): void => {
      const points = Array.from(nodes, (node) => toScene(voxelOf(size, node)));
      const [width, colour] = [pen.width * view, palette.rgb(pen.colour)];
      points.slice(1).forEach((to, index) => {
        const from = points[index] ?? to;
        if (!pen.isDashed) return batch.join(from, to, width, colour);
        const dashes = Math.min(200, Math.ceil(from.distanceTo(to) / (SIZES.dash * view)));
        const at = (dash: number): Vector3 => from.clone().lerp(to, dash / dashes);
        for (let dash = 0; dash < dashes; dash++)
          batch.join(at(dash), at(dash + 0.6), width, colour);
      });
    };
    const mark = (batch: Batch, wanted: "line" | "dashed", width: number): void => {
      for (const { shape, tone, marks } of frame?.report.markings ?? [])
        for (const pins of shape === wanted ? marks : [])
          line(
            batch,
            pins.map(({ node }) => node),
            { width, colour: TONES[tone], isDashed: shape === "dashed" },
          );
    };
    this.#routes.refill(() => {
      const isFound = frame?.report.state.status === "found";
      line(this.#routes, frame?.route ?? [], isFound ? PENS.path : PENS.way);
      line(this.#routes, frame?.best ?? [], PENS.best);
      mark(this.#routes, "line", SIZES.line);
    });
    this.#alarms.refill(() => mark(this.#alarms, "dashed", 2 * SIZES.line));
  }
}
