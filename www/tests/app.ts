/** Drives the built page as a user does, and reads back what is on the canvas. */

import { readFileSync } from "node:fs";
import { type Locator, type Page, test as base, expect } from "@playwright/test";

export type Point = [x: number, y: number];

export const DIST = new URL("../../dist/", import.meta.url);

export function scene(rows: string[], start: Point, goal: Point, more = {}, moves = 4) {
  return { wayfront: 1, grid: { rows, moves }, start, goal, ...more };
}

export function empty(width: number, height: number): string[] {
  return Array.from({ length: height }, () => ".".repeat(width));
}

/** No box around it cuts any of it off, and none of its own text is cut. */
export async function expectWhole(part: Locator) {
  await expect(part).toBeInViewport({ ratio: 0.99 });
  const cut = await part.evaluate((it) =>
    Math.max(it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth),
  );
  expect(cut).toBeLessThanOrEqual(1);
}

/** A worker that has ended, and all that listened to it, must not stay in memory. */
export async function expectEndedWorkersFreed(page: Page) {
  await expect
    .poll(async () => {
      await page.requestGC();
      const kept = await page.evaluate<number>("workers.filter((it) => it.deref()).length");
      return kept - page.workers().length;
    })
    .toBe(0);
}

/** Runs in the page. Keeps the text of the latest drawing, and the workers that were started. */
function spy() {
  const spied = Object.assign(window, { texts: [] as unknown[], workers: [] as WeakRef<Worker>[] });
  const { prototype } = CanvasRenderingContext2D;
  prototype.setTransform = new Proxy(Reflect.get(prototype, "setTransform"), {
    apply(original, context, parameters) {
      spied.texts = [];
      return Reflect.apply(original, context, parameters);
    },
  });
  prototype.fillText = new Proxy(Reflect.get(prototype, "fillText"), {
    apply(original, context, [text, x, y]) {
      spied.texts.push({ text, x, y });
      return Reflect.apply(original, context, [text, x, y]);
    },
  });
  window.Worker = new Proxy(Worker, {
    construct(original, parameters) {
      const worker: Worker = Reflect.construct(original, parameters);
      spied.workers.push(new WeakRef(worker));
      return worker;
    },
  });
}

export class App {
  readonly view;
  readonly status;
  readonly message;
  readonly preview;

  constructor(readonly page: Page) {
    this.view = page.locator("wayfront-view");
    this.status = page.locator(".state");
    this.message = page.getByRole("alert");
    this.preview = page.getByRole("dialog", { name: "Open a file" });
  }

  async open(address = new URL("index.html", DIST).href) {
    // Otherwise a change of fragment alone would load nothing.
    await this.page.goto("about:blank");
    await this.page.goto(address);
    await this.view.evaluate((view: any) => view.ready);
  }

  async reload() {
    await this.page.reload();
    await this.view.evaluate((view: any) => view.ready);
  }

  load(source: object) {
    return this.view.evaluate((view: any, given) => view.load(given), source);
  }

  seek(step: number) {
    return this.view.evaluate((view: any, given) => view.seek(given), step);
  }

  state() {
    return this.view.evaluate((view: any) => view.state);
  }

  async expectState(expected: Record<string, unknown>) {
    await expect.poll(() => this.state()).toMatchObject(expected);
  }

