/** What the author of a page or a slide chooses, in attributes or in an iframe's address. */

export const CONTROLS = [
  "steps",
  "play",
  "scrubber",
  "speed",
  "zoom",
  "map",
  "search",
  "rules",
  "present",
  "open",
] as const;
export const PANELS = [
  "title",
  "note",
  "narration",
  "legend",
  "totals",
  "state",
  "distances",
  "list",
  "trace",
  "tree",
  "check",
  "text",
  "table",
] as const;

export type Control = (typeof CONTROLS)[number];
export type PanelName = (typeof PANELS)[number];

export const USUAL_CONTROLS: Control[] = ["steps", "play", "scrubber", "present", "open"];
export const USUAL_PANELS: PanelName[] = ["narration", "legend", "list"];

/** The attributes that say how a view looks and behaves, and not what it shows. */
export const OPTION_NAMES = [
  "embed",
  "controls",
  "panels",
  "theme",
  "autoplay",
  "editable",
  "follow",
  "site",
  "scale",
];

export interface Options {
  /** Whether it has its document to itself, be that a tab or a frame. */
  isPage: boolean;
  /** Whether it is the whole app, and not a part of someone else's page. */
  isFull: boolean;
  controls: ReadonlySet<Control>;
  panels: ReadonlySet<PanelName>;
  /** Undefined follows the system. */
  theme: "light" | "dark" | undefined;
  isAutoplay: boolean;
  isEditable: boolean;
  /** Whether a deck moves it, and so must keep the keys. */
  isFollower: boolean;
  /** The public address of the site. */
  site: string | undefined;
  /** How much larger than usual its type is. */
  scale: number;
}

/** Names that are not known are passed over, since they may be of a later version. */
function chosen<T extends string>(
  text: string | null,
  all: readonly T[],
  usual: readonly T[],
): Set<T> {
  const words = text?.toLowerCase().split(/[\s,]+/);
  return new Set(
    words ? all.filter((name) => words.includes(name) || words.includes("all")) : usual,
  );
}

/** Only an address on the web, so that a link to it can run no code. */
export function webAddress(text: string | null | undefined): string | undefined {
  const url = text ? URL.parse(text, document.baseURI) : null;
  return url && /^https?:$/.test(url.protocol) ? url.href.replace(/#.*/s, "") : undefined;
}

export function readOptions(element: Element): Options {
  const get = (name: string): string | null => element.getAttribute(name);
  const isOn = (name: string): boolean => !/^(false|no|off|0)$/i.test(get(name) ?? "no");
  const isPage = element.hasAttribute("page");
  const isFull = isPage && !isOn("embed");
  return {
    isPage,
    isFull,
    controls: isFull ? new Set(CONTROLS) : chosen(get("controls"), CONTROLS, USUAL_CONTROLS),
    panels: isFull ? new Set(PANELS) : chosen(get("panels"), PANELS, USUAL_PANELS),
    theme: (["light", "dark"] as const).find((theme) => theme === get("theme")?.toLowerCase()),
    isAutoplay: isOn("autoplay"),
    isEditable: isFull || isOn("editable"),
    isFollower: isOn("follow"),
    site: webAddress(get("site")),
    scale: Math.max(0.5, Math.min(Number(get("scale")) || 1, 3)),
  };
}

/** Where the whole app can be opened, if that is known. */
export function siteOf({ site, isPage }: Options): string | undefined {
  return site ?? (isPage ? location.href.replace(/[?#].*/s, "") : undefined);
}
