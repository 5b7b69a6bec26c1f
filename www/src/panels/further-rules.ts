/** The rules of landmarks and of real streets, which only the full core has. */

import type { TemplateResult } from "lit";
import type { Entry, StreetChoices } from "../../generated/types";
import { landmarksOf } from "../input/landmark-hand";
import type { Workbench } from "../model/workbench";
import { actions } from "./rule-actions";

export function landmarkRule(bench: Workbench): TemplateResult {
  const put = (change: (nodes: number[]) => number[]) => (): void =>
    bench.editor.configure({
      landmarks: change(landmarksOf(bench)).slice(0, bench.catalogue.maxLandmarks),
    });
  return actions(
    "Landmarks",
    "Drag one by its label. A new one comes at the cursor, or at the start.",
    [
      ["Add", put((nodes) => [...nodes, bench.pointed?.node ?? bench.scene.settings.start])],
      ["Remove", put((nodes) => nodes.slice(0, Math.max(1, nodes.length - 1)))],
      ["Spread out", put(() => [])],
    ],
  );
}

export function streetRules(bench: Workbench, streets: StreetChoices): TemplateResult[] {
  const { library } = bench;
  const choices = (
    title: string,
    all: Entry[],
    chosen: string,
    choose: (id: string) => Promise<void>,
  ): TemplateResult =>
    actions(
      title,
      all.find(({ id }) => id === chosen)?.summary ?? "",
      all.map(({ id, name }) => [
        name,
        () => id !== chosen && bench.attempt(choose(id)),
        id === chosen,
      ]),
    );
  return [
    choices("Traveller", streets.profiles, streets.profile, (id) => library.travel(id)),
    choices("Cost", streets.measures, streets.measure, (id) => library.travel(undefined, id)),
  ];
}
