/** Where a graph's nodes, edges and labels go on the canvas, so that nothing collides. */

import type { Sketch, SketchEdge } from "../../../generated/types";
import type { Point } from "../../engine/types";
import { SMALLEST_MARKER } from "../marks";
import type { Detail, Stage } from "../stage";
import { type Card, type Run, dots, fitCards, numbers, textWidth } from "./cards";
import {
  type Box,
  along,
  aside,
  between,
  covers,
  crosses,
  curve,
  distance,
  leaving,
  overlap,
} from "./geometry";

/** Where along its edge a cost may stand, best first. */
const STOPS = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
/** Placing a cost means trying it against every edge, so with more in view none is shown. */
const MAX_COSTED = 320;
const DOT_TEXT = 12;
const REACH = 7;
const SIDES: Point[] = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
];

export interface Label extends Box {
  runs: Run[];
  size: number;
  isFault: boolean;
}

export interface Link {
  edge: SketchEdge;
  /** From the rim of one node to the rim of the other. */
  line: Point[];
  label?: Label | undefined;
}

export interface Arrangement {
  detail: Detail;
  /** The size of most numbers, to which lines are in proportion. */
  size: number;
  cards: Map<number, Card>;
  /** In the order of the sketch's edges. */
  links: Link[];
  /** Writing that stands beside a node. */
  tags: Label[];
  /** The start's marker and the goal's. */
  markers: Box[];
}

function label(stage: Stage, runs: Run[], size: number, isFault: boolean): Label {
  const width = textWidth(stage, runs.map(([text]) => text).join(""), size) + 0.5 * size;
  return { runs, size, isFault, centre: [0, 0], width, height: 1.25 * size };
}

/** On the side of the card that faces away from its neighbours. */
function loop(
  { centre, width, height }: Card,
  neighbours: Point[],
  nth: number,
  size: number,
): Point[] {
  const [x, y] = centre;
  const crowding = ([across, down]: Point): number =>
    Math.max(
      -1,
      ...neighbours.map(
        (at) => ((at[0] - x) * across + (at[1] - y) * down) / (distance(centre, at) || 1),
      ),
    );
  const [across, down] = SIDES.reduce((best, side) =>
    crowding(side) < crowding(best) ? side : best,
  );
  const rim: Point = [x + (across * width) / 2, y + (down * height) / 2];
  const at = (out: number, by: number): Point => [
    rim[0] + (across * out + down * by) * size,
    rim[1] + (down * out + across * by) * size,
  ];
  const rise = 2.8 + 2 * nth;
  return curve(at(0, -0.6), at(rise, -1.2 - rise / 3), at(rise, 1.2 + rise / 3), at(0, 0.6));
}

/** Edges between the same two nodes bow apart, and an edge bows round a node that is in its way. */
function lines(
  { camera }: Stage,
  edges: SketchEdge[],
  cards: Map<number, Card>,
  size: number,
): Link[] {
  const pair = ({ from, to }: SketchEdge): string =>
    String([Math.min(from, to), Math.max(from, to)]);
  const [totals, seen] = [new Map<string, number>(), new Map<string, number>()];
  for (const edge of edges) totals.set(pair(edge), (totals.get(pair(edge)) ?? 0) + 1);
  const solid = [...cards.values()].filter((card) => card.size > 0);
  return edges.map((edge) => {
    const [from, to, nth] = [cards.get(edge.from), cards.get(edge.to), seen.get(pair(edge)) ?? 0];
    seen.set(pair(edge), nth + 1);
    if (!from || !to) return { edge, line: [] };
    const trimmed = (line: Point[]): Link => ({
      edge,
      line: leaving(to, leaving(from, line).toReversed()).toReversed(),
    });
    if (edge.street) return trimmed(edge.street[1].map((at) => camera.locate(at)));
    if (from === to) {
      const others = edges.flatMap((other) =>
        other.from === other.to
          ? []
          : other.from === edge.from
            ? [other.to]
            : other.to === edge.from
              ? [other.from]
              : [],
      );
      return {
        edge,
        line: loop(
          from,
          others.flatMap((node) => cards.get(node) ?? []).map(({ centre }) => centre),
          nth,
          size,
        ),
      };
    }
    const [a, b] = [from.centre, to.centre];
    const bowed = (by: number): Point[] =>
      by === 0
        ? [a, b]
        : curve(a, aside(between(a, b, 0.3), a, b, by), aside(between(a, b, 0.7), a, b, by), b);
    const own =
      (nth - ((totals.get(pair(edge)) ?? 1) - 1) / 2) * 3 * size * Math.sign(edge.to - edge.from);
    const isClear = (by: number): boolean => {
      const tried = bowed(own + by * size);
      return solid.every((card) => card === from || card === to || !crosses(card, tried));
    };
    return trimmed(bowed(own + ([0, 2.5, -2.5, 5, -5].find(isClear) ?? 0) * size));
  });
}

