/** In a long deck, a view is open only while its slide is near. To open all at once would hold up the first. */

import { type View, usedFrames, viewsIn } from "./remote.js";

/** A deck with more views than this is long. */
export const MOST_AT_ONCE = 8;
/** So many views are kept ready on each side of the slide on show. */
const AHEAD = 2;

const addresses = new WeakMap<View, string>();
const loadedFrames = new WeakSet<EventTarget>();

/** The slide that the address asks for. The deck itself reads that only when it is ready. */
export function openingSlide(root: HTMLElement, isOneBased: boolean): Element | undefined {
  const [first = "", second = ""] = location.hash.replace(/^#\/?/, "").split("/");
  const slides = [...root.querySelectorAll("section")];
  if (!/^\d*$/.test(first)) return slides.find(({ id }) => encodeURIComponent(id) === first);
  const index = (text: string): number => Math.max(0, Number(text) - Number(isOneBased));
  const stack = root.querySelectorAll(".slides > section")[index(first)];
  return stack?.querySelectorAll(":scope > section")[index(second)] ?? stack;
}

/** The browser loads a lazy frame by itself once it is on show, as in the deck's overview. */
export function watchLoads(root: HTMLElement): void {
  root.addEventListener("load", ({ target }) => target && loadedFrames.add(target), true);
}

/** Ends the loading of a frame, until `resume`. */
export function suspend(view: View): void {
  if (!(view instanceof HTMLIFrameElement) || !view.src || view.dataset.src) return;
  // A lazy frame that has not loaded costs nothing, and to empty it takes as long as to make it.
  if (view.loading === "lazy" && !loadedFrames.has(view)) return;
  addresses.set(view, view.src);
  view.toggleAttribute("data-wayfront", true);
  view.removeAttribute("src");
}

/** Frees the frames that are far from the slide on show. One that was used, or can be edited, may hold someone's work. */
export function suspendOthers(root: HTMLElement, near: View[]): void {
  for (const view of viewsIn(root)) {
    const isEditable = /[?&]editable\b/i.test(view.getAttribute("src") ?? "");
    if (!near.includes(view) && !usedFrames.has(view) && !isEditable) suspend(view);
  }
}

export function resume(view: View): void {
  const address = addresses.get(view);
  if (address) view.setAttribute("src", address);
  addresses.delete(view);
}

/** The views before and after a slide, with the likeliest to be shown next first. */
export function viewsAround(root: HTMLElement, slide: Element): View[] {
  const others = viewsIn(root).filter((view) => !slide.contains(view));
  const isAfter = (view: View): boolean =>
    Boolean(slide.compareDocumentPosition(view) & Node.DOCUMENT_POSITION_FOLLOWING);
  const before = others.filter((view) => !isAfter(view)).slice(-AHEAD);
  return [...others.filter(isAfter).slice(0, AHEAD), ...before.toReversed()];
}
