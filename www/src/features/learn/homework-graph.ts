/** A homework's graph, laid out for the room that it has, so that every cost and h can be read on a phone. */

import { type TemplateResult, html, nothing, svg } from "lit";
import type { Sketch, SketchEdge, SketchNode } from "../../../generated/types";
import type { Point } from "../../engine/types";
import {
  type Box,
  along,
  aside,
  between,
  crosses,
  distance,
  overlap,
} from "../../render/graph/geometry";
import { edgeLines, placeCosts } from "../../render/graph/routing";

/** The size of the numbers, in pixels. Where the least does not fit, the picture scrolls. */
const [LEAST, MOST] = [12.5, 24];
/** In ems: the least gap between two cards, in which a cost and an arrowhead stand, and the margin. */
const GAP: Point = [2, 2.25];
const MARGIN = 0.35;
/** In ems: the width of a digit, and the length of an arrowhead. */
const [DIGIT, HEAD] = [0.64, 0.55];
/** Spare room makes the graph at most this much longer, along either axis. */
const MOST_STRETCH = 1.6;

/** In ems. All cards are alike. */
function cardSize(nodes: SketchNode[], hasH: boolean): Point {
  const digits = Math.max(...nodes.map(({ givenH }) => givenH.length));
  return hasH ? [1.75 + DIGIT * digits, 2.5] : [2.1, 2.1];
}

/** Where the nodes are along one axis, in ems from the first, when they stand as close as they may. */
function closest(nodes: SketchNode[], axis: 0 | 1, card: Point): number[] {
  const cross = axis === 0 ? 1 : 0;
  const gaps = nodes.flatMap(({ at }) =>
    nodes.flatMap((other) => {
      const [ahead, across] = [at[axis] - other.at[axis], at[cross] - other.at[cross]];
      return ahead > 0 && ahead >= Math.abs(across) ? [ahead] : [];
    }),
  );
  const first = Math.min(...nodes.map(({ at }) => at[axis]));
  const scale = (card[axis] + GAP[axis]) / Math.min(...gaps);
  return nodes.map(({ at }) => (at[axis] - first) * scale);
}

function layOut(
  nodes: SketchNode[],
  hasH: boolean,
  room: Point,
): { cards: Box[]; em: number; size: Point } {
  const card = cardSize(nodes, hasH);
  const places = [closest(nodes, 0, card), closest(nodes, 1, card)] as const;
  const rim = (axis: 0 | 1): number => card[axis] + 2 * MARGIN;
  const span = (axis: 0 | 1): number => Math.max(...places[axis]);
  const fitting = (axis: 0 | 1): number => room[axis] / (span(axis) + rim(axis));
  const em = Math.max(LEAST, Math.min(0.85 * fitting(0), 0.85 * fitting(1), MOST));
  const stretch = (axis: 0 | 1): number =>
    Math.max(1, Math.min((room[axis] / em - rim(axis)) / span(axis), MOST_STRETCH));
  const at = (axis: 0 | 1, length: number = 0): number =>
    em * (length * stretch(axis) + rim(axis) / 2);
  const side = (axis: 0 | 1): number => Math.floor(at(axis, span(axis)) + at(axis));
  const cards = nodes.map((_, index): Box => ({
    centre: [at(0, places[0][index]), at(1, places[1][index])],
    width: em * card[0],
    height: em * card[1],
  }));
  return { cards, em, size: [side(0), side(1)] };
}

/** A cost beside a short edge could be read as that of the next edge, so it stands on its own edge wherever it can. */
function costBoxes(edges: SketchEdge[], lines: Point[][], cards: Box[], em: number): Box[] {
  const sized = edges.map(({ cost }): Box => ({
    centre: [0, 0],
    width: em * (DIGIT * cost.length + 0.2),
    height: em,
  }));
  const taken = [...cards];
  const onEdges = sized.map((cost, index) => {
    const line = lines[index] ?? [];
    const isFree = (box: Box): boolean =>
      !taken.some((other) => overlap(other, box)) &&
      !lines.some((other) => other !== line && crosses(box, other));
    const shares = edges[index]?.isOneWay ? [0.38, 0.25, 0.55] : [0.5, 0.3, 0.7];
    const box = shares.map((share) => ({ ...cost, centre: along(line, share)[0] })).find(isFree);
    if (box) taken.push(box);
    return box;
  });
  const elsewhere = placeCosts(lines, sized, taken, true);
  return sized.map(
    (cost, index) => onEdges[index] ?? { ...cost, centre: elsewhere[index] ?? cost.centre },
  );
}

function rectangle({ centre: [x, y], width, height }: Box, radius: number): unknown {
  return svg`<rect x=${x - width / 2} y=${y - height / 2} width=${width} height=${height} rx=${radius} />`;
}

function drawEdge({ isOneWay }: SketchEdge, line: Point[], em: number): unknown {
  const [from, tip] = line.slice(-2);
  if (!from || !tip) return nothing;
  const base = between(tip, from, (HEAD * em) / distance(from, tip));
  const head = [tip, ...[1, -1].map((side) => aside(base, from, tip, 0.55 * side * HEAD * em))];
  return svg`<polyline points=${line.join(" ")} />${isOneWay ? svg`<polygon points=${head.join(" ")} />` : nothing}`;
}

function drawNode({ name, givenH }: SketchNode, card: Box, hasH: boolean, em: number): unknown {
  const [x, y] = card.centre;
  return svg`<g class="node">
    ${rectangle(card, 0.5 * em)}
    <text x=${x} y=${y - (hasH ? 0.55 * em : 0)}>${name}</text>
    ${hasH ? svg`<text class="h" x=${x} y=${y + 0.6 * em}>h=${givenH}</text>` : nothing}
  </g>`;
}

/** `room` is in pixels. */
export function homeworkGraph(
  { nodes, edges }: Sketch,
  hasH: boolean,
  room: Point,
  label: string,
): TemplateResult {
  const { cards, em, size } = layOut(nodes, hasH, room);
  const ends = edges.map(({ from, to }) => [from, to]);
  const lines = edgeLines(
    cards,
    ends,
    ends.map(() => []),
    em,
    true,
  );
  const costs = costBoxes(edges, lines, cards, em).map(
    (box, index) => svg`<g class="cost">
      ${rectangle(box, 0.3 * em)}<text x=${box.centre[0]} y=${box.centre[1]}>${edges[index]?.cost}</text>
    </g>`,
  );
  return html`<svg
    role="img"
    aria-label=${label}
    width=${size[0]}
    height=${size[1]}
    font-size=${em}
  >
    ${edges.map((edge, index) => drawEdge(edge, lines[index] ?? [], em))}
    ${nodes.map((node, index) => cards[index] && drawNode(node, cards[index], hasH, em))} ${costs}
  </svg>`;
}