  /** The address, once it has caught up with what is on screen. */
  async address(): Promise<string> {
    const link = () => this.view.evaluate((view: any) => view.toLink());
    await expect.poll(async () => (await link()) === this.page.url()).toBe(true);
    return this.page.url();
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Opens a menu and picks the item whose name begins with `name`. */
  async choose(menu: string, name: string) {
    await this.page.locator(`#${menu}-menu-button`).click();
    await this.page.locator(`#${menu}-menu`).getByText(name, { exact: true }).click();
  }

  /** Opens an example from the gallery, by way of the Map menu. */
  async fromGallery(name: string) {
    await this.page.locator("#map-menu-button").click();
    await this.page.getByText("All examples").click();
    await this.page.locator("dialog.learn").getByText(name, { exact: true }).click();
    await expect(this.page.locator("dialog.learn")).toBeHidden();
  }

  async myMaps() {
    await this.page.locator("#map-menu-button").click();
    await this.page.getByText("All my maps").click();
    await expect(this.page.locator("dialog.maps li").first()).toBeVisible();
  }

  async expectMap(title: string) {
    await expect(this.page.locator("#map-menu-button span")).toHaveText(title);
  }

  /** The saved maps, the last edited first, read from the browser's storage itself. */
  stored(): Promise<{ id: string; title: string; step: number; scene: any }[]> {
    return this.page.evaluate(async () => {
      const answer = (request: IDBRequest) =>
        new Promise<any>((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await answer(indexedDB.open("wayfront"));
      const store = database.transaction("page").objectStore("page");
      const [maps, texts] = await Promise.all(
        ["map", "scene"].map((kind) =>
          answer(store.getAll(IDBKeyRange.bound(`${kind}:`, `${kind};`))),
        ),
      );
      database.close();
      return maps
        .map((map: any, index: number) => ({ ...map, scene: JSON.parse(texts[index]) }))
        .toSorted((a: any, b: any) => b.editedAt - a.editedAt);
    });
  }

  /** Fills in number fields of the Map menu, and presses one of its buttons. */
  async submit(fields: Record<string, number>, button: string) {
    await this.page.locator("#map-menu-button").click();
    const form = this.page.locator("form", { has: this.button(button) });
    for (const [label, value] of Object.entries(fields))
      await form.getByLabel(label, { exact: true }).fill(String(value));
    await this.button(button).click();
  }

  rect(cell: Point) {
    return this.view.evaluate((view: any, given) => view.cellRect(given).toJSON(), cell);
  }

  async at(cell: Point): Promise<Point> {
    const { x, y, width } = await this.rect(cell);
    return [x + width / 2, y + width / 2];
  }

  async example(id: string) {
    await this.view.evaluate((view: any, given) => {
      view.setAttribute("example", given);
      return view.seek(0);
    }, id);
  }

  tab(name: string) {
    return this.page.getByRole("tab", { name }).click();
  }

  /** The middle of a graph's node. */
  async node(name: string): Promise<Point> {
    const rect = () =>
      this.view.evaluate((view: any, given) => view.nodeRect(given)?.toJSON(), name);
    await expect.poll(rect).toBeDefined();
    const { x, y, width, height } = await rect();
    return [x + width / 2, y + height / 2];
  }

  /** All that is written on the canvas that was drawn last. */
  writing(): Promise<string[]> {
    return this.page.evaluate(() => Reflect.get(window, "texts").map(({ text }: any) => text));
  }

  /** The share of a canvas's pixels that are near a colour. */
  share(colour: number[], pane = 0): Promise<number> {
    return this.page
      .locator("canvas")
      .nth(pane)
      .evaluate((canvas: HTMLCanvasElement, wanted) => {
        const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
        let count = 0;
        for (let at = 0; at < data.length; at += 4)
          count += Number(
            wanted.every((value, channel) => Math.abs(data[at + channel] - value) < 14),
          );
        return (4 * count) / data.length;
      }, colour);
  }

  async hover(cell: Point) {
    await this.page.mouse.move(...(await this.at(cell)));
  }

  /** One mouse event to each cell, however far apart they are. */
  async drag(first: Point, ...rest: Point[]) {
    await this.hover(first);
    await this.page.mouse.down();
    for (const cell of rest) await this.hover(cell);
    await this.page.mouse.up();
  }

  async openFile(file: string | { name: string; buffer: Buffer }) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.choose("map", "Open…");
    await (await chooser).setFiles(typeof file === "string" ? file : { ...file, mimeType: "" });
  }

  /** Drops files, given by name, on the map. */
  async drop(files: Record<string, string | Uint8Array>) {
    const listed = Object.entries(files).map(([name, content]) => [
      name,
      Buffer.from(content).toString("base64"),
    ]);
    const dataTransfer = await this.page.evaluateHandle((all) => {
      const dragged = new DataTransfer();
      for (const [name, base64] of all)
        dragged.items.add(
          new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name),
        );
      return dragged;
    }, listed);
    await this.page.locator("canvas").first().dispatchEvent("drop", { dataTransfer });
  }

  paste(text: string) {
    return this.page.evaluate((given) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", given);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  /** Opens what the preview of a file shows. */
  async accept() {
    await this.button("Open").click();
    await expect(this.preview).toBeHidden();
  }

  /** The scene file that Save gives. */
  async saved() {
    const download = this.page.waitForEvent("download");
    await this.press("Control+s");
    return JSON.parse(readFileSync(await (await download).path(), "utf8"));
  }

  async rows(): Promise<string[]> {
    return (await this.saved()).grid.rows;
  }

  /** What is written on a cell, in reading order. */
  texts(cell: Point): Promise<string[]> {
    return this.view.evaluate((view: any, given) => {
      const [box, canvas] = [view.cellRect(given), view.shadowRoot.querySelector("canvas")];
      const origin = canvas.getBoundingClientRect();
      const isInside = ({ x, y }: any) =>
        x + origin.x > box.left &&
        x + origin.x < box.right &&
        y + origin.y > box.top &&
        y + origin.y < box.bottom;
      return Reflect.get(window, "texts")
        .filter(isInside)
        .toSorted((a: any, b: any) => a.y - b.y || a.x - b.x)
        .map(({ text }: any) => text);
    }, cell);
  }

  /** The colour at a place in a cell, by default one that no number or mark covers. */
  pixel(cell: Point, place: Point = [0.89, 0.7]): Promise<[number, number, number]> {
    return this.view.evaluate(
      (view: any, [given, [across, down]]) => {
        const [box, canvas] = [view.cellRect(given), view.shadowRoot.querySelector("canvas")];
        const origin = canvas.getBoundingClientRect();
        const x = ((box.x + across * box.width - origin.x) * canvas.width) / origin.width;
        const y = ((box.y + down * box.width - origin.y) * canvas.height) / origin.height;
        const [red, green, blue] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
        return [red, green, blue];
      },
      [cell, place] as const,
    );
  }

  /** The light theme's picture: # wall, o open (amber), x closed (blue), * path (green). */
  async picture(width: number, height: number): Promise<string[]> {
    const symbol = async (cell: Point) => {
      const [red, green, blue] = await this.pixel(cell);
      if (red + green + blue < 250) return "#";
      if (red + green + blue === 765) return ".";
      return red > green ? "o" : green > blue ? "*" : "x";
    };
    const row = async (y: number) =>
      (await Promise.all(Array.from({ length: width }, (_, x) => symbol([x, y])))).join("");
    return Promise.all(Array.from({ length: height }, (_, y) => row(y)));
  }

  async expectPicture(rows: string[]) {
    await expect.poll(() => this.picture(rows[0].length, rows.length)).toEqual(rows);
  }
}

/** `blank` has loaded nothing yet. Any error in the page fails the test. */
export const test = base.extend<{ blank: App; app: App }>({
  blank: [
    async ({ page }, use) => {
      const errors: string[] = [];
      page.on("pageerror", (error) => errors.push(error.message));
      await page.addInitScript(spy);
      await use(new App(page));
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  app: async ({ blank }, use) => {
    await blank.open();
    await use(blank);
  },
});
