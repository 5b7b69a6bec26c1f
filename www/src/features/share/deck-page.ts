/** A reveal.js deck in one HTML file, with a live view on each slide. */

import type { Beside, Section } from "../../../generated/export";
import type { Stop } from "../../../generated/types";
import { escaped } from "./embed-code";
import { START } from "./single-page";
import { wrap } from "./wrapping";

/** The most characters in a stop's caption. */
const MAX_CAPTION = 300;
const PANELS = { frontier: "list", tree: "tree", table: "distances" };

const STYLE = `.reveal-viewport { background: #f4f3ef; color: #1a202c }
.reveal { font: 34px/1.35 "Wayfront Inter", system-ui, sans-serif }
.reveal h1 { margin: 0; font-size: 2.2em }
.reveal h2 { margin: 0 0 10px; overflow: hidden; font-size: 1.1em; text-align: left; text-overflow: ellipsis; white-space: nowrap }
wayfront-view { width: 1280px; height: 650px }`;

/** A scene's stops must rise, and their captions be short. What breaks that begins a new view. */
function views({ slides }: Section): Stop[][] {
  const all: Stop[][] = [];
  for (const { step, caption: whole } of slides) {
    const captions = wrap(whole, (part) => part.length <= MAX_CAPTION);
    for (const caption of captions.length > 0 ? captions : [""]) {
      if ((all.at(-1)?.at(-1)?.step ?? Infinity) >= step) all.push([]);
      all.at(-1)?.push({ step, caption });
    }
  }
  return all;
}

function slide(title: string, scene: object, panels: string[], step = 0): string {
  const json = JSON.stringify(scene).replace(/</g, "\\u003c");
  return `<section>
<h2>${escaped(title)}</h2>
<wayfront-view theme="light" controls="none" panels="${panels.join(" ")}" step="${step}">
<script type="application/json">${json}</script>
</wayfront-view>
</section>`;
}

/** `scene` is the text of its file. */
export function sceneSlides(title: string, scene: string, beside: Beside | undefined): string[] {
  return [
    slide(title, JSON.parse(scene), ["narration", "legend", ...(beside ? [PANELS[beside]] : [])]),
  ];
}

export function lessonSlides(
  { title, summary }: { title: string; summary: string },
  sections: Section[],
  beside: Beside | undefined,
): string[] {
  const slides = sections.flatMap((section) => {
    const own = beside ?? (section.hasTable ? "table" : undefined);
    const panels = ["legend", ...(own ? [PANELS[own]] : [])];
    return views(section).map((stops) =>
      slide(title, { ...JSON.parse(section.scene), stops }, panels, stops[0]?.step),
    );
  });
  return [
    `<section>\n<h1>${escaped(title)}</h1>\n<p>${escaped(summary)}</p>\n</section>`,
    ...slides,
  ];
}

/** `chunks` is a script that holds every chunk. The slides come first, where they can be edited. */
export function deckPage(title: string, slides: string[], chunks: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title || "Wayfront")}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
</head>
<body>
<div class="reveal"><div class="slides">
${slides.join("\n")}
</div></div>
<script>${chunks}${START}wayfrontParts.office().startDeck();</script>
</body>
</html>
`;
}
