/** A dialog that a part brings with it. */

/** It goes beside the app and not in it, or what it previews would be laid out for the app's size. */
export function mountDialog(
  root: HTMLElement,
  css: string,
  className: string,
  ariaLabel: string,
): HTMLDialogElement {
  const [styles, shadow] = [new CSSStyleSheet(), root.getRootNode()];
  const mounted = root.parentNode?.querySelector<HTMLDialogElement>(`dialog.${className}`);
  if (mounted) return mounted;
  styles.replaceSync(css);
  if (shadow instanceof ShadowRoot) shadow.adoptedStyleSheets.push(styles);
  const dialog = Object.assign(document.createElement("dialog"), { className, ariaLabel });
  root.after(dialog);
  return dialog;
}
