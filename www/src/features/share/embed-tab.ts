/** Embed code, with the view that it gives. */

import { type TemplateResult, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";
import { type Attributes, FRAME } from "./embed-code";
import { segments } from "../../ui/panels/segments";
import { copyable, siteField, ticks } from "./fields";
import type { Sharing } from "./sharing";

/** The element looks just as the iframe will, and needs no public site to show it. */
function preview(attributes: Attributes): HTMLElement {
  const view = document.createElement("wayfront-view");
  for (const [name, value] of attributes) view.setAttribute(name, value);
  Object.assign(view.style, { width: `${FRAME.width}px`, height: `${FRAME.height}px` });
  view.addEventListener("wayfront-step", (event) => event.stopPropagation());
  return view;
}

/** It is laid out at the iframe's size, since a smaller box would drop panels, and then shrunk. */
const shrinker = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (target instanceof HTMLElement)
      target.style.setProperty("--shrink", String(contentRect.width / FRAME.width));
  }
});

function shrink(box: Element | undefined): void {
  shrinker.disconnect();
  if (box) shrinker.observe(box);
}

export function embedTab(sharing: Sharing): TemplateResult {
  const { embedding, fragment, site } = sharing;
  const attributes: Attributes = [
    ...embedding.attributes,
    ["link", `#${fragment}`],
    ["site", site.address],
  ];
  const choose = (change: Partial<Pick<typeof embedding, "kind" | "theme">>): void =>
    sharing.change(() => Object.assign(embedding, change));
  const hint = {
    iframe: "For Moodle, Canvas and any slides that take a frame.",
    element: "For your own pages. It fits its box, and many views share one script.",
    reveal: sharing.lesson
      ? "In your own deck, a lesson keeps its buttons. For a deck that a clicker moves, see Export."
      : "With the reveal.js plugin, one clicker moves through your slides and these stops.",
  }[embedding.kind];
  return html`<div class="sides embed">
    <div>
      ${ticks(sharing, "Controls", embedding.controls, [
        ["steps", "Back and next"],
        ["play", "Play"],
        ["scrubber", "Slider"],
        ["speed", "Speed"],
        ["zoom", "Zoom"],
        ["map", "Map menu"],
        ["search", "Search menu"],
        ["rules", "Rules"],
        ["present", "Present"],
        ["open", "Link to the app"],
      ])}
      ${ticks(sharing, "Panels", embedding.panels, [
        ["title", "Title"],
        ["note", "Note"],
        ["narration", "Narration"],
        ["legend", "Legend"],
        ["totals", "Totals"],
        ["list", "Frontier"],
        ["distances", "Table of distances"],
        ["trace", "Trace"],
        ["tree", "Tree"],
        ["check", "Check h"],
        ["text", "Graph as text"],
        ["table", "Comparison table"],
      ])}
      ${ticks(sharing, "Behaviour", embedding.switches, [
        ["autoplay", "Play when seen"],
        ["editable", "Can be edited"],
      ])}
      ${segments(
        "Theme",
        embedding.theme,
        [
          ["auto", "Reader’s theme"],
          ["light", "Light"],
          ["dark", "Dark"],
        ],
        (theme) => choose({ theme }),
      )}
      ${siteField(sharing)}
    </div>
    <div>
      <div class="preview" role="group" aria-label="Preview" ${ref(shrink)}>
        ${fragment ? guard([String(attributes.slice(0, -1))], () => preview(attributes)) : nothing}
      </div>
      <div class="kinds">
        ${segments(
          "Kind of code",
          embedding.kind,
          [
            ["iframe", "Iframe"],
            ["element", "Script tag"],
            ["reveal", "reveal.js"],
          ],
          (kind) => choose({ kind }),
        )}
        <p class="hint">${hint}</p>
      </div>
      ${copyable(sharing, "Embed code", fragment && embedding.code(site.address, fragment, sharing.title), 5)}
    </div>
  </div>`;
}
