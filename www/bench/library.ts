/** Wayfront as a solver, through the built library that any program would import. */

import type * as Library from "../src/element/public/library";
import { timed } from "./figures";
import type { Solver } from "./racing";

/** `width` is that of a grid, or 0 for a graph. The time includes handing over the path. */
export async function throughLibrary(
  url: string,
  text: string,
  width: number,
  algorithm: string,
): Promise<Solver> {
  const { open }: typeof Library = await import(/* @vite-ignore */ url);
  const map = await open(text);
  const place = (node: number): Library.Place =>
    width === 0 ? node : [node % width, Math.floor(node / width)];
  return ({ start, goal }) =>
    timed(() => map.solve({ start: place(start), goal: place(goal), algorithm }).cost ?? undefined);
}
