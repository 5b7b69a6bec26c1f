/** Draws the scene at any step on a canvas of a slide's shape, leaving the user's view alone. */

import type { Beside } from "../../../generated/export";
import type { Report, Sentence } from "../../../generated/types";
import { loadChunk } from "../../base/chunk-loader";
import { Engine } from "../../engine/engine";
import type { Point, Scene } from "../../engine/types";
import { Painter } from "../../render/painter";
import { type Colour, Palette } from "../../render/palette";
import { offscreenState } from "../../render/preview";
import { TreePainter } from "../../render/tree/painter";
import { searchName } from "../../state/search-edits";
import { stopHere } from "../../state/stops";
import type { AppState } from "../../state/app-state";
import { treeCamera } from "../../state/tree-camera";
import { count } from "../../ui/panels/widgets";
import { boxesKey } from "../../ui/panels/legend-items";
import { creditOf } from "../../ui/panels/map-overlays";
import { LINE_HEIGHT, Pen, type Style } from "./pen";
import { drawSwatch, keyOf } from "./picture-key";
import type { Sharing } from "./sharing";
import { drawSideTable, examTable, frontierTable } from "./side-table";
import { type TreeCrop, cropScale, treeCrop } from "./tree-crop";

export interface Setup {
  /** In pixels. */
  width: number;
  /** For a slide, which has its words and its rules as text: the picture's height, as a share of its width. */
  share?: number;
  /** Whether the map must keep its size from one shot to the next. */
  isSteady?: boolean;
  beside: Beside | undefined;
  /** A scene of the lesson, in place of the one on screen. */
  scene?: Scene;
}

export interface Shot<Picture = OffscreenCanvas> {
  picture: Picture;
  /** The height of the picture without words, as a share of its width. */
  share: number;
  /** A paragraph for each. */
  rules: string[];
  title: string;
  /** The search and the step. */
  standing: string;
  /** The stop's caption, or else the narration. */
  caption: string;
  narration: string;
}

/** The measures of a slide, whatever its pixels. */
const SLIDE = { width: 1280, head: 62, body: 570, foot: 88, margin: 28 };
const TEXT_WIDTH = SLIDE.width - 2 * SLIDE.margin;
/** The key to the colours, and the rules in force under it. */
const [KEY_HEIGHT, MOST_RULE_LINES] = [34, 5];
const RULES: Style = { size: 13.5, colour: "muted", width: TEXT_WIDTH };
/** A slide has only the formulas, the weight and the robot there. */
const CHOICES: Style = { size: 18, width: TEXT_WIDTH };
/** Of what stands beside the map, by its tab. */
const SIDE_WIDTHS = { none: 0, list: 420, distances: 540 };
/** The size of a tree's writing, in a slide's measures. */
const TREE_TYPE = 17;
const PANE_HEAD = 32;

function plain(...sentences: Sentence[]): string {
  return sentences
    .map((pieces) => pieces.map(({ text }) => text).join(""))
    .join(" ")
    .trim();
}

const ENDINGS = {
  cutoff: ", cutoff",
  done: "",
  "negative-cycle": ", negative cycle",
  none: ", no path",
};

/** The scene with its tree, where that is wanted and there is one. */
function withTree(scene: Scene, beside: Beside | undefined): Scene {
  const { picture, searches } = scene.settings;
  const hasTree = beside === "tree" && searches[0]?.algorithm !== "floyd-warshall";
  return hasTree && picture === "map"
    ? { ...scene, settings: { ...scene.settings, picture: "both" } }
    : scene;
}

function penOn(picture: OffscreenCanvas, palette: Palette): Pen {
  const context = picture.getContext("2d");
  if (!context) throw new Error("This browser cannot draw the picture.");
  return new Pen(context, palette);
}

