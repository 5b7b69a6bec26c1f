/** Finds a Chromium for the tests, and installs one if there is none. */

import { existsSync } from "node:fs";
import { type LaunchOptions, chromium } from "@playwright/test";
import which from "which";
import { announce, output, run, succeeds } from "./run";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Ubuntu's `chromium-browser` may be only a note to install a snap, so each must prove itself. */
function findBrowser(): string | undefined {
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true }));
  const works = (path: string | null): path is string =>
    path !== null && output(path, "--version") !== undefined;
  const own = chromium.executablePath();
  return onPath.find(works) ?? (existsSync(own) ? own : undefined);
}

export function installBrowser(): void {
  if (findBrowser()) return;
  announce("Installing a browser");
  const isRoot = process.getuid?.() === 0;
  if (
    succeeds("playwright", "install", "chromium", "--no-shell", ...(isRoot ? ["--with-deps"] : []))
  )
    return;
  if (!isRoot) {
    console.error("Playwright could not download its browser. Install Chromium, then try again.");
    process.exit(1);
  }
  announce("Playwright could not download its browser, so installing Debian's");
  run("apt-get", "update");
  run("apt-get", "install", "--yes", "--no-install-recommends", "chromium");
}

export function launchOptions(): LaunchOptions {
  // A machine with no graphics card draws the worlds in software, which Chromium does only if told to.
  return { executablePath: findBrowser(), args: ["--enable-unsafe-swiftshader"] };
}
