/** The colours of the estimate's overlays. */

import type { Overlay } from "../../generated/types";
import type { Palette, Rgba } from "./palette";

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
