/** g, h, f and the parent arrow on each cell, as far as they fit. */

import type { AlgorithmEntry } from "../../../generated/types";
import { type Point, cellOf, isOpen } from "../../engine/types";
import { type Detail, setFont, traceArrowhead } from "../stage";
import { type GridStage, isDim, isSolid, sampleAt } from "./stage";

type Kind = AlgorithmEntry["numbers"][number];

const FIELDS = 5;
const COLUMN = { g: 1, h: 2, f: 3 };
export const SMALLEST_TEXT = 9;
const SMALLEST_FOR_CORNERS = 44;
const SMALLEST_FOR_HUNDREDTHS = 100;
const SMALLEST_FOR_ARROWS = 32;
/** In a hall, a number may take this much more than its usual height and width. */
const STRETCH = { size: 1.35, room: 1.14 };

interface Place {
  /** As fractions of the cell. */
  at: Point;
  size: number;
  /** g and h share theirs. */
  room: number;
  align: CanvasTextAlign;
}

const PLACES: Record<Kind, Place> = {
  g: { at: [0.1, 0.22], size: 0.235, room: 0.65, align: "left" },
  h: { at: [0.9, 0.22], size: 0.235, room: 0.65, align: "right" },
  f: { at: [0.5, 0.55], size: 0.32, room: 0.6, align: "center" },
};
const MIDDLE: Place = { at: [0.5, 0.53], size: 0.42, room: 0.78, align: "center" };

/** A number that has the cell to itself keeps its corner, and grows. */
function alone(place: Place): Place {
  return place === PLACES.f ? place : { ...place, at: [place.at[0], 0.32], size: 0.3, room: 0.74 };
}

/** Digits all have one width, and a point is narrower. */
export function ems(text: string): number {
  return 0.62 * text.length - 0.34 * (text.split(".").length - 1);
}

export function rounded({ camera }: GridStage, value: number): string {
  const unit = camera.scale >= SMALLEST_FOR_HUNDREDTHS ? 100 : 10;
  return value === Infinity ? "∞" : String(Math.round(value * unit) / unit);
}

interface Column {
  kind: Kind;
  place: Place;
  texts: string[];
  /** 0 if there is no room for it. */
  size: number;
}

/** Decides once a frame what fits, so that all cells look alike. */
export class Numbers {
  readonly detail: Detail = "none";
  readonly #columns: Column[] = [];
  readonly #values: Float64Array;

