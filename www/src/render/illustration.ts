/** Draws a picture that the core has made of plain shapes. */

import type { Illustration, Piece } from "../../generated/types";
import type { Point } from "../engine/types";
import type { Palette } from "./palette";

/** In pixels. Smaller writing is left out. */
const LEAST_WRITING = 4.5;

/** `corner` is where its top left goes, and `scale` the pixels to one of its units. No writing is under `least` pixels. */
export function drawIllustration(
  context: CanvasRenderingContext2D,
  palette: Palette,
  { pieces }: Illustration,
  corner: Point,
  scale: number,
  least: number = 0,
): void {
  const locate = (x: number, y: number): Point => [corner[0] + x * scale, corner[1] + y * scale];
  context.save();
  context.setLineDash([]);
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineCap: "round" });
  for (const { at, round, fill, edge, text, points } of pieces) {
    const [x, y, width, height] = at;
    context.beginPath();
    if (points) for (const point of points) context.lineTo(...locate(...point));
    else
      context.roundRect(
        ...locate(x - width / 2, y - height / 2),
        width * scale,
        height * scale,
        round * scale,
      );
    if (fill) {
      context.fillStyle = palette.css(fill);
      context.fill();
    }
    if (edge) {
      [context.strokeStyle, context.lineWidth] = [
        palette.css(edge[0]),
        Math.max(0.6, edge[1] * scale),
      ];
      context.stroke();
    }
    if (text && text[2] * scale >= LEAST_WRITING) {
      context.font = `650 ${Math.max(text[2] * scale, least).toFixed(1)}px ${palette.font}`;
      context.fillStyle = palette.css(text[1]);
      context.fillText(text[0], ...locate(x, y + 0.05 * text[2]));
    }
  }
  context.restore();
}

/** The state that is drawn at a place of the picture, if one is. */
export function stateAt({ pieces }: Illustration, [x, y]: Point): number | undefined {
  const covers = ({ at, node }: Piece): boolean =>
    node !== undefined && Math.abs(x - at[0]) <= at[2] / 2 && Math.abs(y - at[1]) <= at[3] / 2;
  return pieces.find(covers)?.node;
}
