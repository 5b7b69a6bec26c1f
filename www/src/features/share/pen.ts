/** Writes on an exported picture. */

import type { Point } from "../../engine/types";
import type { Colour, Palette } from "../../render/palette";
import { wrap } from "./wrapping";

export interface Style {
  size: number;
  /** Of the room for it. */
  width: number;
  weight?: number;
  colour?: Colour;
  align?: CanvasTextAlign;
}

export const LINE_HEIGHT = 1.3;
const SMALLEST = 9;

export class Pen {
  constructor(
    readonly context: OffscreenCanvasRenderingContext2D,
    readonly palette: Palette,
  ) {}

  measure(text: string, style: Style): number {
    this.#choose(style);
    return this.context.measureText(text).width;
  }

  lines(text: string, style: Style): string[] {
    this.#choose(style);
    return wrap(text, (line) => this.context.measureText(line).width <= style.width);
  }

  /** One line, with its middle at `y`. It is squeezed if it is too wide. */
  line(text: string, [x, y]: Point, style: Style): void {
    this.#choose(style);
    this.context.fillText(text, x, y, style.width);
  }

  /** From `top` down, in type that is small enough for `height`. Only a text of many pages is cut. */
  paragraph(text: string, [x, top]: Point, height: number, style: Style): void {
    const [lines, pitch] = [this.lines(text, style), LINE_HEIGHT * style.size];
    const most = Math.floor(height / pitch);
    if (lines.length > most && style.size > SMALLEST)
      return this.paragraph(text, [x, top], height, { ...style, size: style.size - 1 });
    for (const [index, line] of lines.slice(0, most).entries()) {
      const isCut = index === most - 1 && lines.length > most;
      this.line(isCut ? `${line}…` : line, [x, top + (index + 0.5) * pitch], style);
    }
  }

  #choose({ size, weight = 480, colour = "ink", align = "left" }: Style): void {
    Object.assign(this.context, {
      font: `${weight} ${size}px ${this.palette.font}`,
      fillStyle: this.palette.css(colour),
      textAlign: align,
      textBaseline: "middle",
    });
  }
}
