/** The links of `crates/link/tests/released.jsonl`, in both wasm modules. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { loadCore, wordsAt } from "../scripts/core";
import { ROOT } from "../scripts/run";

const RELEASED = readFileSync(join(ROOT, "crates/link/tests/released.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const CITY = readFileSync(join(ROOT, "crates/scene/maps/helsinki.plan"));

for (const module of ["wasm", "small"] as const) {
  test(`every released link shows what it showed, in generated/${module}`, async () => {
    const [core, full] = [await loadCore(module), await loadCore()];
    for (const each of new Set([core, full])) each.supplyCity?.(CITY);
    for (const { link, view, scene, state, taken } of RELEASED) {
      if (module === "small" && (scene.streets || scene.world)) {
        expect(() => new core.Link(link)).toThrow(/only the full core|not loaded/);
        continue;
      }
      const read = new core.Link(link);
      expect(read.view(), link).toEqual(view);
      if (typeof scene === "string") {
        expect(read.file() ?? read.lesson()).toBe(scene);
        continue;
      }
      if (module === "small" && scene.roads) continue;
      const session = new core.Session(read.scene()!);
      if (session.needsFull()) continue;
      const expected = new full.Session(full.Scene.open(JSON.stringify(scene)));
      expect(session.save(), link).toBe(expected.save());
      session.work(Infinity);
      const reportAt = (step: number) => session.frame(wordsAt(step)).report();
      expect(reportAt(view.step).state, link).toMatchObject(state);
      for (const [index, node] of taken.entries()) {
        const { current } = reportAt(state.step - taken.length + 1 + index);
        expect(current, link).toBe(node);
      }
      for (const each of [session, expected]) each.free();
    }
    expect(RELEASED.length).toBeGreaterThanOrEqual(30);
  });
}
