/** Small pieces that several panels share. */

import { type TemplateResult, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { type IconNode, createElement } from "lucide";
import type { Sentence, Span } from "../../../generated/types";
import type { AppState } from "../../state/app-state";
import { term } from "./terms";

type State = Pick<AppState, "highlight" | "messages" | "searches" | "viewport">;

export type Part = TemplateResult | typeof nothing;

/** How far from a list's edge an element is scrolled to, in pixels. */
const MARGIN = 32;
const COUNT = new Intl.NumberFormat("en");

export function count(value: number): string {
  return COUNT.format(value);
}

/** A listener for `input` that hands over the field's text. */
export function onInput(use: (text: string) => void): (event: Event) => void {
  return ({ target }) => {
    if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)
      use(target.value);
  };
}

export function icon(node: IconNode): unknown {
  return guard([node], () => createElement(node, { class: "icon", "aria-hidden": "true" }));
}

/** With `isOnce`, a double click on it counts as one. */
export function iconButton(
  name: string,
  key: string,
  picture: IconNode,
  act: () => void,
  isOnce: boolean = false,
): TemplateResult {
  return html`<button
    aria-label=${name}
    title=${key ? `${name} (${key})` : name}
    ?data-once=${isOnce}
    @click=${act}
  >
    ${icon(picture)}
  </button>`;
}

function span(app: State, piece: Span): TemplateResult | string {
  if (piece.kind === "plain") return piece.text;
  if (piece.kind === "term") return term(app, piece.term, piece.text);
  if (piece.kind !== "node") return html`<b class=${piece.kind}>${piece.text}</b>`;
  return html`<b
    class="name ${app.highlight.pointed?.node === piece.node ? "lit" : ""}"
    @pointerenter=${() => app.highlight.point(piece.node)}
    @pointerleave=${() => app.highlight.point(undefined)}
    @click=${() => app.messages.attempt(app.viewport.reveal(piece.node))}
    >${piece.text}</b
  >`;
}

/** For `ref`: scrolls the list around an element to it, and leaves the host's page alone. */
export function keepInView(element: Element | undefined): void {
  // The element is not in the document until this render is over.
  queueMicrotask(() => {
    const list = element?.closest(".rows");
    if (!element || !list) return;
    const [inner, outer] = [element.getBoundingClientRect(), list.getBoundingClientRect()];
    const shift = (start: "left" | "top", end: "right" | "bottom"): number =>
      Math.min(0, inner[start] - outer[start] - MARGIN) ||
      Math.max(0, inner[end] - outer[end] + MARGIN);
    list.scrollBy(shift("left", "right"), shift("top", "bottom"));
  });
}

export function sentence(app: State, pieces: Sentence): unknown {
  return pieces.map((piece) => span(app, piece));
}

/** The names whose value is true, for a `class` attribute. */
export function classNames(classes: Record<string, unknown>): string {
  return Object.keys(classes)
    .filter((name) => classes[name])
    .join(" ");
}
