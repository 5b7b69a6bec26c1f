/** Asked once, since Chromium keeps every query for as long as the page. The answers stay current. */

export const DARK = matchMedia("(prefers-color-scheme: dark)");
export const STILL = matchMedia("(prefers-reduced-motion: reduce)");
export const TOUCH = matchMedia("(pointer: coarse)");
