/** A text box with line numbers, since errors name lines. */

import { type TemplateResult, html } from "lit";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";

function range(first: number, last: number): string {
  return Array.from({ length: last - first + 1 }, (_, index) => `${first + index}\n`).join("");
}

function numbers(text: string, fault: string): TemplateResult {
  const count = text.split(/\r\n?|\n/).length;
  const faulty = Number(/\bline (\d+)/i.exec(fault)?.[1]);
  if (!(faulty <= count)) return html`${range(1, count)}`;
  return html`${range(1, faulty - 1)}<mark>${faulty}</mark>${range(faulty + 1, count)}`;
}

function align(box: Element | null | undefined): void {
  box?.firstElementChild?.scrollTo(0, box.querySelector("textarea")?.scrollTop ?? 0);
}

/** Scrolling does not bubble, so it is heard on its way down. */
const followScroll = {
  capture: true,
  handleEvent: ({ currentTarget }: Event): void =>
    align(currentTarget instanceof Element ? currentTarget : null),
};

/** `field` is a textarea that holds `text` and does not wrap. The line that `fault` names is marked. */
export function numbered(field: TemplateResult, text: string, fault: string): TemplateResult {
  // The field may have scrolled to new lines before they had numbers.
  const afterDrawing = (box: Element | undefined): void => queueMicrotask(() => align(box));
  return html`<div class="numbered" ${ref(afterDrawing)} @scroll=${followScroll}>
    <div aria-hidden="true"><pre>${guard([text, fault], () => numbers(text, fault))}</pre></div>
    ${field}
  </div>`;
}
