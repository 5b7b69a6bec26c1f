/** The map's colours. They are set in theme.css, so the legend cannot disagree. */

import { Sample } from "../engine/types";

const NAMES = [
  "paper",
  "cell",
  "ink",
  "muted",
  "line",
  "wall",
  "swamp",
  "swamp-ink",
  "open",
  "open-edge",
  "reopened",
  "reopened-edge",
  "closed-near",
  "closed-far",
  "back-near",
  "back-far",
  "back-edge",
  "fog",
  "branch",
  "path",
  "path-edge",
  "route",
  "route-edge",
  "trail",
  "best",
  "goal",
  "g",
  "h",
  "lit",
  "street",
  "side-street",
  "main-road",
  "motorway",
  "glow-near",
  "glow-far",
  "front",
  "octree",
  "fault",
  "heat",
  "over",
  "under",
] as const;

export type Colour = (typeof NAMES)[number];
export type Rgb = [red: number, green: number, blue: number];
export type Rgba = [...Rgb, opacity: number];

/** The colour of each byte, as a pixel of ImageData. */
export function pixelTable(colour: (value: number) => Rgba): Uint32Array {
  const bytes = new Uint8ClampedArray(4 * 256);
  for (let value = 0; value < 256; value++) {
    const [red, green, blue, opacity] = colour(value);
    bytes.set([red, green, blue, 255 * opacity], 4 * value);
  }
  return new Uint32Array(bytes.buffer);
}

export function blend(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (index: 0 | 1 | 2): number =>
    Math.round(from[index] + (to[index] - from[index]) * share);
  return [channel(0), channel(1), channel(2)];
}

export function css([red, green, blue, opacity]: Rgba): string {
  return `rgb(${red} ${green} ${blue} / ${opacity})`;
}

export class Palette {
  readonly #colours = new Map<string, Rgb>();
  /** The pixel of each sample of a grid. */
  readonly cells: Uint32Array;
  readonly font: string;

  constructor(element: Element) {
    const style = getComputedStyle(element);
    this.font = style.fontFamily;
    for (const name of NAMES) {
      // The properties are registered nowhere, so they come back as written: #rgb or #rrggbb.
      const digits = style.getPropertyValue(`--${name}`).trim().slice(1);
      const value = Number.parseInt(
        digits.length === 3 ? digits.replace(/./g, "$&$&") : digits,
        16,
      );
      this.#colours.set(name, [value >> 16, (value >> 8) & 255, value & 255]);
    }
    const states: Colour[] = ["cell", "open-edge", "route", "reopened-edge"];
    this.cells = pixelTable((sample) => [...this.#ofSample(sample, states), 1]);
  }

  rgb(name: Colour): Rgb {
    return this.#colours.get(name) ?? [0, 0, 0];
  }

  css(name: Colour, opacity: number = 1): string {
    return css([...this.rgb(name), opacity]);
  }

  mix(from: Colour, to: Colour, share: number): Rgb {
    return blend(this.rgb(from), this.rgb(to), share);
  }

  /** The fill of a cell or a node that is drawn by itself. */
  fill(sample: number): string {
    return css([...this.#ofSample(sample, ["cell", "open", "path", "reopened"]), 1]);
  }

  /** The outline of such a node, if it is open. */
  edge(sample: number): string | undefined {
    if (sample === Sample.open) return this.css("open-edge");
    if (sample === Sample.backward) return this.css("back-edge");
    return sample === Sample.reopened ? this.css("reopened-edge") : undefined;
  }

  /** `states` has a colour for each sample below the closed ones. */
  #ofSample(sample: number, states: Colour[]): Rgb {
    const state = states[sample];
    if (state) return this.rgb(state);
    // Too small for an outline, an open node takes the colour of one.
    if (sample === Sample.backward)
      return this.rgb(states[Sample.open] === "open" ? "open" : "back-edge");
    return sample < Sample.backward
      ? this.mix(
          "closed-near",
          "closed-far",
          (sample - Sample.closed) / (Sample.backward - 1 - Sample.closed),
        )
      : this.mix("back-near", "back-far", (sample - Sample.backward) / (255 - Sample.backward));
  }
}

/** How strongly a weight tints its cell. */
export function swampOpacity(weight: number): number {
  return weight < 2 ? 0 : 0.14 + 0.06 * weight;
}
