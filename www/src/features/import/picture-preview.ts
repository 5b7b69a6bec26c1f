/** A picture beside the grid that it gives, with the two settings between them. */

import { type TemplateResult, html } from "lit";
import { guard } from "lit/directives/guard.js";
import type { PicturePreview } from "../../../generated/import";
import { onInput } from "../../ui/panels/widgets";
import type { Importing } from "./importing";

interface GridScene {
  grid: { rows: string[] };
}

const WALL = [43, 50, 66, 255];
const FREE = [255, 255, 255, 255];
/** In pixels: larger cells are typed on the command line. */
const LARGEST_CELL = 64;

function original(file: File | undefined): HTMLImageElement {
  const image = Object.assign(new Image(), {
    alt: "The picture",
    src: file ? URL.createObjectURL(file) : "",
  });
  image.addEventListener("load", () => URL.revokeObjectURL(image.src));
  return image;
}

function cells(scene: string | undefined): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), {
    role: "img",
    ariaLabel: "The grid",
  });
  if (!scene) return canvas;
  const {
    grid: { rows },
  }: GridScene = JSON.parse(scene);
  const image = new ImageData((canvas.width = rows[0]?.length ?? 1), (canvas.height = rows.length));
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++)
      image.data.set(row[x] === "@" ? WALL : FREE, 4 * (y * row.length + x));
  });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

export function picturePreview(
  importing: Importing,
  { threshold, cell, cells: [least, most] }: PicturePreview,
): TemplateResult {
  const [{ choices, attempt }, [file]] = [importing, importing.files];
  const slider = (
    label: string,
    key: "threshold" | "cell",
    value: number,
    min: number,
    max: number,
  ): TemplateResult =>
    html`<label class="slider">
      <span>${label} <b>${value}</b></span>
      <input
        type="range"
        min=${min}
        max=${max}
        .value=${String(value)}
        @input=${onInput((text) => importing.choose({ [key]: Number(text) }))}
      />
    </label>`;
  return html`<div class="pictures">
    <figure>${guard([file], () => original(file))}</figure>
    <figure>${guard([attempt], () => cells(attempt?.scene))}</figure>
    ${slider("A wall is darker than", "threshold", choices.threshold ?? threshold, 1, 255)}
    ${slider("Pixels to a cell’s side", "cell", choices.cell ?? cell, least, Math.max(cell, Math.min(most, LARGEST_CELL)))}
  </div>`;
}
