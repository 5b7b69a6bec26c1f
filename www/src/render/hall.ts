/** How small the writing on a map may be while presenting, and on an exported slide. */

/** At this size of window, no writing has fewer pixels. On other screens it is in proportion. */
const HALL = { width: 1280, height: 720, least: 16 };

/** In pixels, and 0 unless the canvas is being presented. */
export function leastWriting(canvas: Element): number {
  if (canvas.matches(".for-slide")) return HALL.least;
  if (!canvas.closest(".presenting")) return 0;
  return HALL.least * Math.min(innerWidth / HALL.width, innerHeight / HALL.height);
}
