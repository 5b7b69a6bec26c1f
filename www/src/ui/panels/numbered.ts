/** A text box with line numbers, since errors name lines. */

import { type TemplateResult, html } from "lit";
import { guard } from "lit/directives/guard.js";
import { ref } from "lit/directives/ref.js";

function range(first: number, last: number): string {
  return Array.from({ length: last - first + 1 }, (_, index) => `${first + index}\n`).join("");
}

function numbers(text: string, fault: string, isWrapped: boolean): unknown {
  const lines = text.split(/\r\n?|\n/);
  const [count, faulty] = [lines.length, Number(/\bline (\d+)/i.exec(fault)?.[1])];
  // An unseen copy of each line wraps as the line does, and so keeps the next number in its place.
  const copy = (line: string, index: number): TemplateResult =>
    html`<span data-line=${line}
      >${index + 1 === faulty ? html`<mark>${faulty}</mark>` : index + 1}</span
    >`;
  if (isWrapped) return lines.map(copy);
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

/** `field` is a textarea that holds `text`, and wraps only if `isWrapped`. The line that `fault` names is marked. */
export function numbered(
  field: TemplateResult,
  text: string,
  fault: string,
  isWrapped: boolean = false,
): TemplateResult {
  // The field may have scrolled to new lines before they had numbers.
  const afterDrawing = (box: Element | undefined): void => queueMicrotask(() => align(box));
  return html`<div
    class="numbered ${isWrapped ? "wrapped" : ""}"
    ${ref(afterDrawing)}
    @scroll=${followScroll}
  >
    <div aria-hidden="true">
      <pre>${guard([text, fault, isWrapped], () => numbers(text, fault, isWrapped))}</pre>
    </div>
    ${field}
  </div>`;
}
