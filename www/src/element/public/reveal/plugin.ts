/**
 * The reveal.js plugin. Each stop becomes an unseen fragment beside its view, so the clicker, the
 * address, the speaker's notes and printing all treat it as they treat any other fragment.
 */

import {
  MOST_AT_ONCE,
  openingSlide,
  resume,
  suspend,
  suspendOthers,
  viewsAround,
  watchLoads,
} from "./long-deck.js";
import { type View, remoteOf, viewsIn } from "./remote.js";

/** What the plugin uses of a reveal.js deck. */
export interface Deck {
  on(type: string, listener: (event: Event) => void): void;
  getRevealElement(): HTMLElement | null;
  getCurrentSlide(): HTMLElement | null | undefined;
  getConfig(): {
    view?: string | null;
    pdfSeparateFragments?: boolean;
    hashOneBasedIndex?: boolean;
  };
  getPlugins?(): object;
  isReady(): boolean;
  layout: () => void;
  syncFragments(slide?: HTMLElement): unknown;
  navigateFragment(index?: number): unknown;
}

export interface Plugin {
  id: string;
  init(deck: Deck): Promise<void>;
}

/** How long a view may hold up the start of the deck. One that is later still gets its stops. */
const PATIENCE_MILLISECONDS = { screen: 5000, print: 60_000 };
const ID = "wayfront";
const OPENING = "data-wayfront-opening";

/** For each view that the deck is moving, the latest move. */
const moves = new WeakMap<View, Promise<unknown>>();
/** For a view that its own controls have left between stops, the mark of the stop before. */
const strays = new WeakMap<View, HTMLElement>();
/** Whether the deck is being brought to where a view already is. */
let isCatchingUp = false;

function within<T>(milliseconds: number, work: Promise<T>): Promise<unknown> {
  return Promise.race([work, new Promise((resolve) => setTimeout(resolve, milliseconds))]);
}

/** A view that cannot open its scene says so itself, and the deck goes on without its stops. */
async function addFragments(deck: Deck, view: View): Promise<void> {
  const [opening, ...stops] = await remoteOf(view)
    .slides()
    .catch(() => []);
  if (!opening) return;
  view.setAttribute(OPENING, String(opening.step));
  const marks = stops.map(({ step }) => {
    const mark = Object.assign(document.createElement("span"), {
      className: "fragment",
      hidden: true,
    });
    mark.dataset.wayfrontStop = String(step);
    return mark;
  });
  view.after(...marks);
  remoteOf(view).onStep((step) => catchUp(deck, view, step));
  const slide = view.closest("section");
  if (!deck.isReady() || !slide) return;
  if (slide.matches(".past, .past > *")) for (const mark of marks) mark.classList.add("visible");
  deck.syncFragments(slide);
  // The scroll view counts fragments when it is laid out.
  if (slide.closest(".scroll-page")) deck.layout();
  void show(view, false);
}

const openings = new WeakMap<View, Promise<void>>();

function open(deck: Deck, views: View[]): Promise<unknown> {
  const once = (view: View): Promise<void> => {
    resume(view);
    const opening = openings.get(view) ?? addFragments(deck, view);
    openings.set(view, opening);
    return opening;
  };
  return Promise.all(views.map(once));
}

async function openNear(deck: Deck, root: HTMLElement): Promise<void> {
  const slide = deck.getCurrentSlide();
  if (!slide) return;
  const around = viewsAround(root, slide);
  // The scroll view shows several slides at once.
  if (!slide.closest(".scroll-page")) suspendOthers(root, [...viewsIn(slide), ...around]);
  await within(PATIENCE_MILLISECONDS.screen, open(deck, viewsIn(slide)));
  for (const view of around) {
    if (deck.getCurrentSlide() === slide)
      await within(PATIENCE_MILLISECONDS.screen, open(deck, [view]));
  }
}

/** The views that the start of the deck waits for. The others follow as it goes on. */
function firstViews(deck: Deck, root: HTMLElement): View[] {
  const [all, { view, hashOneBasedIndex = false }] = [viewsIn(root), deck.getConfig()];
  if (view === "print" || all.length <= MOST_AT_ONCE) return all;
  const first = viewsIn(openingSlide(root, hashOneBasedIndex) ?? new DocumentFragment());
  watchLoads(root);
  all.filter((each) => !first.includes(each)).forEach(suspend);
  for (const type of ["ready", "slidechanged"]) deck.on(type, () => void openNear(deck, root));
  return first;
}

