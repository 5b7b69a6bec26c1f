/** A node as Decision Maths draws it: its name, its order of labelling and its final label, over its working values. */

import type { LabelBox } from "../../../generated/types";
import type { Point } from "../../engine/types";
import { type Stage, stroke } from "../stage";
import { type Card, textWidth } from "./cards";
import { write } from "./sketch";

/** In ems: the height of a box, the least width of each upper part, and the gap between two values. */
const [HEIGHT, PART, GAP] = [3.3, 1.6, 0.5];

/** At a size of 1. `widest` has the working values of the fullest box, so that all boxes are alike. */
export function labelBoxSize(stage: Stage, name: string, widest: string): Point {
  const width = (text: string): number => textWidth(stage, text, 20) / 20 + GAP;
  const values = widest.replace(/\d/g, "0").split("  ").map(width);
  const upper = Math.max(PART, Math.min(width(name), 12)) + 2 * Math.max(PART, ...values);
  return [
    Math.max(
      upper,
      values.reduce((sum, each) => sum + each, GAP),
    ),
    HEIGHT,
  ];
}

export function drawLabelBox(stage: Stage, card: Card, { order, label, working }: LabelBox): void {
  const { context, palette } = stage;
  const {
    centre: [x, y],
    width,
    height,
    size,
    node,
  } = card;
  const [left, right, top] = [x - width / 2, x + width / 2, y - height / 2];
  const part = Math.min(
    width / 3,
    Math.max(PART * size, (width - textWidth(stage, node.name, size) - GAP * size) / 2),
  );
  context.beginPath();
  context.moveTo(left, y);
  context.lineTo(right, y);
  for (const at of [right - 2 * part, right - part]) {
    context.moveTo(at, top);
    context.lineTo(at, y);
  }
  stroke(stage, palette.css("ink", 0.3), 1);
  const [upper, lower, named] = [y - height / 4, y + height / 4, width - 2 * part];
  write(stage, [[node.name, "ink"]], [left + named / 2, upper], size, named - 4);
  write(stage, [[order, "muted"]], [right - 1.5 * part, upper], size, part - 4);
  write(stage, [[label, "g"]], [right - 0.5 * part, upper], size, part - 4);

  const widths = working.map((value) => textWidth(stage, value, size) + GAP * size);
  let at = x - widths.reduce((sum, each) => sum + each, 0) / 2;
  working.forEach((value, index) => {
    const [own, isOld] = [widths[index] ?? 0, index + 1 < working.length];
    write(stage, [[value, isOld ? "muted" : "ink"]], [at + own / 2, lower], size, own);
    context.beginPath();
    context.moveTo(at + 0.15 * size, lower + 0.2 * size);
    context.lineTo(at + own - 0.15 * size, lower - 0.2 * size);
    if (isOld) stroke(stage, palette.css("muted"), Math.max(1, size / 14));
    at += own;
  });
}
