/** Many people click twice where once would do. The second click must not act on what the first brought up. */

import { distance } from "../../render/graph/geometry";

/** A press has no count of its own, as a click has. */
const WITHIN = { milliseconds: 450, pixels: 5 };

export class DoubleClicks {
  /** If the latest press was the second of two, what the first one hit. */
  firstPressed: EventTarget | undefined;
  #press: { event: PointerEvent; target: EventTarget | null } | undefined;
  #clicked: { button: Element | null; words: string | undefined } | undefined;

  watch(root: EventTarget, signal: AbortSignal): void {
    const listen = (event: Event): void => {
      if (event instanceof KeyboardEvent) this.#press = undefined;
      else if (event.type === "click" && event instanceof MouseEvent) this.#click(event);
      else if (event instanceof PointerEvent) this.#down(event);
    };
    for (const type of ["pointerdown", "click", "keydown"])
      root.addEventListener(type, listen, { signal, capture: true });
  }

  #down(event: PointerEvent): void {
    const last = this.#press;
    const isSecond =
      last &&
      event.timeStamp - last.event.timeStamp < WITHIN.milliseconds &&
      distance([event.x, event.y], [last.event.x, last.event.y]) < WITHIN.pixels;
    this.firstPressed = (isSecond && last.target) || undefined;
    this.#press = { event, target: event.target };
  }

  /** A button that stays as it is, such as Step forward, can be clicked fast, unless it has `data-once`. */
  #click(event: MouseEvent): void {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    const [first, words] = [this.#clicked, button?.textContent];
    if (event.detail <= 1) this.#clicked = { button, words };
    else if (
      button &&
      (button !== first?.button || words !== first.words || "once" in button.dataset)
    ) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
}
