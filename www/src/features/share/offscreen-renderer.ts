/** Draws the scene at any step on a canvas of a slide's shape, leaving the user's view alone. */

import type { Sentence } from "../../../generated/types";
import { loadChunk } from "../../base/chunk-loader";
import { Engine } from "../../engine/engine";
import type { Point } from "../../engine/types";
import { Painter } from "../../render/painter";
import { type Colour, Palette } from "../../render/palette";
import { offscreenState } from "../../render/preview";
import { TreePainter } from "../../render/tree/painter";
import { searchName } from "../../state/search-edits";
import { stopHere } from "../../state/stops";
import type { AppState } from "../../state/app-state";
import { treeCamera } from "../../state/tree-camera";
import { count } from "../../ui/panels/widgets";
import { creditOf } from "../../ui/panels/map-overlays";
import { drawSwatch, keyOf } from "./picture-key";
import type { Sharing } from "./sharing";

export interface Setup {
  /** In pixels. */
  width: number;
  /** Without words the picture is lower, to leave a slide room for them as text. */
  hasWords: boolean;
}

export interface Shot<Picture = OffscreenCanvas> {
  picture: Picture;
  title: string;
  /** The search and the step. */
  standing: string;
  /** The stop's caption, or else the narration. */
  caption: string;
  narration: string;
}

/** The measures of a slide, whatever its pixels. */
const SLIDE = { width: 1280, head: 62, body: 570, foot: 88, margin: 28 };
/** The key to the colours, and the rules in force under it. */
const [KEY_HEIGHT, RULES_HEIGHT] = [34, 38];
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

export class OffscreenRenderer {
  readonly app: AppState;
  readonly #painters: Painter[];
  readonly #trees: TreePainter[];
  /** The width and height of one search's pictures. */
  readonly #pane: Point;
  readonly #palette: Palette;
  readonly #columns: number;

  static async use<T>(
    sharing: Sharing,
    signal: AbortSignal,
    setup: Setup,
    work: (renderer: OffscreenRenderer) => Promise<T>,
  ): Promise<T> {
    // Only the full core states the rules.
    await loadChunk("core");
    const stage = sharing.dialog.appendChild(
      Object.assign(document.createElement("div"), { hidden: true }),
    );
    const renderer = new OffscreenRenderer(sharing.app, stage, setup, signal);
    try {
      await renderer.app.frames.reach(Infinity);
      return await work(renderer);
    } finally {
      renderer.app.timeline.stop();
      renderer.app.workers.stop();
      stage.remove();
    }
  }

