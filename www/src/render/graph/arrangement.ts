/** Where a graph's nodes, edges and labels go on the canvas, so that nothing collides. */

import type { Sketch, SketchEdge } from "../../../generated/types";
import type { Point } from "../../engine/types";
import type { End } from "../../state/ends";
import { SMALLEST_MARKER, placedEnds } from "../marks";
import type { Detail, Stage } from "../stage";
import { type Card, type Run, dots, fitCards, numbers, textWidth } from "./cards";
import { type Box, covers, crosses, overlap } from "./geometry";
import { edgeLines, placeCosts } from "./routing";

/** Placing a cost means trying it against every edge, so with more in view none is shown. */
const MAX_COSTED = 320;
const DOT_TEXT = 12;
const REACH = 7;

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
  /** Those of the start and the goals. */
  markers: (Box & { end: End; node: number })[];
}

function label(stage: Stage, runs: Run[], size: number, isFault: boolean): Label {
  const width = textWidth(stage, runs.map(([text]) => text).join(""), size) + 0.5 * size;
  return { runs, size, isFault, centre: [0, 0], width, height: 1.25 * size };
}

/** The edges, each with its line. */
function route(stage: Stage, edges: SketchEdge[], cards: Card[], size: number): Link[] {
  const indices = new Map(cards.map(({ node }, index) => [node.node, index]));
  const lines = edgeLines(
    cards,
    edges.map(({ from, to }) => [indices.get(from) ?? 0, indices.get(to) ?? 0]),
    edges.map(({ street }) => street?.[1].map((at) => stage.camera.locate(at)) ?? []),
    size,
    cards.some((card) => card.size > 0),
  );
  return edges.map((edge, index) => ({ edge, line: lines[index] ?? [] }));
}

/** Between cards every cost is shown, and between dots only those that have room. */
function addCosts(
  stage: Stage,
  links: Link[],
  taken: Box[],
  size: number,
  hasCards: boolean,
): void {
  const costs = links.map(({ edge: { cost, fall, kind } }) => {
    const run: Run = fall
      ? [`${cost} < ${fall}`, "fault"]
      : [kind || cost, hasCards ? "ink" : "muted"];
    return label(stage, [run], Math.max(9, 0.92 * size), fall !== "");
  });
  const centres = placeCosts(
    links.map(({ line }) => line),
    costs,
    taken,
    hasCards,
  );
  links.forEach((link, index) => {
    const [cost, centre] = [costs[index], centres[index]];
    link.label = cost && centre && { ...cost, centre };
  });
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
  const { camera } = stage;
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
  const markers = placedEnds(stage).map(([end, node, at]) => {
    const card = cards.get(node);
    const box = card ? marker(card) : { centre: camera.locate(at), width: 22, height: 22 };
    return { ...box, end, node };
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
    const anchor = (fitted ? undefined : markers.find((each) => each.node === node.node)) ?? card;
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

  const links = route(stage, sketch.edges, all, size);
  const visible = links.filter(({ line }) => crosses(view, line));
  if (visible.length <= MAX_COSTED) addCosts(stage, visible, taken, size, fitted !== undefined);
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
