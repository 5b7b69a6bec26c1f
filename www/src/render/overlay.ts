/** The colours of the estimate's overlays, and an overlay as a bitmap. */

import type { Overlay } from "../../generated/types";
import { Layer, recolour } from "./layer";
import { type Palette, type Rgba, pixelTable } from "./palette";
import type { Stage } from "./stage";

/** The shade of an exact estimate, in the overlay of its error. */
const EXACT = 128;
/** The contour outside this band is the cost of the cheapest path. */
const BEST_BAND = 9;

/** A heat map takes the place of the search's own colours. */
export function isHeat(overlay: Overlay | undefined): boolean {
  return overlay === "h" || overlay === "error";
}

export function shadeColour(palette: Palette, overlay: Overlay, shade: number): Rgba {
  if (shade === 0) return [0, 0, 0, 0];
  if (overlay === "faults") return [...palette.rgb("fault"), shade === 1 ? 0.45 : 0.15];
  if (overlay === "contours") return [...palette.rgb("h"), shade % 2 === BEST_BAND % 2 ? 0.08 : 0];
  if (overlay === "h") return [...palette.mix("cell", "heat", shade / 255), 1];
  const error = Math.abs(shade - EXACT) / (EXACT - 1);
  // The least error must not look like none.
  return [
    ...palette.mix("cell", shade > EXACT ? "over" : "under", error && 0.15 + 0.85 * error),
    1,
  ];
}

/** 0 if no contour runs between two bands, 1 if one does, and 2 if the bold one does. */
export function contourBetween(one: number, other: number): number {
  if (one === other || one === 0 || other === 0) return 0;
  return one <= BEST_BAND === other <= BEST_BAND ? 1 : 2;
}

function inkContours(image: ImageData, shades: Uint8Array, palette: Palette): void {
  const out = new Uint32Array(image.data.buffer);
  const [thin = 0, bold = 0] = pixelTable((value) => [...palette.rgb("h"), value === 0 ? 0.5 : 1]);
  const { width } = image;
  for (let at = 0; at + width < shades.length; at++) {
    const here = shades[at] ?? 0;
    const beside = (at + 1) % width === 0 ? 0 : contourBetween(here, shades[at + 1] ?? 0);
    const below = contourBetween(here, shades[at + width] ?? 0);
    if (beside === 2) out[at] = out[at + 1] = bold;
    if (below === 2) out[at] = out[at + width] = bold;
    if (beside + below > 0 && out[at] !== bold) out[at] = thin;
  }
}

export class OverlayLayer {
  #layer = new Layer("soft");

  draw(stage: Stage): void {
    const { context, frame, palette, overlay } = stage;
    if (!frame?.shades.length || !overlay) return;
    // The search shows faintly through a heat map.
    context.globalAlpha = isHeat(overlay) ? 0.8 : 1;
    this.#layer.draw(stage, frame.report.window, [frame, palette, overlay], (image) => {
      recolour(
        image,
        frame.shades,
        pixelTable((shade) => shadeColour(palette, overlay, shade)),
      );
      if (overlay === "contours") inkContours(image, frame.shades, palette);
    });
    context.globalAlpha = 1;
  }
}
