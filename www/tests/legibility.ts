/** Finds the text on screen that is cut, lies over other text, or is too small. It all runs in the page. */

export interface Demands {
  /** The least size of the writing on a map, in pixels. */
  least: number;
  /** A finger can scroll to the rest of a text, and a clicker cannot. */
  canScroll: boolean;
}

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

interface Piece extends Box {
  text: string;
  /** A text with an ellipsis has two boxes, one over the other. */
  node?: Text;
}

interface Written extends Piece {
  size: number;
  isLevel: boolean;
}

/** Keeps on each canvas what its latest drawing wrote, in the canvas's device pixels. */
export function recordWriting() {
  const { prototype } = CanvasRenderingContext2D;
  prototype.setTransform = new Proxy(Reflect.get(prototype, "setTransform"), {
    apply(original, context: CanvasRenderingContext2D, parameters) {
      Object.assign(context.canvas, { written: [] });
      return Reflect.apply(original, context, parameters);
    },
  });
  prototype.fillText = new Proxy(Reflect.get(prototype, "fillText"), {
    apply(original, context: CanvasRenderingContext2D, parameters) {
      const [text, x, y, room = Infinity] = parameters;
      const [ink, { a, b, d, e, f }] = [context.measureText(text), context.getTransform()];
      const squeeze = Math.min(1, room / ink.width);
      const written: Written = {
        text,
        size: Number(/([\d.]+)px/.exec(context.font)?.[1]) * Math.hypot(a, b),
        isLevel: b === 0,
        left: e + a * (x - squeeze * ink.actualBoundingBoxLeft),
        right: e + a * (x + squeeze * ink.actualBoundingBoxRight),
        top: f + d * (y - ink.actualBoundingBoxAscent),
        bottom: f + d * (y + ink.actualBoundingBoxDescent),
      };
      if (text.trim()) Reflect.get(context.canvas, "written")?.push(written);
      return Reflect.apply(original, context, parameters);
    },
  });
}

/** One line for each fault. */
export async function faultsOf(view: any, { least, canScroll }: Demands): Promise<string[]> {
  /** Lists go on for as long as they need, and their first rows are what matters. */
  const LISTS = ".rows, .pseudocode";
  /** A name that is cut with an ellipsis here is whole in its menu. */
  const NAMES = "#map-menu-button, #estimate-menu-button, .choices .opener";
  /** These must be in sight without scrolling, even on a phone. */
  const URGENT = ".layout :is(.headline, .notice, .legend)";
  const SLACK = 1.5;
  // A new size is measured, and its frame is asked for and drawn.
  await new Promise(requestAnimationFrame);
  await view.seek(view.state.step);
  await new Promise(requestAnimationFrame);

  const root: Element = view.shadowRoot.querySelector(".root");
  const [faults, pieces] = [new Set<string>(), [] as Piece[]];
  const meet = (one: Box, other: Box): Box => ({
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  });
  const isSolid = (box: Box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const sticksOut = (inner: Box, outer: Box) =>
    Math.max(
      outer.left - inner.left,
      outer.top - inner.top,
      inner.right - outer.right,
      inner.bottom - outer.bottom,
    ) > SLACK;

  /** `frames` are the boxes around a node that hide what sticks out of them, the innermost first. */
  const readText = (node: Text, frames: Element[]) => {
    const range = new Range();
    range.selectNodeContents(node);
    const text = node.data.trim().slice(0, 40);
    const mayScroll = canScroll && !node.parentElement!.closest(URGENT);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      let box: Box = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      for (const frame of frames) {
        const edge = frame.getBoundingClientRect();
        const scrolls = mayScroll && getComputedStyle(frame).overflowY === "auto";
        if (!isSolid(box)) break;
        if (sticksOut(box, edge) && !scrolls && !node.parentElement!.closest(`${LISTS}, ${NAMES}`))
          faults.add(`“${text}” is cut by ${frame.localName}.${frame.className}`);
        box = meet(box, edge);
      }
      if (isSolid(box)) pieces.push({ ...box, text, node });
    }
  };

  const readCanvas = (canvas: HTMLCanvasElement) => {
    const edge = canvas.getBoundingClientRect();
    const zoom = edge.width / canvas.width;
    const all: Written[] = Reflect.get(canvas, "written") ?? [];
    // So does Romania on a phone. Its writing must then be large.
    const isFollowed =
      canScroll &&
      all.some(({ text }) => text === "Eforie") &&
      all.every(({ text, size }) => size * zoom > 11.4 || /^[SG]$/.test(text));
    for (const { text, size, isLevel, left, right, top, bottom } of all) {
      const box = {
        left: edge.left + zoom * left,
        right: edge.left + zoom * right,
        top: edge.top + zoom * top,
        bottom: edge.top + zoom * bottom,
      };
      if (size * zoom < least - 0.06) faults.add(`“${text}” has ${(size * zoom).toFixed(1)} px`);
      // A tree is larger than its canvas, and follows the step.
      if (isLevel && sticksOut(box, edge) && !canvas.closest(".tree-view") && !isFollowed)
        faults.add(`“${text}” is cut by the map's edge`);
      if (isLevel) pieces.push({ ...meet(box, edge), text });
    }
  };

  const read = (element: Element, outer: Element[]) => {
    const style = getComputedStyle(element);
    if (style.display === "none" || style.clipPath === "inset(50%)" || style.opacity === "0")
      return;
    if (element.matches("textarea, select, details:not([open]) > :not(summary)")) return;
    // The heads of a table stay in place, and hide the cells that scroll under them.
    if (style.position === "sticky") return;
    const frames = style.overflowY === "visible" ? outer : [element, ...outer];
    const isShown = style.visibility === "visible";
    if (element instanceof HTMLCanvasElement && isShown) readCanvas(element);
    // Nothing may be written under these buttons.
    if (element.matches(":is(.zoom, .tree-zoom) .icon") && isShown)
      pieces.push({ ...element.getBoundingClientRect().toJSON(), text: "a zoom button" });
    for (const child of element.childNodes) {
      if (child instanceof Element) read(child, frames);
      else if (child instanceof Text && isShown && child.data.trim()) readText(child, frames);
    }
  };
  read(root, []);

  pieces.sort((one, other) => one.left - other.left);
  pieces.forEach((one, index) => {
    for (let at = index + 1; at < pieces.length && pieces[at].left < one.right; at++) {
      const other = pieces[at];
      if (isSolid(meet(one, other)) && !(one.node && one.node === other.node))
        faults.add(`“${one.text}” meets “${other.text}”`);
    }
  });
  return [...faults];
}
