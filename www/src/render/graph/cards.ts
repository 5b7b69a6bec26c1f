/** What is written on each node, and how large that can be with no two nodes touching. */

import type { Sketch, SketchNode } from "../../../generated/types";
import { loaded } from "../../base/chunk-loader";
import { isOpen } from "../../engine/types";
import type { Colour } from "../palette";
import { type Detail, type Stage, setFont } from "../stage";
import type { Box } from "./geometry";
import { spread } from "./spread";

export type Run = [text: string, colour: Colour];

export interface Card extends Box {
  node: SketchNode;
  /** The size of its numbers. 0 for a dot, which has no writing on it. */
  size: number;
}

/** In ems: a card's padding, the line of numbers, and the gap that shows an edge between two cards. */
const PADDING = 0.9;
export const LINE = 1.2;
const GAP = 1.1;
const SMALLEST = { all: 10.5, main: 9.5, none: 8 };

/** A lone letter is written larger than a word. */
export function nameScale({ name }: SketchNode): number {
  return name.length <= 2 ? 1.5 : 1.08;
}

export function textWidth(stage: Stage, text: string, size: number): number {
  setFont(stage, size, 680, "left");
  return stage.context.measureText(text).width;
}

/** A node's numbers, in the order and the colours of the legend. */
export function numbers(stage: Stage, node: SketchNode, detail: Detail): Run[] {
  const isHidden = stage.hidesSums && isOpen(node.sample);
  const runs = ownNumbers(stage, isHidden ? { ...node, f: "?" } : node, detail);
  if (detail === "none" || stage.overlay) return runs;
  if (node.caption) return [[node.caption, "g"]];
  return node.isBackward ? [["← ", "back-edge"], ...runs] : runs;
}

function ownNumbers({ algorithm, frame, overlay }: Stage, node: SketchNode, detail: Detail): Run[] {
  const main = algorithm.numbers.at(-1);
  const nameOf = (kind: string): string =>
    algorithm.columns.find(([slot]) => slot === kind)?.[1] ?? kind;
  // A small screen has no legend for the numbers, so each says what it is.
  const label = (name: string): Run => [name + (detail === "all" ? " = " : "\u2009"), "muted"];
  const named = (kind: "g" | "h", value: string): Run[] => [label(nameOf(kind)), [value, kind]];
  if (detail === "none") return [];
  if (overlay && overlay !== "faults") return [[node.value, "ink"]];
  const own = algorithm.columns.filter(([, , meaning]) => meaning).slice(detail === "all" ? 0 : -1);
  if (!algorithm.isSum && main !== "h" && node.g) {
    return own.flatMap(([slot, name], index): Run[] => [
      own.length > 1 ? [`${index > 0 ? "  " : ""}${name}\u2009`, "muted"] : label(name),
      [node[slot], slot === "f" ? "ink" : slot],
    ]);
  }
  if (!algorithm.columns.some(([, name]) => name === "h")) {
    const keepsDistances =
      algorithm.settings.includes("ties") || own.some(([, name]) => name === "g");
    return main === "g" && keepsDistances ? named("g", "∞") : [];
  }
  // A hidden f is worked out from h.
  if (main === "h" || !node.g || (node.f === "?" && detail === "main")) return named("h", node.h);
  if (detail === "main") return [label(nameOf("f")), [node.f, "ink"]];
  const space = node.f.length <= 2 ? "\u2009" : "\u200a";
  const weight = frame?.setup.rules.find(({ id }) => id === "weight")?.value;
  const plus = `${space}+${space}${weight ? `${weight}×` : ""}`;
  return [
    [node.g, "g"],
    [plus, "muted"],
    [node.h, "h"],
    [`${space}=${space}`, "muted"],
    [node.f, "ink"],
  ];
}

/** At a size of 1, with room for the longest numbers that the node will have. */
function unitCard(stage: Stage, node: SketchNode, widest: string, detail: Detail): Card {
  if (node.labelBox && loaded.core && detail !== "none") {
    const [width, height] = loaded.core.labelBoxSize(stage, node.name, widest);
    return { node, centre: stage.camera.locate(node.at), width, height, size: 1 };
  }
  const g = widest.replace(/\d/g, "0") || "0";
  const f = node.h.length > g.length ? node.h : g;
  const longest = ownNumbers({ ...stage, overlay: undefined }, { ...node, g, f }, detail)
    .map(([text]) => text)
    .join("");
  const [name, line] = [
    nameScale(node) * textWidth(stage, node.name, 20),
    textWidth(stage, longest, 20),
  ];
  const height = 1.15 * nameScale(node) + (detail === "none" ? 0 : LINE) + 0.5;
  const width = Math.max(Math.min(name / 20, 12) + PADDING, line / 20 + PADDING, height);
  return { node, centre: stage.camera.locate(node.at), width, height, size: 1 };
}

/** The largest size at which a card keeps its gap from every other of that size. */
function room(card: Card, cards: Card[]): number {
  let size = Infinity;
  for (const other of cards) {
    const across =
      Math.abs(card.centre[0] - other.centre[0]) / ((card.width + other.width) / 2 + GAP);
    const down =
      Math.abs(card.centre[1] - other.centre[1]) / ((card.height + other.height) / 2 + GAP);
    if (other !== card) size = Math.min(size, Math.max(across, down));
  }
  return size;
}

/** With as many numbers as fit. Undefined if not even the names do. */
export function fitCards(
  stage: Stage,
  sketch: Sketch,
): { cards: Card[]; detail: Detail; size: number } | undefined {
  const { camera, least } = stage;
  const largest = Math.max(
    13,
    Math.min(camera.pitch / 8, Math.max(camera.height, camera.width / 1.5) / 28),
  );
  for (const detail of ["all", "main", "none"] as const) {
    const units = sketch.nodes.map((node) => unitCard(stage, node, sketch.widest, detail));
    const rooms = units.map((card) => room(card, units));
    // The most crowded pair shrinks by itself, and one dragged on top of another does not count.
    const sorted = rooms.toSorted((a, b) => a - b);
    const usual = Math.min(largest, sorted[2 + Math.floor(units.length / 20)] ?? largest);
    const fitting = Math.min(usual, (sorted.find((each) => each > 0.45 * usual) ?? usual) / 0.75);
    const size = Math.max(fitting, least);
    if (size < SMALLEST[detail]) continue;
    const cards = units.map((card, index) => {
      const own = Math.max(
        0.75 * size,
        SMALLEST.none,
        least,
        Math.min(size, 1.05 * (rooms[index] ?? size)),
      );
      return { ...card, width: card.width * own, height: card.height * own, size: own };
    });
    // Dots with names and numbers beside them tell more than moved cards with names alone.
    const isCrowded = Math.min(...rooms) < least;
    if (!isCrowded || (detail !== "none" && spread(stage, sketch, cards, size)))
      return { cards, detail, size };
  }
  return undefined;
}

export function dots({ camera }: Stage, sketch: Sketch): Card[] {
  const side = Math.max(7, Math.min(camera.pitch / 6, 20));
  return sketch.nodes.map((node) => ({
    node,
    centre: camera.locate(node.at),
    width: side,
    height: side,
    size: 0,
  }));
}
