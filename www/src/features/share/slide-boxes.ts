/** Where things stand on a PowerPoint slide, and how large its words can be. */

/** In inches, on a slide of 13⅓ × 7½. */
export const BOXES = {
  title: { x: 0.25, y: 0.08, w: 8.4, h: 0.56 },
  standing: { x: 8.65, y: 0.08, w: 4.45, h: 0.56 },
  picture: { x: 0, y: 0.65, w: 13.333 },
  caption: { x: 0.25, w: 12.85 },
  rules: { x: 0.25, y: 0.9, w: 12.85, h: 6.4 },
  cover: { x: 1, y: 2.2, w: 11.3, h: 1.5 },
  summary: { x: 1, y: 3.8, w: 11.3, h: 2.5 },
};
const BOTTOM = 7.46;
/** In points. */
const SIZES = [22, 20, 18, 16, 14, 12];
const READABLE = 18;
/** The height of a picture, as a share of its width. */
export const USUAL_SHARE = 0.445;
const SHARES = [USUAL_SHARE, 0.425, 0.403, 0.38];

export function captionBox(share: number): Record<"x" | "y" | "w" | "h", number> {
  const y = BOXES.picture.y + share * BOXES.picture.w;
  return { ...BOXES.caption, y, h: BOTTOM - y };
}

/** The largest size at which the paragraphs fit a box so many inches high, in a usual font. */
export function fitting(paragraphs: string[], height: number): number {
  const ems = paragraphs.map((text) => 0.5 * text.replace(/[\u2e80-\uffff]/g, "..").length);
  const fits = (size: number): boolean => {
    const perLine = (72 * (BOXES.caption.w - 0.4)) / size;
    const lines = ems.reduce((sum, each) => sum + Math.max(1, Math.ceil(each / perLine)), 0);
    return lines * 1.2 * size <= 72 * (height - 0.1);
  };
  return SIZES.find(fits) ?? 10;
}

/** The highest picture under which each of these captions can be read. */
export function pictureShare(captions: string[]): number {
  const leavesRoom = (share: number): boolean =>
    captions.every((text) => fitting(text.split(/\n+/), captionBox(share).h) >= READABLE);
  return SHARES.find(leavesRoom) ?? Math.min(...SHARES);
}
