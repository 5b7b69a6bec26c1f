/** What an algorithm draws over any map: scans, lines of sight, landmarks, a robot. */

import type { Marking, Pin } from "../../generated/types";
import type { Point } from "../engine/types";
import { type Box, overlap } from "./graph/geometry";
import { SMALLEST_MARKER, placedEnds } from "./marks";
import type { Colour } from "./palette";
import { type Stage, fill, setFont, stroke } from "./stage";

export const TONES: Record<Marking["tone"], Colour> = {
  plain: "muted",
  good: "route",
  bad: "fault",
  accent: "lit",
};

/** For each kind of line: its least width, its width as a share of a cell, and its opacity. */
const LINES: Partial<Record<Marking["shape"], [number, number, number]>> = {
  line: [2, 0.055, 0.8],
  dashed: [2, 0.07, 0.8],
  band: [2.5, 0.2, 0.38],
};
/** A smaller node has its mark in its middle, and not at a corner. */
const ROOMY = 30;
/** In ems: how far up or down a badge goes to keep clear of the ends and of other badges. */
const SHIFTS = [0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4, 3.2, -3.2, 4, -4, 4.8, -4.8];

/** A badge, and the node that moves with it. */
export interface Handle extends Box {
  node: Point;
  /** Which landmark it is. */
  index: number;
}

export function landmarkIndex({ label = "" }: Pin): number {
  return Number.parseInt(label.slice(1)) - 1;
}

/** These go under the numbers. `side` is about how far apart nodes are. */
export function drawMarkLines(stage: Stage, side: number): void {
  const { context, camera, palette, frame } = stage;
  for (const { shape, tone, marks } of frame?.report.markings ?? []) {
    const [least, share = 0, opacity] = LINES[shape] ?? [];
    if (!least || (stage.hidesPlan && shape === "dashed")) continue;
    const width = Math.max(least, share * side) * (tone === "plain" ? 0.7 : 1);
    context.beginPath();
    for (const pins of marks)
      pins.forEach(({ at }, index) => context[index ? "lineTo" : "moveTo"](...camera.locate(at)));
    context.lineCap = shape === "dashed" ? "butt" : "round";
    stroke(
      stage,
      palette.css(TONES[tone], opacity),
      width,
      shape === "dashed" ? [2.2 * width, 1.5 * width] : [],
    );
  }
  context.lineCap = "butt";
}

function traceRounded(
  { context }: Stage,
  [x, y]: Point,
  width: number,
  height: number,
  radius: number,
): void {
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, radius);
}

function drawBadge(stage: Stage, pin: Pin, box: Box, colour: string, taken: Box[]): Handle {
  const { context, camera, palette } = stage;
  const {
    centre: [x, y],
    width: room,
    height,
  } = box;
  const size = Math.max(camera.width < 300 ? 10 : 12, stage.least, Math.min(camera.width / 55, 20));
  setFont(stage, size, 700, "center");
  const [text, rise] = [pin.label ?? "", height / 2 + size];
  const width = context.measureText(text).width + size;
  const centre: Point = [
    Math.max(width / 2, Math.min(x, camera.width - width / 2)),
    // A large cell has room at its foot, and its neighbours have numbers.
    height > 3.5 * size && height === room
      ? y + 0.5 * height - 0.6 * size
      : y - rise > size
        ? y - rise
        : y + rise,
  ];
  if (x < 0 || x > camera.width) centre[0] = x;
  const isFree = (top: number): boolean =>
    top > size &&
    top < camera.height - size &&
    !taken.some((other) => overlap(other, { centre: [centre[0], top], width, height: 1.5 * size }));
  // A badge at the foot of a large cell stays there, as does one whose node is out of view.
  if (height <= 3.5 * size && y >= 0 && y <= camera.height) {
    const top = SHIFTS.map((by) => centre[1] + by * size).find(isFree);
    const [name = text] = text.split(":");
    // Where there is no room for its number, it has its name alone.
    if (top === undefined && name !== text)
      return drawBadge(stage, { ...pin, label: name }, box, colour, taken);
    centre[1] = top ?? centre[1];
  }
  traceRounded(
    stage,
    [x, y + (height < ROOMY ? 0 : Math.sign(centre[1] - y) * height * 0.42)],
    9,
    9,
    5,
  );
  fill(stage, colour);
  traceRounded(stage, centre, width, 1.5 * size, 0.4 * size);
  stroke(stage, palette.css("cell"), 3);
  fill(stage, colour);
  context.fillStyle = palette.css("cell");
  context.fillText(text, centre[0], centre[1] + 0.05 * size);
  return { centre, width, height: 1.5 * size, node: [x, y], index: landmarkIndex(pin) };
}

function drawRobot(stage: Stage, [x, y]: Point, side: number, colour: string): void {
  const cell = stage.palette.css("cell");
  traceRounded(stage, [x, y], side, 0.85 * side, side / 4);
  stroke(stage, cell, side / 6);
  fill(stage, colour);
  for (const across of [-0.2, 0.2]) {
    traceRounded(stage, [x + across * side, y - 0.05 * side], side / 5, side / 3.5, side);
    fill(stage, cell);
  }
}

/** These go over the numbers. Returns the badges, which can be dragged. */
export function drawMarkSpots(stage: Stage, boxOf: (pin: Pin) => Box | undefined): Handle[] {
  const { context, palette, frame } = stage;
  const handles: Handle[] = [];
  const side = 2 * SMALLEST_MARKER;
  const ends = placedEnds(stage).map(([, , at]) => ({
    centre: stage.camera.locate(at),
    width: side,
    height: side,
  }));
  for (const { shape, tone, marks } of frame?.report.markings ?? []) {
    const [colour, pins] = [palette.css(TONES[tone]), LINES[shape] ? [] : marks.flat()];
    for (const pin of pins) {
      const box = boxOf(pin);
      if (!box) continue;
      const { centre, width, height } = box;
      if (shape === "badge")
        handles.push(drawBadge(stage, pin, box, colour, [...ends, ...handles]));
      else if (shape === "robot") drawRobot(stage, centre, Math.max(16, 0.62 * height), colour);
      else if (shape === "ring") {
        const least = pins.length > 1 ? 2 : 14;
        traceRounded(
          stage,
          centre,
          Math.max(least, width),
          Math.max(least, height),
          Math.max(least, height / 6),
        );
        stroke(stage, colour, Math.max(pins.length > 1 ? 1.5 : 3, height / 16));
      } else {
        const [half, inset] = [Math.max(3, Math.min(height / 6, 11)), height < ROOMY ? 0 : 0.5];
        const [x, y] = [
          centre[0] + inset * (width - 2.4 * half),
          centre[1] + inset * (height - 2.4 * half),
        ];
        context.beginPath();
        for (const [across, down] of [
          [-1, 0],
          [0, -1],
          [1, 0],
          [0, 1],
        ] as const)
          context.lineTo(x + across * half, y + down * half);
        fill(stage, colour);
      }
    }
  }
  return handles;
}
