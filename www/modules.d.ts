/** Modules that have no types of their own. */

// The build gives these files packed, in base64: see scripts/inline.ts.
declare module "*?base64" {
  const base64: string;
  export default base64;
}
declare module "*?gzip" {
  const base64: string;
  export default base64;
}
declare module "*?lzma" {
  const base64: string;
  export default base64;
}
declare module "*?subset" {
  const base64: string;
  export default base64;
}

declare module "subset-font" {
  export default function subsetFont(font: Buffer, text: string, options: object): Promise<Buffer>;
}

declare module "gifenc" {
  type Palette = number[][];
  interface Encoder {
    writeFrame(
      pixels: Uint8Array,
      width: number,
      height: number,
      options: {
        palette: Palette;
        delay: number;
        transparent?: boolean;
        transparentIndex?: number;
        dispose?: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  }
  export function GIFEncoder(): Encoder;
  export function quantize(rgba: Uint8ClampedArray, colours: number): Palette;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
}
