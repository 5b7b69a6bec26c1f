/** Contours of f around a graph's nodes. Each node lies well inside its own band. */

import { contours } from "d3-contour";
import type { Point } from "../../engine/types";
import { contourBetween } from "../overlay";
import { type Stage, fill, stroke } from "../stage";
import type { Arrangement } from "./arrangement";
import { between } from "./geometry";

/** Pixels between the samples of the field that the lines run through. */
const STEP = 9;
/** With fewer edges than this, the bands also follow the edges, so that they join up. */
const FEW_EDGES = 100;

type Source = [at: Point, band: number];

function sources({ cards, links }: Arrangement): Source[] {
  const all = [...cards.values()].map(({ centre, node }): Source => [centre, node.shade]);
  for (const { edge } of links.length < FEW_EDGES ? links : []) {
    const [from, to] = [cards.get(edge.from), cards.get(edge.to)];
    if (!from?.node.shade || !to?.node.shade) continue;
    for (const share of [0.25, 0.5, 0.75])
      all.push([
        between(from.centre, to.centre, share),
        from.node.shade + share * (to.node.shade - from.node.shade),
      ]);
  }
  return all.filter(([, band]) => band > 0);
}

export function drawContours(stage: Stage, arrangement: Arrangement): void {
  const { context, camera, palette } = stage;
  const known = sources(arrangement);
  const bands = [...new Set([...arrangement.cards.values()].map(({ node }) => node.shade))].filter(
    Boolean,
  );
  const outside = Math.max(...bands) + 1;
  // One sample past each side of the canvas hides the lines that close along it.
  const [columns, rows] = [Math.ceil(camera.width / STEP) + 2, Math.ceil(camera.height / STEP) + 2];
  const field = Array.from({ length: columns * rows }, (_, index) => {
    const [x, y] = [((index % columns) - 0.5) * STEP, (Math.floor(index / columns) - 0.5) * STEP];
    // Shepard's weights, with "outside every contour" as one more source half a pitch away.
    let weights = (2 / camera.pitch) ** 6;
    let sum = weights * outside;
    for (const [at, band] of known) {
      const squared = (at[0] - x) * (at[0] - x) + (at[1] - y) * (at[1] - y) + 1;
      const weight = 1 / (squared * squared * squared);
      [sum, weights] = [sum + weight * band, weights + weight];
    }
    return -sum / weights;
  });

  const tracer = contours().size([columns, rows]);
  for (let band = Math.min(...bands); band < outside; band++) {
    const strength = contourBetween(band, band + 1);
    // The outermost band has no limit.
    if (strength < 2 && band === outside - 1) continue;
    context.beginPath();
    for (const ring of tracer.contour(field, -band - 0.5).coordinates.flat()) {
      ring.forEach(([x = 0, y = 0], index) =>
        context[index === 0 ? "moveTo" : "lineTo"]((x - 1) * STEP, (y - 1) * STEP),
      );
    }
    fill(stage, palette.css("h", 0.035 * strength));
    stroke(stage, palette.css("h", 0.45 * strength), strength === 2 ? 3 : 1.3);
  }
}