  private constructor(
    original: AppState,
    stage: HTMLElement,
    private readonly setup: Setup,
    private readonly signal: AbortSignal,
  ) {
    const app = (this.app = offscreenState(original, new Engine(), original.scene));
    const panes = app.searches.algorithms.length;
    this.#painters = app.searches.algorithms.map(
      (_, searchIndex) =>
        new Painter(stage.appendChild(document.createElement("canvas")), searchIndex),
    );
    const { picture } = app.scene.settings;
    this.#trees = (picture === "map" ? [] : this.#painters).map(
      ({ searchIndex }) =>
        new TreePainter(stage.appendChild(document.createElement("canvas")), searchIndex),
    );
    this.#palette = new Palette(stage);
    this.#columns = panes === 4 ? 2 : panes;
    const height =
      (SLIDE.body - KEY_HEIGHT - RULES_HEIGHT) / (panes / this.#columns) -
      (panes > 1 ? PANE_HEAD : 0);
    const width = Math.floor((SLIDE.width - SLIDE.margin) / this.#columns);
    this.#pane = [width, height];
    const mapWidth = picture === "both" ? Math.floor(width / 2) : width;
    app.viewport.camera.setViewport(mapWidth, height, setup.width / SLIDE.width);
    for (const { searchIndex } of this.#trees) {
      const camera = treeCamera(app.viewport, searchIndex);
      [camera.room, camera.type] = [
        [picture === "both" ? width - mapWidth : width, height],
        TREE_TYPE,
      ];
      // Nobody can scroll a picture. But a whole tree of states would be too small to read.
      if (!app.scene.map.puzzle) camera.fit();
    }
    app.linker.restore(original.linker.view);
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

  async shoot(step: number, part: number | null = null): Promise<Shot> {
    this.signal.throwIfAborted();
    const { app, setup } = this;
    app.timeline.jump(step, part);
    await app.frames.reach(step);
    const report = app.frames.latest?.report;
    const narration =
      report && !app.searches.isComparing ? plain(report.headline, report.detail) : "";
    const words = {
      title: app.scene.settings.title,
      standing: `${app.searches.isComparing ? "Step" : `${searchName(app, 0)}, step`} ${count(app.timeline.destination)} of ${count(app.timeline.last)}`,
      caption: stopHere(app)?.caption || narration,
      narration,
    };

    const [scale, height] = [
      setup.width / SLIDE.width,
      SLIDE.body + (setup.hasWords ? SLIDE.head + SLIDE.foot : 0),
    ];
    const picture = new OffscreenCanvas(setup.width, Math.round(height * scale));
    const context = picture.getContext("2d");
    if (!context) throw new Error("This browser cannot draw the picture.");
    context.scale(scale, scale);
    context.fillStyle = this.#palette.css("paper");
    context.fillRect(0, 0, SLIDE.width, height + 1);
    if (setup.hasWords) {
      this.#write(context, words.title, [SLIDE.margin, 34], { size: 30, weight: 720, width: 780 });
      this.#write(context, words.standing, [SLIDE.width - SLIDE.margin, 36], {
        size: 22,
        colour: "muted",
        align: "right",
        width: 420,
      });
      context.translate(0, SLIDE.head);
      this.#write(context, words.caption, [SLIDE.margin, SLIDE.body + 22], {
        size: words.caption.length > 170 ? 19 : 25,
        lines: words.caption.length > 170 ? 3 : 2,
      });
    }
    this.#drawMaps(context);
    return { picture, ...words };
  }

  #drawMaps(context: OffscreenCanvasRenderingContext2D): void {
    const { app } = this;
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
      const [tree, { room }] = [this.#trees[searchIndex], treeCamera(app.viewport, searchIndex)];
      tree?.draw(app, camera.density);
      if (tree) context.drawImage(tree.canvas, x + width - room[0], y + head, ...room);
      const outcome = {
        searching: "",
        found: `, cost ${report?.cost}`,
        "no-path": report?.isCutOff ? ", cutoff" : ENDINGS[report?.state.ending ?? "none"],
      }[report?.state.status ?? "searching"];
      const standing = `${searchName(app, searchIndex)}: step ${count(report?.state.step ?? 0)}${outcome}`;
      if (head)
        this.#write(context, standing, [x + width / 2, y + head / 2], {
          size: 21,
          weight: 680,
          align: "center",
          width,
        });
      return detail;
    });
    this.#drawKey(
      context,
      details.includes("all") && app.searches.algorithms.some(({ isSum }) => isSum),
    );
  }

  #drawKey(context: OffscreenCanvasRenderingContext2D, hasSum: boolean): void {
    const { app } = this;
    const y = SLIDE.body - RULES_HEIGHT - KEY_HEIGHT / 2;
    this.#write(
      context,
      app.searches.setup()?.statedRules ?? "",
      [SLIDE.margin, SLIDE.body - RULES_HEIGHT + 8],
      { size: 13.5, colour: "muted", lines: 2 },
    );
    let x = SLIDE.margin;
    for (const [name, swatch] of keyOf(app)) {
      drawSwatch(context, this.#palette, swatch, [x, y]);
      this.#write(context, name, [x + 26, y], { size: 18 });
      x += 50 + context.measureText(name).width;
    }
    const times = app.searches.algorithms.every(({ settings }) => settings.includes("weight"))
      ? `${app.searches.rule("weight") ?? "w"} × `
      : "";
    const sum = hasSum ? `g (cost so far) + ${times}h (heuristic) = f` : "";
    this.#write(context, creditOf(app) || sum, [SLIDE.width - SLIDE.margin, y], {
      size: 18,
      colour: "muted",
      align: "right",
    });
  }

  /** Wraps between words. What does not fit on the last line is cut. */
  #write(
    context: OffscreenCanvasRenderingContext2D,
    text: string,
    [x, y]: [number, number],
    style: {
      size: number;
      weight?: number;
      colour?: Colour;
      align?: CanvasTextAlign;
      width?: number;
      lines?: number;
    },
  ): void {
    const {
      size,
      weight = 480,
      colour = "ink",
      align = "left",
      width = SLIDE.width - 2 * SLIDE.margin,
      lines = 1,
    } = style;
    const font = `${weight} ${size}px ${this.#palette.font}`;
    Object.assign(context, {
      font,
      fillStyle: this.#palette.css(colour),
      textAlign: align,
      textBaseline: "middle",
    });
    const rows = [""];
    for (const word of text.split(" ")) {
      const longer = `${rows.at(-1)} ${word}`.trim();
      if (context.measureText(longer).width <= width || rows.at(-1) === "")
        rows[rows.length - 1] = longer;
      else rows.push(word);
    }
    rows
      .slice(0, lines)
      .forEach((row, line) =>
        context.fillText(
          line === lines - 1 && rows.length > lines ? `${row}…` : row,
          x,
          y + 1.3 * size * line,
          width,
        ),
      );
  }
}