  constructor(private readonly stage: GridStage) {
    const kinds = stage.algorithm.numbers;
    this.#values = stage.frame?.numbers ?? new Float64Array();
    if (!stage.camera.isClose) return;
    const texts = { g: this.#texts("g"), h: this.#texts("h"), f: this.#texts("f") };
    const column = (kind: Kind, place: Place, beside: string[] = []): Column => {
      const widest = texts[kind].reduce(
        (most, text, index) => Math.max(most, ems(text + (beside[index] ?? ""))),
        1,
      );
      const { camera, least } = stage;
      const usual = camera.scale * Math.min(place.size, place.room / widest);
      const largest =
        camera.scale * Math.min(STRETCH.size * place.size, (STRETCH.room * place.room) / widest);
      return {
        kind,
        place,
        texts: texts[kind],
        size: largest < least ? 0 : Math.max(usual, least),
      };
    };
    const beside = { g: texts.h, h: texts.g, f: [] };
    const all = kinds.map((kind) =>
      kinds.length > 1
        ? column(
            kind,
            PLACES[kind === kinds.at(-1) ? "f" : kind],
            kinds.length > 2 ? beside[kind] : [],
          )
        : column(kind, alone(PLACES[kind])),
    );
    const main = kinds.slice(-1).map((kind) => column(kind, MIDDLE));
    const fits = (columns: Column[]): boolean => columns.every(({ size }) => size >= SMALLEST_TEXT);
    if (stage.camera.scale >= SMALLEST_FOR_CORNERS && fits(all))
      [this.detail, this.#columns] = ["all", all];
    else if (fits(main)) [this.detail, this.#columns] = ["main", main];
  }

  has(node: number): boolean {
    return this.#values.some((value, at) => value === node && at % FIELDS === 0);
  }

  /** `hidden` are cells whose middle is taken by a marker. */
  draw(hidden: number[]): void {
    const { context, camera, palette, grid, algorithm, frame } = this.stage;
    // An arrow that touches a number reads as a minus sign.
    const isCrowded =
      this.detail === "main" &&
      this.#columns.some(({ texts }) => texts.some((text) => text.length > 2));
    // A parent at any angle would put its arrow on a number.
    if (camera.scale >= SMALLEST_FOR_ARROWS && !isCrowded && !algorithm.isAnyAngle)
      this.#drawArrows();
    // A line must not run through a number. A straight one may cross any cell, and a walk only its own.
    const lines =
      frame?.report.markings.filter(({ shape }) => /line|dashed|band/.test(shape)) ?? [];
    const walked = new Set(lines.flatMap(({ marks }) => marks.flat().map(({ node }) => node)));
    const hasLongLines = lines.some(({ shape }) => shape === "line");
    for (const { kind, place, texts, size } of this.#columns) {
      setFont(this.stage, size, kind === this.#columns.at(-1)?.kind ? 700 : 620, place.align);
      context.fillStyle = palette.css(kind === "f" ? "ink" : kind);
      texts.forEach((text, index) => {
        const node = this.#values[index * FIELDS] ?? 0;
        const [x, y] = cellOf(grid, node);
        const [at, sample] = [
          camera.corner([x + place.at[0], y + place.at[1]]),
          sampleAt(this.stage, [x, y]),
        ];
        const isMain = kind === this.#columns.at(-1)?.kind;
        // A cell that only keeps its numbers from an earlier plan has just one, and that faint.
        if (hidden.includes(node) || isSolid(this.stage, [x, y]) || !(sample || isMain)) return;
        context.globalAlpha = 1;
        if (isMain && (hasLongLines || walked.has(node))) {
          const ground =
            !sample && isDim(this.stage, [x, y]) ? palette.css("fog") : palette.fill(sample);
          Object.assign(context, { strokeStyle: ground, lineWidth: size / 2.5 });
          context.strokeText(text, ...at);
        }
        context.globalAlpha = sample ? 1 : 0.65;
        context.fillText(
          this.stage.hidesSums && kind === "f" && isOpen(sample) ? "?" : text,
          ...at,
        );
      });
    }
    context.globalAlpha = 1;
  }

  #texts(kind: Kind): string[] {
    return Array.from({ length: this.#values.length / FIELDS }, (_, index) =>
      rounded(this.stage, this.#values[index * FIELDS + COLUMN[kind]] ?? 0),
    );
  }

  #drawArrows(): void {
    const { context, camera, palette, grid } = this.stage;
    const size = Math.max(3, camera.scale * 0.075);
    context.fillStyle = palette.css("ink", 0.62);
    for (let at = 0; at < this.#values.length; at += FIELDS) {
      const parent = this.#values[at + 4] ?? -1;
      if (parent < 0) continue;
      const [[x, y], [toX, toY]] = [cellOf(grid, this.#values[at] ?? 0), cellOf(grid, parent)];
      if (!sampleAt(this.stage, [x, y])) continue;
      // A diagonal's arrow stands clear of the cell's rounded corner.
      const far = Math.max(Math.abs(toX - x), Math.abs(toY - y));
      const reach = (x === toX || y === toY ? 0.475 : 0.43) / far;
      const tip = camera.locate([x + (toX - x) * reach, y + (toY - y) * reach]);
      context.beginPath();
      traceArrowhead(context, camera.locate([x, y]), tip, size);
      context.fill();
    }
  }
}
