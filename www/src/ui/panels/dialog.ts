/** A dialog or a style sheet that a chunk brings with it. */

import frame from "./dialog.css?inline";

const sheets = new Map<string, CSSStyleSheet>();

export function addStyles(root: HTMLElement, css: string): void {
  const [sheet, shadow] = [sheets.get(css) ?? new CSSStyleSheet(), root.getRootNode()];
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  if (shadow instanceof ShadowRoot && !shadow.adoptedStyleSheets.includes(sheet))
    shadow.adoptedStyleSheets.push(sheet);
}

/** It goes beside the app and not in it, or what it previews would be laid out for the app's size. */
export function mountDialog(
  root: HTMLElement,
  css: string,
  className: string,
  ariaLabel: string,
): HTMLDialogElement {
  const mounted = root.parentNode?.querySelector<HTMLDialogElement>(`dialog.${className}`);
  if (mounted) return mounted;
  addStyles(root, frame);
  addStyles(root, css);
  const dialog = Object.assign(document.createElement("dialog"), { className, ariaLabel });
  root.after(dialog);
  return dialog;
}
