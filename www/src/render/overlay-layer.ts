/** An overlay of the heuristic, as a bitmap. */

import { Layer, recolour } from "./layer";
import { contourBetween, isHeat, shadeColour } from "./overlay";
import { type Palette, pixelTable } from "./palette";
import type { Stage } from "./stage";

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
