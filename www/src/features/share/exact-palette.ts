/** The colours of one frame of a GIF. */

import { quantize } from "gifenc";

const COLOURS = 255;
/** So many of the commonest are kept exactly. */
const EXACT = 128;

function channels(pixel: number): number[] {
  return [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
}

/** gifenc alone keeps only five bits of a channel, and so takes a grid's pale lines for its cells. */
export function indexed(rgba: Uint8ClampedArray): { palette: number[][]; indices: Uint8Array } {
  const [pixels, counts] = [new Uint32Array(rgba.buffer), new Map<number, number>()];
  // Most pixels are as the one before, so only the ends of runs are looked up.
  let start = 0;
  for (let at = 1; at <= pixels.length; at++) {
    const pixel = pixels[start] ?? 0;
    if (pixels[at] === pixel) continue;
    counts.set(pixel, (counts.get(pixel) ?? 0) + at - start);
    start = at;
  }
  const ranked = [...counts].toSorted((a, b) => b[1] - a[1]).map(([pixel]) => pixel);
  const rare = new Uint8ClampedArray(Uint32Array.from(ranked.slice(EXACT)).buffer);
  const palette = [
    ...ranked.slice(0, EXACT).map(channels),
    ...(rare.length > 0 ? quantize(rare, COLOURS - EXACT) : []),
  ];
  const nearest = new Map(ranked.map((pixel) => [pixel, nearestIndex(palette, pixel)]));
  const indices = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at] ?? 0;
    indices[at] = (pixel === pixels[at - 1] ? indices[at - 1] : nearest.get(pixel)) ?? 0;
  }
  return { palette, indices };
}

function nearestIndex(palette: number[][], pixel: number): number {
  const [red = 0, green = 0, blue = 0] = channels(pixel);
  let [best, least] = [0, Infinity];
  for (let index = 0; index < palette.length; index++) {
    const colour = palette[index] ?? [];
    const distance =
      ((colour[0] ?? 0) - red) ** 2 +
      ((colour[1] ?? 0) - green) ** 2 +
      ((colour[2] ?? 0) - blue) ** 2;
    if (distance < least) [best, least] = [index, distance];
  }
  return best;
}
