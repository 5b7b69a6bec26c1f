/** A bitmap of a window, which is filled again only when what it shows has changed. */

import type { SampleWindow } from "../../generated/types";
import { CacheKey } from "../base/cache-key";
import type { Stage } from "./stage";

/** Gives each pixel the colour of its value. */
export function recolour(image: ImageData, values: Uint8Array, colours: Uint32Array): void {
  const out = new Uint32Array(image.data.buffer);
  for (let index = 0; index < out.length; index++) out[index] = colours[values[index] ?? 0] ?? 0;
}

export class Layer {
  #context: OffscreenCanvasRenderingContext2D | null;
  #image = new ImageData(1, 1);
  readonly #causes = new CacheKey();

  /** A soft layer is blended when enlarged. A solid one has no holes, and is quicker to draw. */
  constructor(private readonly kind: "solid" | "clear" | "soft") {
    this.#context = new OffscreenCanvas(1, 1).getContext("2d", { alpha: kind !== "solid" });
  }

  draw(
    { context, camera }: Stage,
    window: SampleWindow,
    causes: unknown[],
    fill: (image: ImageData) => void,
  ): void {
    const { corner, columns, rows, stride, zoom } = window;
    if (!this.#context || columns === 0 || rows === 0) return;
    if (this.#causes.differ([...causes, ...corner, columns, rows, stride, zoom])) {
      if (this.#image.width !== columns || this.#image.height !== rows) {
        this.#image = new ImageData(columns, rows);
        Object.assign(this.#context.canvas, { width: columns, height: rows });
      }
      fill(this.#image);
      this.#context.putImageData(this.#image, 0, 0);
    }
    const side = (stride * camera.scale) / zoom;
    const pixels = side * camera.density;
    const isExact = Math.abs(pixels - 1) < 1e-6;
    // Between one and two pixels a sample, picking the nearest would make uneven stripes.
    context.imageSmoothingEnabled = !isExact && (this.kind === "soft" || pixels < 2);
    const snapped = (value: number): number =>
      isExact ? Math.round(value * camera.density) / camera.density : value;
    const [x, y] = camera.inWindow(window, corner);
    context.drawImage(this.#context.canvas, snapped(x), snapped(y), columns * side, rows * side);
  }
}