export class OffscreenRenderer {
  readonly app: AppState;
  readonly #painters: Painter[];
  readonly #trees: TreePainter[];
  /** The width and height of one search's pictures. */
  #pane: Point = [1, 1];
  readonly #palette: Palette;
  /** One for each tree, if the trees are cropped. */
  #crops: TreeCrop[] = [];
  /** It only measures. */
  readonly #ruler: Pen;
  readonly #columns: number;
  readonly #body: number;
  #side: keyof typeof SIDE_WIDTHS = "none";
  #rules = { text: "", height: 0, style: RULES };

  static async use<T>(
    sharing: Sharing,
    signal: AbortSignal,
    setup: Setup,
    work: (renderer: OffscreenRenderer) => Promise<T>,
  ): Promise<T> {
    await loadChunk("core");
    const stage = sharing.dialog.appendChild(
      Object.assign(document.createElement("div"), { hidden: true }),
    );
    const renderer = new OffscreenRenderer(sharing.app, stage, setup, signal);
    try {
      await renderer.#prepare();
      return await work(renderer);
    } finally {
      renderer.app.timeline.stop();
      renderer.app.workers.stop();
      stage.remove();
    }
  }

  private constructor(
    private readonly original: AppState,
    stage: HTMLElement,
    private readonly setup: Setup,
    private readonly signal: AbortSignal,
  ) {
    const scene = withTree(setup.scene ?? original.scene, setup.beside);
    const app = (this.app = offscreenState(original, new Engine(), scene));
    const panes = app.searches.algorithms.length;
    this.#painters = app.searches.algorithms.map(
      (_, searchIndex) =>
        new Painter(stage.appendChild(document.createElement("canvas")), searchIndex),
    );
    if (setup.share) for (const { canvas } of this.#painters) canvas.className = "for-slide";
    this.#trees = (scene.settings.picture === "map" ? [] : this.#painters).map(
      ({ searchIndex }) =>
        new TreePainter(stage.appendChild(document.createElement("canvas")), searchIndex),
    );
    this.#palette = new Palette(stage);
    this.#ruler = penOn(new OffscreenCanvas(1, 1), this.#palette);
    this.#columns = panes === 4 ? 2 : panes;
    this.#body = setup.share ? Math.round(setup.share * SLIDE.width) : SLIDE.body;
  }

  /** Shares the room out, and runs the search to its end. */
  async #prepare(): Promise<void> {
    const { app, setup } = this;
    const all = await app.engine.callFull((api) => api.figureRules());
    await app.frames.refresh();
    const [text, style] = setup.share
      ? [app.searches.setup()?.stated?.[0] ?? "", CHOICES]
      : [all, RULES];
    const lines = Math.min(this.#ruler.lines(text, style).length, MOST_RULE_LINES);
    this.#rules = { text, height: Math.ceil(lines * LINE_HEIGHT * style.size) + 3, style };
    const { isComparing, isTabular, algorithms } = app.searches;
    if (setup.beside === "frontier" && !isComparing && !isTabular) this.#side = "list";
    if (setup.beside === "table" && !isComparing && app.tabs.hasTable) this.#side = "distances";

    const height =
      (this.#body - KEY_HEIGHT - this.#rules.height) / (algorithms.length / this.#columns) -
      (isComparing ? PANE_HEAD : 0);
    const width = Math.floor(
      (SLIDE.width - SLIDE.margin - SIDE_WIDTHS[this.#side]) / this.#columns,
    );
    this.#pane = [width, height];
    this.#divide(Math.floor(width / 2));
    for (const { searchIndex } of this.#trees) {
      const camera = treeCamera(app.viewport, searchIndex);
      camera.type = TREE_TYPE;
      // Nobody can scroll a picture. But a whole tree of states would be too small to read.
      if (!app.scene.map.puzzle) camera.fit();
    }
    if (setup.scene) app.viewport.camera.fit();
    else app.linker.restore(this.original.linker.view);
    if (this.#side !== "none") app.tabs.show(this.#side);
    app.frames.invalidate();
    await app.frames.reach(Infinity);
  }

  /** Where a pane has both the map and the tree, the map gets `mapWidth` of it. */
  #divide(mapWidth: number): void {
    const [{ viewport, scene }, [width, height]] = [this.app, this.#pane];
    const hasBoth = scene.settings.picture === "both";
    viewport.camera.setViewport(hasBoth ? mapWidth : width, height, this.setup.width / SLIDE.width);
    for (const { searchIndex } of this.#trees)
      treeCamera(viewport, searchIndex).room = [hasBoth ? width - mapWidth : width, height];
  }

  /** The map takes what this step's trees leave, as far as its shape can use that. */
  async #divideForStep(): Promise<void> {
    const [{ frames, scene, viewport }, [width, height]] = [this.app, this.#pane];
    if (scene.settings.picture !== "both" || scene.map.puzzle || this.setup.isSteady) return;
    const crops = frames.all.flatMap(({ report: { tree } }) =>
      tree ? [treeCrop(tree, this.#ruler)] : [],
    );
    const needs = crops.map(({ size }) => size[0] * Math.min(TREE_TYPE, height / size[1]));
    const [across, down] = viewport.camera.size;
    const wanted = Math.min(width - Math.max(0, ...needs), (height * across) / down);
    this.#divide(Math.floor(Math.max(width / 2, wanted)));
    frames.invalidate();
    await frames.refresh();
    this.#crops = crops;
  }

  /** As RRGGBB. */
  get colours(): Record<"paper" | "ink" | "muted", string> {
    const hex = (name: Colour): string =>
      this.#palette
        .rgb(name)
        .map((channel) => channel.toString(16).padStart(2, "0"))
        .join("");
    return { paper: hex("paper"), ink: hex("ink"), muted: hex("muted") };
  }

  /** A question, which only a lesson has, hides what the lesson hides. */
  async shoot(step: number, part: number | null = null, isQuestion = false): Promise<Shot> {
    this.signal.throwIfAborted();
    const { app, setup } = this;
    app.timeline.jump(step, part);
    await app.frames.reach(step);
    await this.#divideForStep();
    const report = app.frames.latest?.report;
    const narration =
      report && !app.searches.isComparing
        ? `${plain(report.headline, report.detail)} ${report.notice.outcome}`.trim()
        : "";
    const words = {
      title: app.scene.settings.title,
      standing: `${app.searches.isComparing ? "Step" : `${searchName(app, 0)}, step`} ${count(app.timeline.destination)} of ${count(app.timeline.last)}`,
      caption: stopHere(app)?.caption || narration,
      narration,
      rules: app.searches.setup()?.stated?.[1] ?? [],
    };

    const [scale, height] = [
      setup.width / SLIDE.width,
      this.#body + (setup.share ? 0 : SLIDE.head + SLIDE.foot),
    ];
    const picture = new OffscreenCanvas(setup.width, Math.round(height * scale));
    const pen = penOn(picture, this.#palette);
    const { context } = pen;
    context.scale(scale, scale);
    context.fillStyle = this.#palette.css("paper");
    context.fillRect(0, 0, SLIDE.width, height + 1);
    if (!setup.share) {
      pen.paragraph(words.title, [SLIDE.margin, 14], 46, { size: 30, weight: 720, width: 780 });
      pen.line(words.standing, [SLIDE.width - SLIDE.margin, 36], {
        size: 22,
        colour: "muted",
        align: "right",
        width: 420,
      });
      context.translate(0, SLIDE.head);
      const style = { size: 25, width: TEXT_WIDTH };
      pen.paragraph(words.caption, [SLIDE.margin, this.#body + 5], SLIDE.foot - 10, style);
    }
    // The painters ask the lesson whether a question is open.
    const lesson = isQuestion ? this.original.mode.guide : undefined;
    app.mode.guide = lesson && Object.create(lesson, { isAsking: { value: true } });
    this.#drawMaps(pen);
    app.mode.exit();
    if (report) this.#drawSide(pen, report, isQuestion);
    return { picture, ...words, share: this.#body / SLIDE.width };
  }

  #drawSide(pen: Pen, report: Report, isQuestion: boolean): void {
    if (this.#side === "none") return;
    const table =
      this.#side === "list" ? frontierTable(this.app, report, isQuestion) : examTable(report);
    const width = SIDE_WIDTHS[this.#side] - SLIDE.margin;
    const corner: Point = [SLIDE.width - SLIDE.margin - width, 4];
    if (table) drawSideTable(pen, table, corner, [width, this.#pane[1] - 4]);
  }

  #drawMaps(pen: Pen): void {
    const [{ app }, { context }] = [this, pen];
    const [[width, height], { camera }] = [this.#pane, app.viewport];
    const head = app.searches.isComparing ? PANE_HEAD : 0;
    const details = this.#painters.map((painter, searchIndex) => {
      const [x, y] = [
        SLIDE.margin / 2 + (searchIndex % this.#columns) * width,
        Math.floor(searchIndex / this.#columns) * (height + head),
      ];
      const [detail, report] = [painter.draw(app), app.frames.all[searchIndex]?.report];
      if (app.scene.settings.picture !== "tree")
        context.drawImage(painter.canvas, x, y + head, camera.width, height);
      this.#drawTree(pen, searchIndex, [x + width, y + head]);
      const outcome = {
        searching: "",
        found: `, cost ${report?.cost}`,
        "no-path": report?.isCutOff ? ", cutoff" : ENDINGS[report?.state.ending ?? "none"],
      }[report?.state.status ?? "searching"];
      const standing = `${searchName(app, searchIndex)}: step ${count(report?.state.step ?? 0)}${outcome}`;
      if (head)
        pen.line(standing, [x + width / 2, y + head / 2], {
          size: 21,
          weight: 680,
          align: "center",
          width,
        });
      return detail;
    });
    this.#drawKey(
      pen,
      details.includes("all") && app.searches.algorithms.some(({ isSum }) => isSum),
    );
  }

  #drawTree({ context }: Pen, searchIndex: number, [right, top]: Point): void {
    const [tree, crop] = [this.#trees[searchIndex], this.#crops[searchIndex]];
    if (!tree) return;
    const { viewport } = this.app;
    const [camera, { density }] = [treeCamera(viewport, searchIndex), viewport.camera];
    const { room } = camera;
    if (!crop) {
      tree.draw(this.app, density);
      return context.drawImage(tree.canvas, right - room[0], top, ...room);
    }
    const scale = cropScale(crop, room);
    const [width, height] = [crop.size[0] * scale, crop.size[1] * scale];
    camera.room = [crop.whole[0] * scale, crop.whole[1] * scale];
    tree.draw(this.app, density);
    camera.room = room;
    const part = [crop.left * scale * density, 0, width * density, height * density] as const;
    context.drawImage(tree.canvas, ...part, right - (room[0] + width) / 2, top, width, height);
  }

  #drawKey(pen: Pen, hasSum: boolean): void {
    const { app } = this;
    const { text, height } = this.#rules;
    const y = this.#body - height - KEY_HEIGHT / 2;
    pen.paragraph(text, [SLIDE.margin, this.#body - height], height, this.#rules.style);
    const times = app.searches.algorithms.every(({ settings }) => settings.includes("weight"))
      ? `${app.searches.rule("weight") ?? "w"} × `
      : "";
    const sum = hasSum ? `g (cost so far) + ${times}h (heuristic) = f` : "";
    const last = creditOf(app) || boxesKey(app) || sum;
    const key = keyOf(app);
    const usual = { size: 18, width: TEXT_WIDTH };
    const needed = pen.measure(key.map(([name]) => name).join("") + last, usual);
    const style = { ...usual, size: 18 * Math.min(1, (TEXT_WIDTH - 44 * key.length) / needed) };
    let x = SLIDE.margin;
    for (const [name, swatch] of key) {
      drawSwatch(pen.context, this.#palette, swatch, [x, y]);
      pen.line(name, [x + 26, y], style);
      x += 44 + pen.measure(name, style);
    }
    pen.line(last, [SLIDE.width - SLIDE.margin, y], { ...style, colour: "muted", align: "right" });
  }
}
