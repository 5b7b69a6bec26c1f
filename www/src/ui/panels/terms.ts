/** The field's terms in a sentence, each of which explains itself. */

import { type TemplateResult, html } from "lit";
import type { AppState } from "../../state/app-state";

type State = Pick<AppState, "searches">;

const GAP = 6;

/** It is in the top layer, so that no scrolling panel cuts it. */
function tipOf(word: EventTarget | null): HTMLElement | undefined {
  const root = word instanceof Element ? word.closest(".layout, .slide") : null;
  return root?.querySelector<HTMLElement>(".meaning") ?? undefined;
}

function explain({ currentTarget: word }: Event, meaning: string): void {
  const tip = tipOf(word);
  if (!tip || !(word instanceof Element)) return;
  // It leaves the whole sentence in view.
  const { top, bottom } = (word.closest("p, li") ?? word).getBoundingClientRect();
  const { left } = word.getBoundingClientRect();
  const opensDown = top < innerHeight / 2;
  tip.textContent = meaning;
  Object.assign(tip.style, {
    left: `clamp(${GAP}px, ${left}px, 100vw - var(--width) - ${GAP}px)`,
    top: opensDown ? `${bottom + GAP}px` : "auto",
    bottom: opensDown ? "auto" : `${innerHeight - top + GAP}px`,
  });
  tip.togglePopover(true);
  // A step replaces the sentence, and then no event says that the pointer has left the term.
  const watch = (): void => {
    if (tip.textContent !== meaning) return;
    if (word.isConnected && word.matches(":hover, :focus")) requestAnimationFrame(watch);
    else tip.togglePopover(false);
  };
  requestAnimationFrame(watch);
}

function dismiss({ key, currentTarget }: KeyboardEvent): void {
  if (key === "Escape") tipOf(currentTarget)?.togglePopover(false);
}

export function term(app: State, id: string, text: string): TemplateResult | string {
  const meaning = app.searches.setup()?.glossary.find(([each]) => each === id)?.[1];
  if (!meaning) return text;
  const show = (event: Event): void => explain(event, meaning);
  return html`<span
    class="term"
    tabindex="0"
    aria-description=${meaning}
    @pointerenter=${show}
    @focus=${show}
    @click=${show}
    @keydown=${dismiss}
    >${text}</span
  >`;
}

export const MEANING = html`<p class="meaning" popover="manual" aria-hidden="true"></p>`;
