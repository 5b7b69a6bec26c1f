/** Every file that the page can make of its scene. */

import page from "../../../../index.html?raw";
import type { TextFormat, Working } from "../../../generated/export";
import { type AnyMap, hasCells } from "../../engine/types";
import type { Job } from "../../ui/panels/tabbed-dialog";
import { chunksAsScript } from "../../base/chunk-loader";
import { animation } from "./gif";
import type { Sharing } from "./sharing";
import { singlePage } from "./single-page";
import { OffscreenRenderer } from "./offscreen-renderer";
import { deckFile, lessonBeamer, powerPointFile } from "./slide-files";

export interface Exporter {
  name: string;
  /** `{step}` is the step on screen. */
  summary: string;
  ending: string;
  make: (sharing: Sharing, job: Job) => Promise<Blob>;
  /** Besides these, all the figures and the trace tables can be. */
  canBeBlank?: boolean;
}

function text(format: TextFormat, type: string, table?: Working): Exporter["make"] {
  return async ({ app, look, beside }, { withWorker }) => {
    const scene = await app.engine.write(app.scene);
    const isWhole =
      (["markdown", "csv", "latex"].includes(format) || look.has("blank")) && !look.has("partial");
    const options = {
      step: isWhole ? null : app.timeline.destination,
      isGrey: look.has("grey"),
      isBlank: look.has("blank"),
      table,
      beside: table ? undefined : beside,
    };
    const written = await withWorker((engine) =>
      engine.callFull((api) => api.exported(scene, format, options)),
    );
    return new Blob([written], { type });
  };
}

function png(sharing: Sharing, { signal }: Job): Promise<Blob> {
  return OffscreenRenderer.use(
    sharing,
    signal,
    { width: 1920, beside: sharing.beside },
    async (renderer) => {
      const { step, part } = sharing.app.linker.view;
      const { picture } = await renderer.shoot(step, part);
      return picture.convertToBlob();
    },
  );
}

function gif(sharing: Sharing, { signal, tell }: Job): Promise<Blob> {
  const progress = (share: number): void =>
    tell(`Making the GIF file: ${Math.round(100 * share)}%`);
  const setup = { width: 960, isSteady: true, beside: sharing.beside };
  return OffscreenRenderer.use(sharing, signal, setup, (renderer) => animation(renderer, progress));
}

const sceneBeamer = text("beamer", "application/x-tex");

function beamer(sharing: Sharing, job: Job): Promise<Blob> {
  return sharing.lesson ? lessonBeamer(sharing, sharing.lesson, job) : sceneBeamer(sharing, job);
}

async function webPage({ app }: Sharing): Promise<Blob> {
  if (import.meta.env.DEV) throw new Error("Only the built site can save itself.");
  const fragment = await app.linker.fragment(true);
  return new Blob([singlePage(page, await chunksAsScript(), fragment)], { type: "text/html" });
}

/** A world has no flat figure, but a lesson may have other scenes too. */
export function slideFiles({ app, lesson }: Sharing): Exporter[] {
  const tex = {
    name: "Beamer",
    summary: `${lesson ? "A frame" : "An overlay"} for each stop`,
    ending: "-beamer.tex",
    make: beamer,
    canBeBlank: !lesson,
  };
  return [
    { name: "PowerPoint", summary: "A slide for each stop", ending: ".pptx", make: powerPointFile },
    ...(lesson || !app.viewport.world ? [tex] : []),
    {
      name: "reveal.js deck",
      summary: "Live slides in one file that needs no network",
      ending: "-deck.html",
      make: deckFile,
    },
  ];
}

export const PICTURES: Exporter[] = [
  { name: "PNG", summary: "Step {step}, as you see it", ending: ".png", make: png },
  { name: "GIF", summary: "The whole search, pausing at stops", ending: ".gif", make: gif },
];

export const FIGURES: Exporter[] = [
  {
    name: "SVG",
    summary: "Step {step}, sharp at any size",
    ending: ".svg",
    make: text("svg", "image/svg+xml"),
  },
  {
    name: "TikZ",
    summary: "Step {step}, for LaTeX",
    ending: ".tex",
    make: text("tikz", "application/x-tex"),
  },
];

export const TABLES: Exporter[] = [
  {
    name: "Markdown",
    summary: "For notes and course sites",
    ending: "-trace.md",
    make: text("markdown", "text/markdown"),
  },
  {
    name: "CSV",
    summary: "For a spreadsheet",
    ending: "-trace.csv",
    make: text("csv", "text/csv"),
  },
  {
    name: "LaTeX",
    summary: "For an exam paper",
    ending: "-trace.tex",
    make: text("latex", "application/x-tex"),
  },
];

/** The table of an exam, or its label boxes. */
export function examFiles(table: Working): Exporter[] {
  const figure = table === "boxes" ? "On the graph" : "With the graph";
  const files: [name: string, summary: string, ending: string, format: TextFormat, type: string][] =
    [
      ["Markdown", "For notes and course sites", ".md", "markdown", "text/markdown"],
      ["CSV", "For a spreadsheet", ".csv", "csv", "text/csv"],
      ["LaTeX", "For an exam paper", ".tex", "latex", "application/x-tex"],
      ["SVG", `${figure}, at step {step}`, ".svg", "svg", "image/svg+xml"],
      ["TikZ", `${figure}, at step {step}`, "-figure.tex", "tikz", "application/x-tex"],
    ];
  const what = table === "boxes" ? "Boxes" : "Table";
  return files.map(([name, summary, ending, format, type]) => ({
    name: `${what} as ${name}`,
    summary,
    ending: `-${what.toLowerCase()}${ending}`,
    make: text(format, type, table),
    canBeBlank: true,
  }));
}

/** The files of the map itself that suit this kind of map. */
export function mapFiles(map: AnyMap): Exporter[] {
  if (hasCells(map)) return [MOVING_AI];
  if (map.world || map.puzzle) return [];
  return map.streets ? [ROUTE, EDGE_LIST, DOT] : [EDGE_LIST, DOT];
}

const MOVING_AI: Exporter = {
  name: "Moving AI map",
  summary: "The walls alone, without the ends or the moves",
  ending: ".map",
  make: text("moving-ai", "text/plain"),
};
const EDGE_LIST: Exporter = {
  name: "Edge list",
  summary: "CSV, for a spreadsheet",
  ending: ".csv",
  make: text("edges", "text/csv"),
};
const DOT: Exporter = {
  name: "DOT",
  summary: "For Graphviz",
  ending: ".dot",
  make: text("dot", "text/vnd.graphviz"),
};
const ROUTE: Exporter = {
  name: "GeoJSON",
  summary: "The route, for a map or a GIS",
  ending: ".geojson",
  make: text("geojson", "application/geo+json"),
};

export const OTHERS: Exporter[] = [
  {
    name: "Save as a web page",
    summary: "The app and this scene, in one file that needs no network",
    ending: ".html",
    make: webPage,
  },
];
