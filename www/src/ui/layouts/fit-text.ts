/** A clicker cannot scroll, so while presenting, words that are too long for their box are set smaller. */

const BOXES = ".speech, .spoken, .lines, .pane-foot, .tab.of-state";
/** In per cent of the usual size. */
const [LEAST, STEP] = [64, 6];

/** Without `isPresenting`, all go back to their usual size. */
export function fitText(root: HTMLElement, isPresenting: boolean): void {
  for (const box of root.querySelectorAll<HTMLElement>(BOXES)) {
    box.style.fontSize = "";
    if (!isPresenting) continue;
    for (let size = 100; size > LEAST && box.scrollHeight > box.clientHeight + 1;)
      box.style.fontSize = `${(size -= STEP)}%`;
  }
}
