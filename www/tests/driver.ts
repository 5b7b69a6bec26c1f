/** A seeded run of edits, seeks, undos and switches, each without waiting for the last. */

export const SEED = Number(process.env.WAYFRONT_SEED ?? 1);
/** `npm run soak` sets this, for the long random drives. */
export const IS_SOAK = Boolean(process.env.WAYFRONT_SOAK);

interface Run {
  seed: number;
  count: number;
  /** Whether it stays on the map that is open. */
  isOneMap?: boolean;
}

/** An edit that makes no sense is refused in words, and that is no fault. */
export function faults(errors: string[]) {
  return errors.filter(
    (text) => !/inside an obstacle|move the (start|goal) first|is gone/.test(text),
  );
}

/** Runs in the page, since a round trip for each event would take many minutes. Returns the errors shown. */
export async function drive(view: any, { seed, count, isOneMap }: Run) {
  let state = seed * 7919;
  const below = (limit: number) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const pick = <T>(items: ArrayLike<T>): T => items[below(items.length)];
  const all = (selector: string): HTMLElement[] => view.shadowRoot.querySelectorAll(selector);
  const click = (selector: string) =>
    all(selector).length > 0 ? pick(all(selector)).click() : undefined;
  const press = (key: string, held = {}) =>
    all("canvas")[0].dispatchEvent(
      new KeyboardEvent("keydown", { key, bubbles: true, composed: true, ...held }),
    );
  const drag = () => {
    const canvas = pick(all("canvas"));
    const { x, y, width, height } = canvas.getBoundingClientRect();
    let [clientX, clientY] = [x + below(Math.ceil(width)), y + below(Math.ceil(height))];
    const reach = pick([1, 60, 300]);
    for (const type of ["pointerdown", "pointermove", "pointermove", "lostpointercapture"]) {
      canvas.dispatchEvent(
        new PointerEvent(type, { pointerId: 1, buttons: 1, clientX, clientY, bubbles: true }),
      );
      [clientX, clientY] = [clientX + below(reach) - reach / 2, clientY + below(reach) - reach / 2];
    }
  };
  const scrub = () => {
    const scrubber: any = all(".scrubber input")[0];
    scrubber.value = below(Number(scrubber.max) + 1);
    scrubber.dispatchEvent(new Event("input"));
  };
  const MAPS = ["wall-and-swamp", "mud", "romania", "window", "robot-maze", "reopening"];
  const openAnother = () =>
    below(7) === 0
      ? [...all("#map-menu .item")]
          .find((item) => item.textContent.includes("Draw a graph"))!
          .click()
      : view.setAttribute("example", pick(MAPS));
  const actions: [weight: number, act: () => unknown][] = [
    [28, drag],
    [10, () => click("nav .tool[aria-pressed]")],
    [5, () => press(pick(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]), { shiftKey: true })],
    [4, () => press("Enter")],
    [10, () => press(pick(["ArrowRight", "ArrowLeft", "Home", "End", "PageDown", " "]))],
    [10, scrub],
    [10, () => press("z", { ctrlKey: true, repeat: isOneMap })],
    [5, () => press("y", { ctrlKey: true })],
    [4, () => press(pick(["n", "k", "+", "-", "0", "Escape"]))],
    [
      5,
      () =>
        pick(
          [...all("[id^=search] .item")].filter(
            (item) => !/IDA|[Dd]eepening|Your code/.test(item.textContent),
          ),
        ).click(),
    ],
    [2, () => click("[id^=estimate] .item, [id^=space] .item")],
    [3, () => isOneMap || click("#rules-menu button")],
    [2, () => click("[role=tab]")],
    [1, () => (all("canvas").length > 1 || below(4) === 0) && press("c")],
    [isOneMap ? 0 : 1, openAnother],
  ];
  const weighted = actions.flatMap(([weight, act]) => Array.from({ length: weight }, () => act));
  // It presses what is inside the menus without opening them, so that must be loaded first.
  if (all("#map-menu .item").length === 0) {
    const menu = all("#rules-menu")[0];
    menu.showPopover();
    while (all("#map-menu .item").length === 0)
      await new Promise((resolve) => setTimeout(resolve, 20));
    menu.hidePopover();
  }
  const shown = new Set<string>();
  for (let done = 0; done < count; done++) {
    pick(weighted)();
    // Real events are tasks of their own, so the page has drawn its controls before the next.
    await Promise.resolve();
    // Most come in bursts, faster than any hand.
    if (below(4) === 0) await new Promise((resolve) => setTimeout(resolve));
    if (below(50) === 0) await view.toLink();
    for (const message of all(".message.error")) shown.add(message.innerText.trim());
  }
  press("Escape");
  view.pause();
  await view.seek(view.state.step);
  return [...shown];
}
