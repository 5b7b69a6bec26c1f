/** Moves crowded cards a little apart, where they may not become smaller. */

import type { Sketch } from "../../../generated/types";
import type { Point } from "../../engine/types";
import type { Stage } from "../stage";
import { type Box, distance } from "./geometry";

type Card = Box & { node: { node: number } };

const [MOST_CARDS, ROUNDS] = [40, 80];
/** In ems: the gap between two cards, and the larger one in which an edge's cost stands. */
const GAPS: Record<"plain" | "joined", Point> = { plain: [0.7, 0.6], joined: [2.8, 1.7] };
/** In ems: the room for a marker at the edge of the canvas, and how far a card may move. */
const [MARGIN, FURTHEST] = [0.8, 5];

/** Returns whether all have found room. `size` is that of their writing. */
export function spread({ camera }: Stage, { edges }: Sketch, cards: Card[], size: number): boolean {
  if (cards.length > MOST_CARDS) return false;
  const joined = new Set(edges.flatMap(({ from, to }) => [`${from} ${to}`, `${to} ${from}`]));
  const pairs = cards.flatMap((one, index) =>
    cards.slice(0, index).map((other) => {
      const [across, down] =
        GAPS[joined.has(`${one.node.node} ${other.node.node}`) ? "joined" : "plain"];
      const needed: Point = [
        (one.width + other.width) / 2 + across * size,
        (one.height + other.height) / 2 + down * size,
      ];
      return [one.centre, other.centre, needed] as const;
    }),
  );
  const homes = cards.map(({ centre }): Point => [...centre]);
  const kept = (at: number, side: number, room: number): number =>
    Math.max(side / 2 + MARGIN * size, Math.min(at, room - side / 2 - MARGIN * size));
  const { isCropped } = camera;
  let deepest = 0;
  for (let round = 0; round < ROUNDS; round++) {
    deepest = 0;
    for (const [one, other, needed] of pairs) {
      const depth = (axis: 0 | 1): number => needed[axis] - Math.abs(one[axis] - other[axis]);
      const axis = depth(0) < depth(1) ? 0 : 1;
      const push = Math.max(0, depth(axis)) / (one[axis] < other[axis] ? -2 : 2);
      deepest = Math.max(deepest, depth(axis));
      one[axis] += push;
      other[axis] -= push;
    }
    for (const { centre, width, height } of isCropped ? [] : cards) {
      centre[0] = kept(centre[0], width, camera.width);
      centre[1] = kept(centre[1], height, camera.height);
    }
  }
  return (
    deepest < size / 4 &&
    cards.every(({ centre }, index) => distance(centre, homes[index] ?? centre) < FURTHEST * size)
  );
}
