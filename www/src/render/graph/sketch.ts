/** Draws a graph node by node and edge by edge. */

import type { Role } from "../../../generated/types";
import { loaded } from "../../base/chunk-loader";
import { type Point, Sample } from "../../engine/types";
import { TONES } from "../markings";
import { drawEnd, outlines, strokeOutline } from "../marks";
import { isHeat, shadeColour } from "../overlay";
import { type Colour, css } from "../palette";
import { type Stage, fill, setFont, stroke, traceArrowhead } from "../stage";
import type { Arrangement, Label, Link } from "./arrangement";
import { type Card, LINE, type Run, nameScale, numbers } from "./cards";
import { type Box, between, distance } from "./geometry";

/** Widths are in proportion to the writing. Later roles are drawn over earlier ones. */
const STYLES: Record<Role, [colour: Colour, width: number]> = {
  plain: ["street", 0.09],
  tree: ["branch", 0.22],
  trail: ["ink", 0.26],
  path: ["route", 0.46],
};
const ROAD_CLASSES = [undefined, "main-road", "motorway"] as const;

function traceLine({ context }: Stage, line: Point[]): void {
  context.beginPath();
  for (const point of line) context.lineTo(...point);
}

function traceBox(
  { context }: Stage,
  { centre: [x, y], width, height }: Box,
  radius: number,
  grown: number = 0,
): void {
  context.beginPath();
  context.roundRect(
    x - width / 2 - grown,
    y - height / 2 - grown,
    width + 2 * grown,
    height + 2 * grown,
    radius + grown,
  );
}

function drawLink(stage: Stage, { edge, line }: Link, size: number): void {
  const { context, palette } = stage;
  const [name, share] = STYLES[edge.role];
  const [colour, width] = [
    edge.halo === "bad" ? palette.css("fault") : palette.css(name, edge.role === "plain" ? 0.8 : 1),
    Math.max(1.2, share * size),
  ];
  const [tip, head] = [line.at(-1), 0.42 * size + 0.9 * width];
  // The shaft stops inside the head, or its end would blunt the tip.
  const shaft =
    edge.isOneWay && tip
      ? line.filter((point, index) => index === 0 || distance(point, tip) > head)
      : line;
  const last = shaft.at(-1);
  if (!tip || !last) return;
  traceLine(
    stage,
    edge.isOneWay ? [...shaft, between(tip, last, Math.min(1, head / distance(tip, last)))] : line,
  );

  const road = ROAD_CLASSES[edge.class];
  if (road) stroke(stage, palette.css(road, 0.55), width + 0.3 * size * edge.class);
  if (edge.fall) stroke(stage, palette.css("fault", 0.35), width + 0.6 * size);
  if (edge.halo) stroke(stage, palette.css(TONES[edge.halo], 0.4), width + 0.6 * size);
  if (edge.isLookedAt && !edge.halo) stroke(stage, palette.css("lit", 0.45), width + 0.6 * size);
  stroke(stage, colour, width);
  if (edge.isBest) stroke(stage, palette.css("best"), 0.26 * size, [0.55 * size, 0.35 * size]);
  if (!edge.isOneWay) return;
  context.beginPath();
  traceArrowhead(context, last, tip, head);
  fill(stage, palette.css(name));
}

/** Centred, and smaller if it is wider than `room`. In a hall it becomes narrower instead. */
export function write(stage: Stage, runs: Run[], [x, y]: Point, size: number, room: number): void {
  const { context, palette } = stage;
  setFont(stage, size, 680, "left");
  const widths = runs.map(([text]) => context.measureText(text).width);
  const total = widths.reduce((sum, width) => sum + width, 0);
  const shrink = Math.min(1, room / total);
  if (shrink < 1) setFont(stage, Math.max(size * shrink, stage.least), 680, "left");
  let left = x - (total * shrink) / 2;
  runs.forEach(([text, colour], index) => {
    context.fillStyle = palette.css(colour);
    const width = (widths[index] ?? 0) * shrink;
    context.fillText(text, left, y + 0.05 * size, width + 1);
    left += width;
  });
}

function drawLabel(stage: Stage, label: Label): void {
  traceBox(stage, label, 0.35 * label.size);
  fill(stage, stage.palette.css(label.isFault ? "cell" : "paper", 0.94));
  if (label.isFault) stroke(stage, stage.palette.css("fault"), 1.5);
  write(stage, label.runs, label.centre, label.size, label.width);
}

function cornerOf({ size, height }: Card): number {
  return size > 0 ? 0.55 * size : height / 2;
}

function drawCard(stage: Stage, card: Card, { detail }: Arrangement): void {
  const { palette, overlay } = stage;
  const {
    node,
    size,
    centre: [x, y],
  } = card;
  const isClosed = node.sample >= Sample.closed;
  const heat =
    overlay && isHeat(overlay) && node.shade > 0
      ? css(shadeColour(palette, overlay, node.shade))
      : undefined;
  traceBox(stage, card, cornerOf(card));
  fill(stage, heat ?? palette.fill(node.isOnPath ? Sample.path : node.sample));
  const strong = node.isOnPath ? palette.css("path-edge") : palette.edge(node.sample);
  const dashes = node.sample === Sample.reopened ? [0.5 * size + 2, 0.2 * size + 1] : [];
  stroke(
    stage,
    strong ?? palette.css(isClosed ? "branch" : "street", 0.7),
    strong ? Math.max(2, 0.17 * size) : 1.2,
    dashes,
  );
  if (size === 0) return;
  if (node.labelBox && detail !== "none")
    return loaded.core?.drawLabelBox(stage, card, node.labelBox);

  const runs = numbers(stage, node, detail);
  const [room, nameSize] = [card.width - 0.5 * size, nameScale(node) * size];
  write(
    stage,
    [[node.name, "ink"]],
    [x, y - (runs.length > 0 ? (LINE * size) / 2 : 0)],
    nameSize,
    room,
  );
  write(stage, runs, [x, y + 0.56 * nameSize], size, room);
}

export function drawSketch(stage: Stage, arrangement: Arrangement): void {
  const { cards, links, tags, markers, size } = arrangement;
  for (const role of Object.keys(STYLES)) {
    for (const link of links) if (link.edge.role === role) drawLink(stage, link, size);
  }
  for (const card of cards.values()) drawCard(stage, card, arrangement);
  for (const label of [...links.flatMap((link) => link.label ?? []), ...tags])
    drawLabel(stage, label);
  for (const outline of outlines(stage)) {
    const [card, width] = [cards.get(outline.node), Math.max(2, 0.2 * size)];
    if (!card) continue;
    traceBox(stage, card, cornerOf(card), width / 2);
    strokeOutline(stage, outline, width);
  }
  for (const { end, centre, width } of markers) drawEnd(stage, end, centre, width / 2);
}

/** The edge that is being drawn: a halo on its first node, and a line to the pointer. */
export function drawBand(
  stage: Stage,
  { cards, size }: Arrangement,
  band?: { from: number; to?: Point },
): void {
  const card = band && cards.get(band.from);
  if (!card) return;
  traceBox(stage, card, cornerOf(card), 0.5 * size);
  fill(stage, stage.palette.css("lit", 0.35));
  traceLine(stage, [card.centre, band.to ?? card.centre]);
  stroke(stage, stage.palette.css("lit"), 2.5, [7, 5]);
}
