/** The npm tarball, installed outside the checkout. */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT } from "../scripts/run";
import { test } from "./app";

const PROGRAM = `
import { type Solution, open } from "wayfront";
import type { WayfrontElement } from "wayfront/element";
import RevealWayfront from "wayfront/reveal";

const map = await open({ wayfront: 1, grid: { rows: ["....", ".@5.", "...."], moves: 4 } });
const solution: Solution = map.solve({ start: [0, 0], goal: [3, 2], algorithm: "astar" });
const refusal = await open("{").then(String, (error: Error) => error.message);
export const stepOf = (view: WayfrontElement): number => view.state.step;
// @ts-expect-error: a cell has two numbers.
export const wrong = () => map.solve({ start: [0] });
console.log(JSON.stringify({ ...solution, refusal, plugin: RevealWayfront().id }));
`;

/** What programs pass must still be accepted, and what they get must still be what they expect. */
const COMPATIBLE = `
import type * as Library from "wayfront";
import type * as Element from "wayfront/element";
import type * as Plugin from "wayfront/reveal";
import type * as Messages from "./node_modules/wayfront/dist/types/messages.js";
import type * as OldElement from "./released/element.js";
import type * as OldLibrary from "./released/library.js";
import type * as OldMessages from "./released/messages.js";
import type * as OldPlugin from "./released/plugin.js";

type Fits<Wanted, Given extends Wanted> = Given;
// An optional key that is gone would pass for assignable, so the keys are compared too.
type Keeps<Old, New> = keyof Old extends keyof New ? true : false;
// The parameters of a method are compared loosely, and those of a function strictly.
type Strict<T> = { [Key in keyof T]: T[Key] extends (...given: infer Given) => infer Answer ? (...given: Given) => Answer : T[Key] };
type Own<T> = Strict<Omit<T, keyof HTMLElement>>;

export type Checks = [
  Fits<typeof OldLibrary.open, typeof Library.open>,
  Fits<Strict<OldLibrary.OpenMap>, Strict<Library.OpenMap>>,
  Fits<Library.Question, OldLibrary.Question>,
  Fits<Library.Reading, OldLibrary.Reading>,
  Fits<Library.Format, OldLibrary.Format>,
  Fits<[Library.Cell, Library.Voxel, Library.Place, Library.SceneSource], [OldLibrary.Cell, OldLibrary.Voxel, OldLibrary.Place, OldLibrary.SceneSource]>,
  Fits<OldLibrary.Solution, Library.Solution>,
  Fits<true, Keeps<OldLibrary.Question, Library.Question>>,
  Fits<true, Keeps<OldLibrary.Reading, Library.Reading>>,
  Fits<true, Keeps<OldLibrary.Solution, Library.Solution>>,
  Fits<Own<OldElement.WayfrontElement>, Own<Element.WayfrontElement>>,
  Fits<Own<OldElement.WayfrontElement>, Own<HTMLElementTagNameMap["wayfront-view"]>>,
  Fits<[OldElement.SearchState, OldElement.Stop], [Element.SearchState, Element.Stop]>,
  Fits<CustomEvent<OldElement.SearchState>, GlobalEventHandlersEventMap["wayfront-step"]>,
  Fits<Strict<OldPlugin.Plugin>, Strict<ReturnType<typeof Plugin.default>>>,
  Fits<Plugin.Deck, OldPlugin.Deck>,
  Fits<Messages.Order, OldMessages.Order>,
  Fits<OldMessages.Notice, Messages.Notice>,
];
`;

test("the tarball gives a library with the released types, and a command that serves the site", async ({
  blank: app,
}) => {
  const folder = mkdtempSync(join(tmpdir(), "wayfront-"));
  const run = (program: string, ...parameters: string[]) =>
    execFileSync(program, parameters, { cwd: folder, encoding: "utf8" });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(join(folder, "main.ts"), PROGRAM);
  writeFileSync(join(folder, "compatible.ts"), COMPATIBLE);
  cpSync(join(ROOT, "www/tests/released-types"), join(folder, "released"), { recursive: true });
  // Other tests are reading dist, so it must not be built again.
  const tarball = run("npm", "pack", "--silent", "--ignore-scripts", ROOT).trim();
  run("npm", "install", "--offline", "--no-audit", `./${tarball}`);
  run(
    join(ROOT, "node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "main.ts",
    "compatible.ts",
  );
  expect(JSON.parse(run("node", "main.js"))).toMatchObject({
    status: "found",
    cost: 5,
    refusal: expect.stringContaining("line 1"),
    plugin: "wayfront",
  });

  const server = spawn(join(folder, "node_modules/.bin/wayfront-serve"), [
    "--port",
    "0",
    "--no-open",
  ]);
  try {
    await app.open(/http\S+/.exec(String(await once(server.stdout, "data")))![0]);
    await app.example("romania");
    await app.seek(Infinity);
    await app.expectState({ cost: 418 });
  } finally {
    server.kill();
    rmSync(folder, { recursive: true });
  }
});
