/** Firefox and WebKit as a system has them. Playwright drives only builds of its own. */

import { spawn } from "node:child_process";
import puppeteer from "puppeteer-core";
import { Builder, Key, Origin } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import which from "which";
import type { Point } from "./app";

export interface Driver {
  goto(address: string): Promise<unknown>;
  /** The value of an expression, once it resolves. */
  evaluate(expression: string): Promise<any>;
  press(key: "ArrowRight" | "End"): Promise<unknown>;
  drag(from: Point, to: Point): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function firefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: which.sync("firefox"),
    defaultViewport: { width: 1200, height: 800 },
  });
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    evaluate: (expression) => page.evaluate(expression),
    press: (key) => page.keyboard.press(key),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to);
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

/** WebKitGTK needs a screen, so it gets a virtual one. */
export async function webKit(): Promise<Driver> {
  const port = await findFreePort();
  const address = `http://127.0.0.1:${port}`;
  const server = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-server.pid!);
  const driver = await waitForServer(address, 60_000)
    .then(() =>
      new Builder().usingServer(address).withCapabilities({ browserName: "MiniBrowser" }).build(),
    )
    .catch((error: unknown) => {
      stop();
      throw error;
    });
  const to = ([x, y]: Point) => ({ x: Math.round(x), y: Math.round(y), origin: Origin.VIEWPORT });
  return {
    goto: (page) => driver.get(page),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    press: (key) =>
      driver.actions().sendKeys({ ArrowRight: Key.ARROW_RIGHT, End: Key.END }[key]).perform(),
    drag: (from, end) => driver.actions().move(to(from)).press().move(to(end)).release().perform(),
    close: () => driver.quit().finally(stop),
  };
}
