/** A large graph: streets on paper that the search colours, dots for the frontier, and one thick route. */

import { type Frame, type Point, Sample, isOpen } from "../../engine/types";
import { loaded } from "../../base/chunk-loader";
import { Layer } from "../layer";
import {
  SMALLEST_MARKER,
  drawEnd,
  drawLines,
  drawRing,
  outlines,
  placedEnds,
  traceLine,
} from "../marks";
import { OverlayLayer } from "../overlay-layer";
import { type Colour, type Palette, type Rgb, blend, pixelTable } from "../palette";
import { type Stage, fill, stroke } from "../stage";

/** This is added to the ink of the pixel that a node is on. */
const NODE = 128;
/** Each kind of road, with its lowest ink and how many shades it has above that. */
const ROADS: [colour: Colour, lowest: number, shades: number][] = [
  ["motorway", 96, 31],
  ["main-road", 64, 31],
  ["side-street", 0, 63],
];
/** The fill and the edge of the dot of each kind of node on the frontier. */
const DOTS: [sample: number, inside: Colour, edge: Colour][] = [
  [Sample.open, "front", "open-edge"],
  [Sample.backward, "back-far", "back-edge"],
  [Sample.reopened, "reopened", "reopened-edge"],
];
/** More dots than this are drawn as small squares, which is much quicker. */
const MOST_ROUND = 1000;

/** The colour that the search gives to the streets of a node, if any. */
function searched(palette: Palette, sample: number): Rgb | undefined {
  const { unseen, path, closed, backward } = Sample;
  if (sample === unseen || isOpen(sample)) return undefined;
  if (sample === path) return palette.rgb("route");
  return sample < backward
    ? palette.mix("glow-near", "glow-far", (sample - closed) / (backward - 1 - closed))
    : palette.mix("back-far", "back-edge", 0.5 + (sample - backward) / (255 - backward) / 2);
}

/** For each sample, a pixel for each value of the ink. */
function streetColours(palette: Palette): Uint32Array {
  const [colours, paper] = [new Uint32Array(256 * 256), palette.rgb("paper")];
  for (let sample = 0; sample < 256; sample++) {
    const own = searched(palette, sample);
    const pixels = pixelTable((ink) => {
      const road = ROADS.find(([, lowest]) => ink % NODE >= lowest);
      const [colour, lowest, shades] = road ?? ["side-street", 0, 1];
      const cover = ((ink % NODE) - lowest) / shades;
      // Where streets are thinner than a pixel, the searched ones must still stand out.
      return [...blend(paper, own ?? palette.rgb(colour), own ? cover ** 0.7 : cover), 1];
    });
    colours.set(pixels, 256 * sample);
  }
  return colours;
}

/** Where the nodes with this sample are, in the window's cells. A sample gives at most one. */
function nodesOf({ samples, ink, report }: Frame, sample: number): Point[] {
  const { corner, columns, stride } = report.window;
  const nodes: Point[] = [];
  for (let at = samples.indexOf(sample); at >= 0; at = samples.indexOf(sample, at + 1)) {
    for (let cell = 0; cell < stride * stride; cell++) {
      const x = (at % columns) * stride + (cell % stride);
      const y = Math.floor(at / columns) * stride + Math.floor(cell / stride);
      if ((ink[y * columns * stride + x] ?? 0) < NODE) continue;
      nodes.push([corner[0] + x + 0.5, corner[1] + y + 0.5]);
      break;
    }
  }
  return nodes;
}

function drawFrontier(stage: Stage, frame: Frame): void {
  const { context, camera, palette } = stage;
  const radius = Math.max(1.3, Math.min(1 + camera.pitch / 5, 4.5));
  for (const [sample, inside, edge] of DOTS) {
    const dots = nodesOf(frame, sample).map((cell) => camera.inWindow(frame.report.window, cell));
    if (radius < 1.5 || dots.length > MOST_ROUND) {
      context.fillStyle = palette.css(edge);
      const side = Math.min(1.7 * radius, 4);
      for (const [x, y] of dots) context.fillRect(x - side / 2, y - side / 2, side, side);
      continue;
    }
    context.beginPath();
    for (const [x, y] of dots) {
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, 2 * Math.PI);
    }
    fill(stage, palette.css(inside));
    stroke(stage, palette.css(edge), 1);
  }
}

/** One opaque bitmap is much quicker to draw than the streets one by one. */
function compose({ data }: ImageData, { samples, ink, report }: Frame, colours: Uint32Array): void {
  const [out, { columns, rows, stride }] = [new Uint32Array(data.buffer), report.window];
  const line = new Uint16Array(columns * stride);
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0, x = 0; column < columns; column++) {
      const offset = (samples[row * columns + column] ?? 0) << 8;
      for (let repeat = 0; repeat < stride; repeat++) line[x++] = offset;
    }
    for (let repeat = 0; repeat < stride; repeat++) {
      for (let x = 0; x < line.length; x++, at++)
        out[at] = colours[(line[x] ?? 0) | (ink[at] ?? 0)] ?? 0;
    }
  }
}

export class NetworkPainter {
  #layer = new Layer("solid");

  #colours: { palette: Palette; pixels: Uint32Array } | undefined;

  readonly #overlay = new OverlayLayer();

  draw(stage: Stage): void {
    const { context, camera, palette, frame } = stage;
    if (!frame) return;
    if (this.#colours?.palette !== palette)
      this.#colours = { palette, pixels: streetColours(palette) };
    const { pixels } = this.#colours;
    const { window, places } = frame.report;
    const fine = {
      ...window,
      columns: window.columns * window.stride,
      rows: window.rows * window.stride,
      stride: 1,
    };
    this.#layer.draw(stage, fine, [frame, palette], (image) => compose(image, frame, pixels));
    this.#overlay.draw(stage);
    drawFrontier(stage, frame);

    // A route has hundreds of corners, too small for round joins to be worth their time.
    context.lineJoin = camera.pitch < 4 ? "bevel" : "round";
    if (frame.report.state.status !== "found") {
      // The path so far would be lost among the coloured streets.
      traceLine(stage, frame.route);
      stroke(stage, palette.css("paper"), 5);
    }
    drawLines(stage, Math.max(5, Math.min(camera.width / 130, 6.5)));
    loaded.core?.drawMarkLines(stage, 40);
    for (const outline of outlines(stage)) {
      const place = places.find(([node]) => node === outline.node)?.[1];
      if (place) drawRing(stage, camera.locate(place), outline);
    }
    for (const [end, , place] of placedEnds(stage))
      drawEnd(stage, end, camera.locate(place), Math.max(SMALLEST_MARKER, camera.width / 85));
  }
}
