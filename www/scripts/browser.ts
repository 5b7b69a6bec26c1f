/** Finds a Chromium for the tests, and installs one if there is none. */

import { existsSync } from "node:fs";
import { type LaunchOptions, chromium } from "@playwright/test";
import which from "which";
import { announce, output, run, succeeds } from "./run";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Chromium without its windows and services, in which a test takes half the work. */
const SHELLS = ["chromium-headless-shell", "chrome-headless-shell"];

/** Ubuntu's `chromium-browser` may be only a note to install a snap, so each must prove itself. */
function onPath(names: string[]): string | undefined {
  const works = (path: string | null): path is string =>
    path !== null && output(path, "--version") !== undefined;
  return names.map((name) => which.sync(name, { nothrow: true })).find(works);
}

function playwrightsOwn(): string | undefined {
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}

function findBrowser(): string | undefined {
  return onPath(NAMES) ?? playwrightsOwn();
}

export function installBrowser(): void {
  if (findBrowser()) return;
  announce("Installing a browser");
  const isRoot = process.getuid?.() === 0;
  if (succeeds("playwright", "install", "chromium", ...(isRoot ? ["--with-deps"] : []))) return;
  if (!isRoot) {
    console.error("Playwright could not download its browser. Install Chromium, then try again.");
    process.exit(1);
  }
  announce("Playwright could not download its browser, so installing Debian's");
  run("apt-get", "update");
  run(
    "apt-get",
    "install",
    "--yes",
    "--no-install-recommends",
    "chromium",
    "chromium-headless-shell",
  );
}

export function launchOptions(): LaunchOptions {
  // A machine with no graphics card draws the worlds in software, which Chromium does only if told to.
  return { executablePath: findBrowser(), args: ["--enable-unsafe-swiftshader"] };
}

/** The headless shell, where there is one. Given no path, Playwright takes its own. */
export function quickLaunchOptions(): LaunchOptions {
  const executablePath = onPath(SHELLS) ?? onPath(NAMES);
  return { ...launchOptions(), executablePath };
}
