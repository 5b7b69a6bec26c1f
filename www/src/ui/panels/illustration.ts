/** A picture that the core has made of plain shapes, as SVG. A piece with a key slides to its new place. */

import { type TemplateResult, html, nothing, svg } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Illustration, Piece } from "../../../generated/types";

function piece({
  at: [x, y, width, height],
  round,
  fill,
  edge,
  text,
  points,
  key,
}: Piece): unknown {
  const paint = `fill: ${fill ? `var(--${fill})` : "none"}; stroke: ${edge ? `var(--${edge[0]})` : "none"}; stroke-width: ${edge?.[1] ?? 0}`;
  if (points) return svg`<polyline points=${points.join(" ")} style=${paint} />`;
  // Browsers set very small fonts badly, so the writing is made large and then scaled down.
  const writing =
    text &&
    svg`<text font-size=${100 * text[2]} transform="scale(0.01)" style="fill: var(--${text[1]})">${text[0]}</text>`;
  return svg`<g class=${key === undefined ? "" : "moving"} style="transform: translate(${x}px, ${y}px)">
    <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx=${round} style=${paint} />${writing ?? nothing}
  </g>`;
}

export function illustration(
  { size: [width, height], pieces }: Illustration,
  label: string,
): TemplateResult {
  return html`<svg
    class="illustration"
    viewBox="-0.1 -0.1 ${width + 0.2} ${height + 0.2}"
    role="img"
    aria-label=${label}
  >
    ${repeat(pieces, ({ key }, index) => key ?? -1 - index, piece)}
  </svg>`;
}
