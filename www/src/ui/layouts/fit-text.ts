/** A clicker cannot scroll, so while presenting, words that are too long for their box are set smaller. */

const BOXES = ".speech, .spoken, .lines, .pane-foot, .tab.of-state";
/** In per cent of the usual size. */
const [LEAST, STEP] = [64, 6];

/** The room and the words that each box was last fitted for. To measure lays out the whole page. */
const fitted = new WeakMap<Element, string>();

/** `room` changes whenever the layout does. It is empty unless presenting, and then all have their usual size. */
export function fitText(root: HTMLElement, room: string): void {
  const boxes = [...root.querySelectorAll<HTMLElement>(BOXES)];
  // The words in one box can take room from another.
  const state = room && room + boxes.map((box) => box.textContent).join();
  if (boxes.every((box) => fitted.get(box) === state)) return;
  for (const box of boxes) {
    fitted.set(box, state);
    box.style.fontSize = "";
  }
  for (const box of room ? boxes : []) {
    for (let size = 100; size > LEAST && box.scrollHeight > box.clientHeight + 1;)
      box.style.fontSize = `${(size -= STEP)}%`;
  }
}
