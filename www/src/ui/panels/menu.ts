/** A button with a popover. The browser handles Escape, clicks outside and the top layer. */

import { type TemplateResult, html, nothing } from "lit";
import { Check, ChevronDown, type IconNode } from "lucide";
import { loadChunk } from "../../base/chunk-loader";
import type { AppState } from "../../state/app-state";
import { icon } from "./widgets";

const MARGIN = 8;

function place(event: ToggleEvent): void {
  const popover = event.currentTarget;
  if (event.newState !== "open" || !(popover instanceof HTMLElement)) return;
  const button = popover.previousElementSibling?.getBoundingClientRect();
  if (!button) return;
  const opensDown = button.top < innerHeight - button.bottom;
  const offset = (opensDown ? button.bottom : innerHeight - button.top) + MARGIN / 2;
  Object.assign(popover.style, {
    left: `clamp(${MARGIN}px, ${button.left}px, 100vw - var(--width) - ${MARGIN}px)`,
    top: opensDown ? `${offset}px` : "auto",
    bottom: opensDown ? "auto" : `${offset}px`,
    maxHeight: `${innerHeight - offset - MARGIN}px`,
  });
}

function moveFocus(event: KeyboardEvent): void {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const { currentTarget, target } = event;
  if (!by || !(currentTarget instanceof Element) || !(target instanceof HTMLButtonElement)) return;
  const items = [
    ...currentTarget.querySelectorAll<HTMLButtonElement>(":popover-open button:enabled"),
  ].filter((each) => each.checkVisibility());
  if (items.length === 0) return;
  items.at((items.indexOf(target) + by) % items.length)?.focus();
  event.preventDefault();
}

export function menu(
  id: string,
  button: TemplateResult,
  content: TemplateResult,
  opened?: (popover: HTMLElement) => void,
): TemplateResult {
  const toggled = ({ newState, target }: ToggleEvent): void => {
    if (newState === "open" && target instanceof HTMLElement) opened?.(target);
  };
  return html`<div class="menu" @keydown=${moveFocus}>
    <button class="opener" id="${id}-button" popovertarget=${id}>${button}</button>
    <div
      id=${id}
      popover
      role="dialog"
      aria-labelledby="${id}-button"
      @beforetoggle=${place}
      @toggle=${toggled}
    >
      ${content}
    </div>
  </div>`;
}

/** Stands in for a menu’s content until `loadMenus` has it. */
export const whileLoading = html`<h2 role="status">Loading…</h2>`;

export function loadMenus({ changes, messages }: Pick<AppState, "changes" | "messages">): void {
  messages.attempt(loadChunk("menus").then(() => changes.notify()));
}

export function menuLabel(kind: string, value: string | undefined): TemplateResult {
  return html`<small>${kind}</small> <span>${value}</span>${icon(ChevronDown)}`;
}

export function closeMenu({ currentTarget }: Event): void {
  if (!(currentTarget instanceof Element)) return;
  currentTarget.closest<HTMLElement>("[popover]")?.hidePopover();
  currentTarget.closest(".menu")?.querySelector("button")?.focus();
}

export interface Item {
  name: string;
  summary?: string;
  picture?: IconNode;
  /** Given only where the items are alternatives. */
  isChosen?: boolean;
  isDisabled?: boolean;
  choose: () => void;
}

export function item({
  name,
  summary,
  picture,
  isChosen,
  isDisabled,
  choose,
}: Item): TemplateResult {
  const click = (event: Event): void => {
    closeMenu(event);
    choose();
  };
  return html`<button
    class="item"
    aria-pressed=${isChosen ?? nothing}
    ?disabled=${isDisabled}
    @click=${click}
  >
    ${icon(picture ?? Check)}<span>${name}</span>${summary ? html`<small>${summary}</small>` : nothing}
  </button>`;
}
