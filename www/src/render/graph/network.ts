/** A large graph: a glowing region, hairline streets over it, and one thick route. */

import type { Frame } from "../../engine/types";
import { loaded } from "../../base/chunk-loader";
import { Layer } from "../layer";
import { SMALLEST_MARKER, drawEnd, drawLines, drawRing, outlines, placedEnds } from "../marks";
import { OverlayLayer } from "../overlay-layer";
import type { Stage } from "../stage";

/** One opaque bitmap is much quicker to draw than the streets blended over the region. */
function compose({ data }: ImageData, { samples, ink, report }: Frame, colours: Uint32Array): void {
  const [out, { columns, rows, stride }] = [new Uint32Array(data.buffer), report.window];
  const line = new Uint16Array(columns * stride);
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0, x = 0; column < columns; column++) {
      const offset = (samples[row * columns + column] ?? 0) << 8;
      for (let repeat = 0; repeat < stride; repeat++) line[x++] = offset;
    }
    for (let repeat = 0; repeat < stride; repeat++) {
      for (let x = 0; x < line.length; x++, at++)
        out[at] = colours[(line[x] ?? 0) | (ink[at] ?? 0)] ?? 0;
    }
  }
}

export class NetworkPainter {
  #layer = new Layer("solid");

  readonly #overlay = new OverlayLayer();

  draw(stage: Stage): void {
    const { context, camera, palette, frame } = stage;
    context.fillStyle = palette.css("land");
    context.fillRect(
      camera.x,
      camera.y,
      camera.size[0] * camera.scale,
      camera.size[1] * camera.scale,
    );
    if (!frame) return;
    const { window, places } = frame.report;
    const fine = {
      ...window,
      columns: window.columns * window.stride,
      rows: window.rows * window.stride,
      stride: 1,
    };
    this.#layer.draw(stage, fine, [frame, palette], (image) =>
      compose(image, frame, palette.network),
    );
    this.#overlay.draw(stage);

    // A route has hundreds of corners, too small for round joins to be worth their time.
    context.lineJoin = camera.pitch < 4 ? "bevel" : "round";
    drawLines(stage, Math.max(3.5, Math.min(camera.width / 190, 6)));
    loaded.core?.drawMarkLines(stage, 40);
    for (const outline of outlines(stage)) {
      const place = places.find(([node]) => node === outline.node)?.[1];
      if (place) drawRing(stage, camera.locate(place), outline);
    }
    for (const [end, , place] of placedEnds(stage))
      drawEnd(stage, end, camera.locate(place), Math.max(SMALLEST_MARKER, camera.width / 85));
  }
}
