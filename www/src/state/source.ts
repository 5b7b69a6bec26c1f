/** Where an element's scene comes from. */

import type { Stop } from "../../generated/types";
import type { Engine } from "../engine/engine";
import { FIRST_VIEW, type Opened, toStep } from "../engine/types";
import { describe } from "../base/files";
import { PRACTICES, type Practice } from "./guided-mode";
import { webAddress } from "./options";
import type { Opening } from "./opening";
import type { AppState } from "./app-state";
import { loadChunk } from "../base/chunk-loader";

export interface GuidedOpening extends Opening {
  /** Starts a lesson or a practice, which then shows the scene itself. */
  begin?: (app: AppState, opening: Opening) => Promise<void>;
}

export function isPractice({ view }: GuidedOpening): boolean {
  return PRACTICES.some((id) => id === view?.tab);
}

async function openUrl(
  engine: Engine,
  url: string,
  credentials?: RequestCredentials,
): Promise<Opened> {
  return (await loadChunk("core")).openUrl(engine, url, credentials);
}

export async function openSource(engine: Engine, source: string | object): Promise<GuidedOpening> {
  // Indented, so that the line in a message says something.
  const text = typeof source === "string" ? source : JSON.stringify(source, null, 1);
  return (await loadChunk("core")).openFile(engine, new File([text], ""));
}

/** `source` is an id, or the text of a file. */
export async function openLesson(engine: Engine, source: string): Promise<GuidedOpening> {
  return (await loadChunk("learn")).openLesson(engine, source);
}

/** A file that the link names is sought from the link's own address, or else from `site`. */
export async function openLink(
  engine: Engine,
  link: string,
  site?: string,
): Promise<GuidedOpening> {
  const { source, isLesson, view } = await engine
    .call((api) => api.readLink(link))
    .catch((cause: unknown) => {
      throw new Error(describe(cause).replace(/^this/, "This"), { cause });
    });
  if (typeof source !== "string") return { ...source, view };
  if (isLesson) return { ...(await openLesson(engine, source)), view };
  const base = (/^\s*https?:/i.test(link) && webAddress(link)) || site || document.baseURI;
  // A link is from a stranger, so it must not read a file with the user's cookies.
  return {
    ...(await openUrl(engine, URL.parse(source, base)?.href ?? source, "omit")),
    view,
    file: source,
  };
}

const SOURCES: Record<
  string,
  (engine: Engine, value: string, site?: string) => Promise<GuidedOpening>
> = {
  example: (engine, id) => engine.call((api) => api.example(id)),
  src: (engine, url) => openUrl(engine, url),
  link: openLink,
  lesson: openLesson,
};

/** The scene that the element's markup names, if it names one. An attribute just `changed` wins. */
export async function openMarkup(
  engine: Engine,
  element: HTMLElement,
  changed: string = "",
): Promise<GuidedOpening | undefined> {
  for (const name of [changed, ...Object.keys(SOURCES)]) {
    const [value, open] = [element.getAttribute(name), SOURCES[name]];
    if (value !== null && open)
      return open(engine, value, webAddress(element.getAttribute("site")));
  }
  // The parser connects an element before it has read the element's children.
  if (document.readyState === "loading") {
    await new Promise((resolve) =>
      document.addEventListener("DOMContentLoaded", resolve, { once: true }),
    );
  }
  const inline = element.querySelector(':scope > script[type="application/json"]');
  return inline ? openSource(engine, inline.textContent) : undefined;
}

/** A step as an attribute writes it: a number, or "end". */
export function parseStep(text: string): number {
  const step = text.trim().toLowerCase() === "end" ? Infinity : Number(text);
  if (Number.isNaN(step)) throw new TypeError("a step must be a number");
  return toStep(step);
}

export function parsePractice(text: string): Practice {
  const found = PRACTICES.find((id) => id === (text.trim().toLowerCase() || "predict"));
  if (!found) throw new TypeError(`practice must be one of ${PRACTICES.join(", ")}`);
  return found;
}

/** Lets the element's `algorithm`, `stops`, `step` and `practice` override what the scene says. */
export async function adjust(
  engine: Engine,
  element: HTMLElement,
  opening: GuidedOpening,
): Promise<GuidedOpening> {
  const [algorithm, stops, step, tab] = ["algorithm", "stops", "step", "practice"].map((name) =>
    element.getAttribute(name),
  );
  const { settings } = opening.scene;
  const [first] = settings.searches;
  if (algorithm && first)
    [first.algorithm, first.run] = [
      await engine.call((api) => api.algorithmId(algorithm)),
      undefined,
    ];
  if (typeof stops === "string") settings.stops = parseStops(stops, settings.stops);
  let view = step
    ? { ...(opening.view ?? FIRST_VIEW), step: parseStep(step), part: null }
    : opening.view;
  if (typeof tab === "string") view = { ...(view ?? FIRST_VIEW), tab: parsePractice(tab) };
  return { ...opening, view, file: algorithm || stops ? undefined : opening.file };
}

/** Steps that were stops already keep their captions. */
export function parseStops(text: string, known: Stop[]): Stop[] {
  const steps = new Set(text.match(/[^\s,]+/g)?.map(parseStep));
  return [...steps]
    .toSorted((a, b) => a - b)
    .map((step) => known.find((stop) => stop.step === step) ?? { step, caption: "" });
}