/** Everything is read from the document, since printing and the scroll view copy the slides. */
function marksOf(view: View): HTMLElement[] {
  const marks = [];
  let mark = view.nextElementSibling;
  for (; mark instanceof HTMLElement && mark.dataset.wayfrontStop; mark = mark.nextElementSibling)
    marks.push(mark);
  return marks;
}

const isShown = (mark: HTMLElement): boolean => mark.classList.contains("visible");

async function show(view: View, isGliding: boolean, isLast: boolean = false): Promise<void> {
  const mark = marksOf(view).findLast((each) => isLast || isShown(each));
  const step = mark?.dataset.wayfrontStop ?? view.getAttribute(OPENING);
  if (step === null || isCatchingUp) return;
  strays.delete(view);
  const move = remoteOf(view).show(Number(step), isGliding);
  moves.set(view, move);
  await move.catch(() => {});
  if (moves.get(view) === move) moves.delete(view);
}

/** When the view is moved by its own controls, the clicker goes on from there. */
function catchUp(deck: Deck, view: View, step: number): void {
  const marks = marksOf(view);
  const passed = marks.findLast((mark) => Number(mark.dataset.wayfrontStop) <= step);
  const isOnStage =
    deck.isReady() && !deck.getConfig().view && deck.getCurrentSlide()?.contains(view);
  if (moves.has(view) || !isOnStage) return;
  strays.delete(view);
  if (passed && Number(passed.dataset.wayfrontStop) < step) strays.set(view, passed);
  if (passed === marks.findLast(isShown)) return;
  isCatchingUp = true;
  deck.navigateFragment(Number((passed ?? marks[0])?.dataset.fragmentIndex) - (passed ? 0 : 1));
  isCatchingUp = false;
}

/** Going back from between two stops leads to the earlier of them, and not past it. */
function returnToStop(deck: Deck, event: Event): void {
  for (const view of viewsIn(deck.getCurrentSlide() ?? new DocumentFragment())) {
    const mark = strays.get(view);
    if (mark && !isCatchingUp && mark === Reflect.get(event, "fragment"))
      queueMicrotask(() => deck.navigateFragment(Number(mark.dataset.fragmentIndex)));
  }
}

/** One page after another, so that a long deck never runs all its views at once. */
async function print(deck: Deck, root: HTMLElement): Promise<void> {
  const isLast = deck.getConfig().pdfSeparateFragments === false;
  for (const view of viewsIn(root))
    await within(PATIENCE_MILLISECONDS.print, show(view, false, isLast));
  root.classList.add("wayfront-printable");
}

/**
 * reveal.js starts its plugins in turn, and a later one may yet make slides, as that for Markdown
 * does. So `work` waits for the last of them, and the deck waits for `work`.
 */
function afterOtherPlugins(deck: Deck, work: () => Promise<unknown>): Promise<unknown> | undefined {
  const plugins: Partial<Plugin>[] = Object.values(deck.getPlugins?.() ?? {});
  const last = plugins.findLast((plugin) => plugin.init);
  const init = last?.init?.bind(last);
  if (!last || !init || last.id === ID) return work();
  last.init = async (starting) => {
    await init(starting);
    // Several decks may share one plugin.
    if (starting === deck) await work();
  };
  return undefined;
}

export default function RevealWayfront(): Plugin {
  return {
    id: ID,
    async init(deck: Deck): Promise<void> {
      const root = deck.getRevealElement();
      if (!root) return;
      const isPrint = deck.getConfig().view === "print";
      const follow = (isGliding: boolean) => (): void => {
        for (const view of viewsIn(deck.getCurrentSlide() ?? new DocumentFragment()))
          void show(view, isGliding);
      };
      if (isPrint) deck.on("pdf-ready", () => void print(deck, root));
      else {
        deck.on("fragmenthidden", (event) => returnToStop(deck, event));
        for (const type of ["ready", "slidechanged"]) deck.on(type, follow(false));
        for (const type of ["fragmentshown", "fragmenthidden"]) deck.on(type, follow(true));
      }
      // On a phone, reveal.js throws if it lays itself out while a plugin is holding it up.
      removeEventListener("load", deck.layout);
      deck.on("ready", () => addEventListener("load", deck.layout));
      await afterOtherPlugins(deck, () => {
        const added = open(deck, firstViews(deck, root));
        return within(PATIENCE_MILLISECONDS[isPrint ? "print" : "screen"], added);
      });
    },
  };
}
