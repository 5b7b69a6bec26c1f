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

/** How many links each module must show step for step, read as a name, and hand over. */
const CHECKED = {
  wasm: { shown: 101, named: 2, handedOver: 0 },
  small: { shown: 27, named: 2, handedOver: 74 },
};

const CITY = readFileSync(join(ROOT, "crates/scene/maps/helsinki.plan"));

/** What the small core must hand over to the full one, by the scene that a link holds. */
function needsFullCore(scene: any): boolean {
  const BASIC = /^(bfs|dfs|greedy|dijkstra|astar|weighted-astar)$/;
  const isFurther = !BASIC.test(scene.algorithm ?? "astar") || scene.estimate === "formula";
  // On Romania, natural order is name order, so these two courses only change the words.
  const hasOwnRules =
    scene.course && (scene.goals || !/^(clrs|decision-maths)$/.test(scene.course));
  const isOwnMap = Boolean(
    scene.roads ?? scene.streets ?? scene.world ?? scene.robot ?? scene.puzzle ?? scene.visit,
  );
  const isSigned = scene.graph?.edges.some((edge: any[]) => edge[2] < 0);
  return isOwnMap || isFurther || hasOwnRules || isSigned || scene.goals?.length === 0;
}

for (const module of ["wasm", "small"] as const) {
  test(`every released link shows what it showed, in generated/${module}`, async () => {
    const [core, full] = [await loadCore(module), await loadCore()];
    for (const each of new Set([core, full])) each.supplyCity?.(CITY);
    const { examples } = core.catalogue();
    const checked = { shown: 0, named: 0, handedOver: 0 };
    for (const { link, view, scene, state, taken } of RELEASED) {
      const open = () => {
        const session = new core.Session(new core.Link(link).scene()!);
        session.prepare(wordsAt(0));
        return session;
      };
      // The small core has only the words of some groups of examples.
      const isUnknown = examples.some(
        ({ id, group }: any) =>
          /distances|further/.test(group) &&
          Buffer.from(link.split(".")[1], "base64url").includes(
            `\0${String.fromCodePoint(id.length)}${id}`,
          ),
      );
      if (module === "small" && (needsFullCore(scene) || isUnknown)) {
        expect(open, link).toThrow(expect.objectContaining({ name: "MissingCore" }));
        checked.handedOver++;
        continue;
      }
      const read = new core.Link(link);
      expect(read.view(), link).toEqual(view);
      if (typeof scene === "string") {
        expect(read.file() ?? read.lesson()).toBe(scene);
        checked.named++;
        continue;
      }
      const session = open();
      const expected = new full.Session(full.Scene.open(JSON.stringify(scene)));
      // The wording of an example may improve. The Rust test holds a user's own words to the letter.
      const wordless = (text: string) => ({ ...JSON.parse(text), title: "", note: "" });
      expect(wordless(session.save()), link).toEqual(wordless(expected.save()));
      session.work(Infinity);
      const reportAt = (step: number) => session.frame(wordsAt(step)).report();
      expect(reportAt(view.step).state, link).toMatchObject(state);
      for (const [index, node] of taken.entries()) {
        const { current, puzzle } = reportAt(state.step - taken.length + 1 + index);
        expect(puzzle?.name ?? current, link).toBe(node);
      }
      checked.shown++;
      for (const each of [session, expected]) each.free();
    }
    expect(checked).toEqual(CHECKED[module]);
  });
}
