/** The whole search as an animated GIF. */

import { GIFEncoder } from "gifenc";
import { indexed } from "./exact-palette";
import type { OffscreenRenderer } from "./offscreen-renderer";

const MOST_FRAMES = 60;
/** In milliseconds: the whole run without its pauses, the longest step, and a pause. */
const PACE = { run: 12_000, step: 1500, pause: 2500 };

export async function animation(
  renderer: OffscreenRenderer,
  progress: (share: number) => void,
): Promise<Blob> {
  const {
    timeline: { last },
    scene,
  } = renderer.app;
  const pauses = new Set([last, ...scene.settings.stops.map(({ step }) => Math.min(step, last))]);
  const strides = Math.max(1, Math.min(last, MOST_FRAMES));
  const even = Array.from({ length: strides }, (_, stride) =>
    Math.round((last * stride) / strides),
  );
  const steps = [...new Set([...even, ...pauses])].toSorted((a, b) => a - b);

  const encoder = GIFEncoder();
  for (const [index, step] of steps.entries()) {
    const { picture } = await renderer.shoot(step);
    const { width, height } = picture;
    const pixels =
      picture.getContext("2d")?.getImageData(0, 0, width, height).data ?? new Uint8ClampedArray();
    const { palette, indices } = indexed(pixels);
    const delay = pauses.has(step) ? PACE.pause : Math.min(PACE.run / strides, PACE.step);
    encoder.writeFrame(indices, width, height, { palette, delay });
    progress((index + 1) / steps.length);
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
