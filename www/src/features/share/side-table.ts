/** The frontier or the table of distances, beside the map of an exported picture. */

import type { Report, Row } from "../../../generated/types";
import type { Point } from "../../engine/types";
import type { Colour } from "../../render/palette";
import type { AppState } from "../../state/app-state";
import { count } from "../../ui/panels/widgets";
import type { Pen, Style } from "./pen";

interface Cell {
  text: string;
  /** The predecessor, in smaller type. */
  from?: string;
  colour?: Colour;
  isBold?: boolean;
  isShaded?: boolean;
}

export interface SideTable {
  /** The first is the heading. */
  rows: Cell[][];
  /** How many times as wide as the others the first column is. */
  firstShare: number;
  /** What stands after each row: "next", "repeat" or nothing. */
  marks?: string[];
  foot: string;
}

const MOST_LISTED = 10;
const LONGEST_PATH = 22;
const [ROW_HEIGHT, FOOT_HEIGHT, TYPE] = [34, 60, 21];
const MARK = { size: 17, width: 64, align: "right" } as const;
/** Of a predecessor, in sizes of the entry's type. */
const FROM = { share: 0.72, gap: 0.16 };
/** Entries that do not fit at this size are squeezed. */
const LEAST_TYPE = 14;
const COLOURS: Record<string, Colour> = { g: "g", h: "h" };

function pathOf({ before, name }: Row): string {
  return (before ?? "") + name;
}

/** A question lists it by name and without sums, since either would give the answer. */
export function frontierTable(
  { searches }: Pick<AppState, "searches">,
  { openList, hasNext, state }: Report,
  isQuestion: boolean,
): SideTable {
  const { columns, isSum } = searches.algorithm();
  const entries = openList.slice(0, MOST_LISTED);
  if (isQuestion) entries.sort((one, other) => pathOf(one).localeCompare(pathOf(other)));
  const marks = entries.map(({ isStale }, index) =>
    isStale ? "repeat" : hasNext && index === 0 && !isQuestion ? "next" : "",
  );
  const rows = entries.map((entry): Cell[] => {
    const path = pathOf(entry);
    const isLong = entry.before && path.length > LONGEST_PATH;
    return [
      { text: isLong ? `…${path.slice(-LONGEST_PATH)}` : path },
      ...columns.map(([slot]) => ({
        text: isQuestion && isSum && slot === "f" ? "?" : entry[slot],
        colour: COLOURS[slot],
      })),
    ];
  });
  const heading = [
    { text: searches.words.frontier, isBold: true },
    ...columns.map(([slot, text]) => ({ text, colour: COLOURS[slot], isBold: true })),
  ];
  const more = state.open - rows.length;
  const foot = more > 0 ? `and ${count(more)} more` : state.open === 0 ? "empty" : "";
  return {
    rows: [heading, ...rows],
    firstShare: columns.length > 1 ? 2.9 : 3.6,
    marks: ["", ...marks],
    foot,
  };
}

export function examTable({ table }: Report): SideTable | undefined {
  if (!table) return undefined;
  const heading = [table.corner, ...table.columns.map(({ text }) => text)];
  const rows = table.rows.map((row): Cell[] => [
    { text: row.heading.text, isBold: true },
    ...row.cells.map(({ value, from, isChanged, isFinal, role }): Cell => ({
      text: value,
      from,
      colour: isChanged ? "g" : "ink",
      isBold: isChanged,
      isShaded: isFinal || role !== "",
    })),
  ]);
  return {
    rows: [heading.map((text) => ({ text, isBold: true })), ...rows],
    firstShare: 1.4,
    foot: `${table.title} ${table.key} ${table.note}`.trim(),
  };
}

/** The widths of an entry and of its predecessor, with the gap before that. */
function widthsOf(pen: Pen, { text, from = "" }: Cell, size: number): Point {
  const measure = (words: string, share: number): number =>
    pen.measure(words, { size: share * size, weight: 720, width: Infinity });
  return [measure(text, 1), from ? FROM.gap * size + measure(from, FROM.share) : 0];
}

function drawCell(pen: Pen, cell: Cell, [x, y]: Point, style: Style): void {
  const own = { ...style, colour: cell.colour, weight: cell.isBold ? 720 : 480 };
  if (!cell.from) return pen.line(cell.text, [x, y], own);
  const [{ size }, [first, second]] = [style, widthsOf(pen, cell, style.size)];
  const squeeze = Math.min(1, style.width / (first + second));
  const joint = x + (squeeze * (first - second)) / 2;
  pen.line(cell.text, [joint, y], { ...own, width: squeeze * first, align: "right" });
  // It is set low, so that "0.73 4" is not read as one number.
  pen.line(cell.from, [joint + squeeze * FROM.gap * size, y + 0.25 * size], {
    size: FROM.share * size,
    width: squeeze * (second - FROM.gap * size),
    colour: "muted",
  });
}

export function drawSideTable(
  pen: Pen,
  { rows, firstShare, marks, foot }: SideTable,
  [left, top]: Point,
  [width, height]: Point,
): void {
  const { context, palette } = pen;
  const unit = (width - (marks ? MARK.width : 0)) / ((rows[0]?.length ?? 1) - 1 + firstShare);
  const pitch = Math.min(ROW_HEIGHT, (height - FOOT_HEIGHT) / rows.length);
  const size = Math.min(TYPE, 0.7 * pitch, 0.45 * unit);
  const pairs = rows.flat().filter(({ from }) => from);
  const widest = Math.max(
    0,
    ...pairs.map((cell) => widthsOf(pen, cell, size)).map(([a, b]) => a + b),
  );
  const entrySize = Math.min(size, Math.max(LEAST_TYPE, (size * (unit - 4)) / widest));
  for (const [index, row] of rows.entries()) {
    const entry = { size: index > 0 ? entrySize : size, width: unit - 4, align: "center" } as const;
    const y = top + index * pitch;
    for (const [column, cell] of row.entries()) {
      const x = left + (firstShare + column - 1) * unit;
      context.fillStyle = palette.css("closed-far", 0.45);
      if (cell.isShaded) context.fillRect(x, y, unit, pitch);
      const middle = y + pitch / 2;
      if (column === 0) drawCell(pen, cell, [left, middle], { size, width: firstShare * unit - 4 });
      else drawCell(pen, cell, [x + unit / 2, middle], entry);
    }
    const mark = marks?.[index];
    const look: Partial<Style> = mark === "next" ? { weight: 720 } : { colour: "muted" };
    if (mark) pen.line(mark, [left + width, y + pitch / 2], { ...MARK, ...look });
    context.fillStyle = palette.css("line");
    context.fillRect(left, y + pitch - 1, width, 1);
  }
  const footTop = top + rows.length * pitch + 6;
  pen.paragraph(foot, [left, footTop], top + height - footTop, {
    size: 16,
    colour: "muted",
    width,
  });
}
