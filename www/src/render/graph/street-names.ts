/** Writes each street's name along it, once, where nothing else is. */

import type { Point } from "../../engine/types";
import { type Stage, setFont } from "../stage";
import type { Arrangement } from "./arrangement";
import { type Box, aside, between, covers, distance, overlap } from "./geometry";

/** In pixels. A shorter piece says too little of the street's direction. */
const SHORTEST = 24;

/** The straight pieces of each named street, from left to right, the longest first. */
function pieces({ links }: Arrangement): [name: string, from: Point, to: Point][] {
  const all = links.flatMap(({ edge: { street: [name] = [""] }, line }) =>
    line.slice(1).map((to, index): [string, Point, Point] => {
      const from = line[index] ?? to;
      return from[0] <= to[0] ? [name, from, to] : [name, to, from];
    }),
  );
  return all
    .filter(([name, from, to]) => name && distance(from, to) >= SHORTEST)
    .toSorted((a, b) => distance(b[1], b[2]) - distance(a[1], a[2]));
}

export function drawStreetNames(stage: Stage, arrangement: Arrangement): void {
  const { context, camera, palette } = stage;
  const { cards, links, tags, markers } = arrangement;
  const size = Math.max(11, stage.least, Math.min(camera.width / 70, 17));
  const view: Box = {
    centre: [camera.width / 2, camera.height / 2],
    width: camera.width,
    height: camera.height,
  };
  const taken: Box[] = [
    ...cards.values(),
    ...tags,
    ...markers,
    ...links.flatMap(({ label }) => label ?? []),
  ];
  const written = new Set<string>();
  setFont(stage, size, 560, "center");
  for (const [name, from, to] of pieces(arrangement)) {
    if (written.has(name)) continue;
    const letters = Math.ceil(context.measureText(name).width / size);
    const [step, middle] = [size / distance(from, to), between(from, to, 0.5)];
    const boxesAt = (side: number): Box[] =>
      Array.from({ length: letters + 1 }, (_, index) => ({
        centre: aside(between(from, to, 0.5 + (index - letters / 2) * step), from, to, side),
        width: 0.8 * size,
        height: 0.8 * size,
      }));
    const isFree = (box: Box): boolean =>
      covers(view, box.centre, -size / 2) && !taken.some((other) => overlap(other, box));
    const side = [1.2, -1.2, 1.8, -1.8]
      .map((ems) => ems * size)
      .find((tried) => boxesAt(tried).every(isFree));
    if (side === undefined) continue;
    taken.push(...boxesAt(side));
    written.add(name);
    context.save();
    context.translate(...aside(middle, from, to, side));
    context.rotate(Math.atan2(to[1] - from[1], to[0] - from[0]));
    Object.assign(context, {
      strokeStyle: palette.css("paper"),
      fillStyle: palette.css("ink"),
      lineWidth: 4,
    });
    context.strokeText(name, 0, 0);
    context.fillText(name, 0, 0);
    context.restore();
  }
}