/** On its edge if that is long enough, or else beside it, at the first stop that is free. */
function placeCost(
  link: Link,
  cost: Label,
  links: Link[],
  taken: Box[],
  isNeeded: boolean,
): Label | undefined {
  const length = distance(link.line[0] ?? [0, 0], link.line.at(-1) ?? [0, 0]);
  let best = { label: cost, harm: Infinity };
  for (const side of length > 3 * cost.width || link.line.length > 2
    ? [0, 1, -1, 2.8, -2.8]
    : [1, -1, 0, 1.6, -1.6, 2.8, -2.8]) {
    for (const stop of STOPS) {
      const [at, from, to] = along(link.line, stop);
      const [across, down] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
      const clearance =
        (cost.width * down + cost.height * across) / (2 * (distance(from, to) || 1)) +
        0.3 * cost.size;
      const tried = { ...cost, centre: aside(at, from, to, side * clearance) };
      let harm =
        3 * taken.filter((box) => overlap(box, { ...tried, height: tried.height + 3 })).length;
      if (harm < best.harm)
        harm += links.filter((other) => other !== link && crosses(tried, other.line)).length;
      if (harm === 0) return tried;
      if (harm < best.harm) best = { label: tried, harm };
    }
    if (!isNeeded) return undefined;
  }
  return best.label;
}

/** Under the node if that is free, or else on another side. */
function placeTag(
  { centre: [x, y], width, height }: Box,
  tag: Label,
  taken: Box[],
  room: number,
): Label | undefined {
  const [across, down] = [(width + tag.width) / 2 + 1, (height + tag.height) / 2 + 1];
  const centres: Point[] = [
    [x, y + down],
    [x, y - down],
    [x + across, y],
    [x - across, y],
  ];
  const kept = (left: number): number =>
    Math.max(tag.width / 2, Math.min(left, room - tag.width / 2));
  const tried = centres.map(([left, top]): Label => ({ ...tag, centre: [kept(left), top] }));
  return (
    tried.find((box) => taken.every((other) => !overlap(other, box))) ??
    (tag.isFault ? tried[0] : undefined)
  );
}

function marker({ centre: [x, y], width, height, size }: Card): Box {
  const side = 2 * Math.max(size > 0 ? 7 : SMALLEST_MARKER + 2, 0.62 * size);
  // It overlaps the card's corner only as far as the name begins.
  const out = 0.4 * side - 0.35 * size;
  const centre: Point = size > 0 ? [x - width / 2 - out, y - height / 2 - out] : [x, y];
  return { centre, width: side, height: side };
}

/** Named nodes get cards, where those fit. Others are dots, with tags where there is room. */
export function arrange(stage: Stage, sketch: Sketch, isNamed: boolean): Arrangement {
  const { camera, frame } = stage;
  const fitted = isNamed ? fitCards(stage, sketch) : undefined;
  const {
    cards: all,
    detail,
    size,
  } = fitted ?? {
    cards: dots(stage, sketch),
    detail: "main",
    size: Math.max(10, Math.min(DOT_TEXT, camera.width / 36)),
  };
  const cards = new Map(all.map((card) => [card.node.node, card]));
  const ends = frame?.report.places.slice(0, 2) ?? [];
  const markers = ends.map(([node, at]) => {
    const card = cards.get(node);
    return card ? marker(card) : { centre: camera.locate(at), width: 22, height: 22 };
  });

  const view: Box = {
    centre: [camera.width / 2, camera.height / 2],
    width: camera.width,
    height: camera.height,
  };
  const shown = all.filter((card) => overlap(view, card));
  const [taken, tags]: [Box[], Label[]] = [[...shown, ...markers], []];
  // Their names are written along them.
  const isStreets = sketch.edges[0]?.street !== undefined;
  for (const card of shown) {
    const { node } = card;
    const anchor =
      (fitted ? undefined : markers[ends.findIndex(([end]) => end === node.node)]) ?? card;
    const name: Run[] = isStreets || /^#\d+$/.test(node.name) ? [] : [[`${node.name} `, "ink"]];
    const written = fitted
      ? []
      : [...name, ...(node.g || node.value ? numbers(stage, node, "main") : [])];
    const runs: Run[] = node.fault ? [[`h ${node.fault}`, "fault"]] : written;
    const tag =
      runs.length > 0
        ? placeTag(
            anchor,
            label(stage, runs, Math.max(9, 0.9 * size), node.fault !== ""),
            taken,
            camera.width,
          )
        : undefined;
    if (!tag) continue;
    taken.push(tag);
    tags.push(tag);
  }

  const links = lines(stage, sketch.edges, cards, size);
  const visible = links.filter(({ line }) => crosses(view, line));
  for (const link of visible.length <= MAX_COSTED ? visible : []) {
    const { cost, fall } = link.edge;
    const runs: Run[] = fall
      ? [[`${cost} < ${fall}`, "fault"]]
      : [[cost, fitted ? "ink" : "muted"]];
    link.label = placeCost(
      link,
      label(stage, runs, Math.max(9, 0.92 * size), fall !== ""),
      visible,
      taken,
      fitted !== undefined,
    );
    if (link.label) taken.push(link.label);
  }
  return { detail, size, cards, links, tags, markers };
}

export function nodeAt({ cards }: Arrangement, point: Point): number | undefined {
  return [...cards.values()].findLast((card) => covers(card, point, card.size > 0 ? 2 : REACH))
    ?.node.node;
}

/** A cost counts as part of its edge. */
export function edgeAt({ links }: Arrangement, point: Point): number | undefined {
  const around = { centre: point, width: 2 * REACH, height: 2 * REACH };
  const found = [
    links.findIndex((link) => link.label && covers(link.label, point, 2)),
    links.findIndex(({ line }) => crosses(around, line)),
  ];
  return found.find((index) => index >= 0);
}
