/** Where a graph's nodes, edges and labels go on the canvas, so that nothing collides. */

import type { Sketch, SketchEdge } from "../../../generated/types";
import type { Point } from "../../engine/types";
import type { End } from "../../state/ends";
import { SMALLEST_MARKER, placedEnds } from "../marks";
import type { Detail, Stage } from "../stage";
import { type Card, type Run, dots, fitCards, numbers, textWidth } from "./cards";
import { type Box, between, covers, crosses, distance, overlap } from "./geometry";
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

function label(stage: Stage, runs: Run[], wanted: number, isFault: boolean): Label {
  const size = Math.max(9, stage.least, wanted);
  const width = textWidth(stage, runs.map(([text]) => text).join(""), size) + 0.5 * size;
  return { runs, size, isFault, centre: [0, 0], width, height: 1.25 * size };
}

/** As near to `[x, y]` as it can be with all of it on the canvas. */
function within({ camera }: Stage, box: Label, [x, y]: Point): Label {
  const kept = (at: number, side: "width" | "height"): number =>
    Math.max(box[side] / 2, Math.min(at, camera[side] - box[side] / 2));
  return { ...box, centre: [kept(x, "width"), kept(y, "height")] };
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

/** In a hall or on a phone, cards stand close, and a cost in the middle of a short edge would hide all of it. */
function besideShortEdge(stage: Stage, line: Point[], cost: Box, taken: Box[]): Box | undefined {
  const [from, to] = [line[0], line.at(-1)];
  if (!from || !to || distance(from, to) >= Math.max(3 * stage.least, cost.width + cost.height / 2))
    return undefined;
  const [x, y] = between(from, to, 0.5);
  const [across, down] = [cost.width / 2 + 0.4 * cost.height, 0.7 * cost.height];
  const places = [1, -1].map((side): Point =>
    Math.abs(to[0] - from[0]) < 1.5 * Math.abs(to[1] - from[1])
      ? [x + side * across, y]
      : [x, y - side * down],
  );
  return places
    .map((centre) => ({ ...cost, centre }))
    .find((box) => taken.every((other) => !overlap(other, box)));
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
    return label(stage, [run], 0.92 * size, fall !== "");
  });
  const beside = costs.map((cost, index) => {
    const box = hasCards
      ? besideShortEdge(stage, links[index]?.line ?? [], cost, taken)
      : undefined;
    if (box) taken.push(box);
    return box;
  });
  const centres = placeCosts(
    links.map(({ line }) => line),
    costs,
    taken,
    hasCards,
  );
  links.forEach((link, index) => {
    const [cost, centre] = [costs[index], beside[index]?.centre ?? centres[index]];
    // On a map that is not all in view, a cost leaves the canvas with its edge.
    link.label =
      cost &&
      centre &&
      (stage.camera.isCropped ? { ...cost, centre } : within(stage, cost, centre));
  });
}

/** Under the node if that is free, or else on another side. */
function placeTag(
  stage: Stage,
  { centre: [x, y], width, height }: Box,
  tag: Label,
  taken: Box[],
): Label | undefined {
  const [across, down] = [(width + tag.width) / 2 + 1, (height + tag.height) / 2 + 1];
  const centres: Point[] = [
    [x, y + down],
    [x, y - down],
    [x + across, y],
    [x - across, y],
    ...[down, -down].flatMap((by): Point[] => [
      [x + across - width, y + by],
      [x - across + width, y + by],
    ]),
  ];
  const tried = centres.map((centre) => within(stage, tag, centre));
  return (
    tried.find((box) => taken.every((other) => !overlap(other, box))) ??
    (tag.isFault ? tried[0] : undefined)
  );
}

/** It takes the first corner of its card that no edge comes near. */
function marker({ centre: [x, y], width, height, size }: Card, lines: Point[][]): Box {
  const side = 2 * Math.max(size > 0 ? 7 : SMALLEST_MARKER + 2, 0.62 * size);
  // It overlaps the card's corner only as far as the name begins.
  const out = 0.4 * side - 0.35 * size;
  const corner = (index: number): Point => [
    x + (index % 2 ? 1 : -1) * (width / 2 + out),
    y + (index > 1 ? 1 : -1) * (height / 2 + out),
  ];
  const isFree = (centre: Point): boolean =>
    !lines.some((line) => crosses({ centre, width: 1.4 * side, height: 1.4 * side }, line));
  const centre: Point = size > 0 ? ([0, 1, 2, 3].map(corner).find(isFree) ?? corner(0)) : [x, y];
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
    size: Math.max(10, stage.least, Math.min(DOT_TEXT, camera.width / 36)),
  };
  const cards = new Map(all.map((card) => [card.node.node, card]));
  const straight = sketch.edges.map(({ from, to }) =>
    [cards.get(from)?.centre, cards.get(to)?.centre].filter((at) => at !== undefined),
  );
  const markers = placedEnds(stage).map(([end, node, at]) => {
    const card = cards.get(node);
    const box = card
      ? marker(card, straight)
      : { centre: camera.locate(at), width: 22, height: 22 };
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
  // This step's node has the first choice of room, and then those that the search has reached.
  const turn = ({ node }: Card): number =>
    node.node === stage.frame?.report.current ? -1 : Number(!node.g);
  for (const card of shown.toSorted((a, b) => turn(a) - turn(b))) {
    const { node } = card;
    const anchor = (fitted ? undefined : markers.find((each) => each.node === node.node)) ?? card;
    const name: Run[] = isStreets || /^#\d+$/.test(node.name) ? [] : [[`${node.name} `, "ink"]];
    // Beside a dot there is little room, so only h is named.
    const own = !fitted && (node.g || node.value) ? numbers(stage, node, "main") : [];
    const written = fitted ? [] : [...name, ...own.filter(([text]) => !/[^h]\u2009$/.test(text))];
    const runs: Run[] = node.fault ? [[`h ${node.fault}`, "fault"]] : written;
    const tag =
      runs.length > 0
        ? placeTag(stage, anchor, label(stage, runs, 0.9 * size, node.fault !== ""), taken)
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
