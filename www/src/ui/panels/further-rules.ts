/** The rules of landmarks and of real streets, which only the full core has. */

import type { TemplateResult } from "lit";
import type { Entry, StreetChoices } from "../../../generated/types";
import { landmarksOf } from "../input/landmark-pointer";
import type { AppState } from "../../state/app-state";
import { travel } from "../../state/building";
import { actions } from "./rule-actions";

type State = Pick<
  AppState,
  | "catalogue"
  | "editor"
  | "engine"
  | "frames"
  | "highlight"
  | "messages"
  | "opener"
  | "scene"
  | "timeline"
  | "viewport"
>;

export function landmarkRule(app: State): TemplateResult {
  const put = (change: (nodes: number[]) => number[]) => (): void =>
    app.editor.configure({
      landmarks: change(landmarksOf(app)).slice(0, app.catalogue.maxLandmarks),
    });
  return actions(
    "Landmarks",
    "Drag one by its label. A new one comes at the cursor, or at the start.",
    [
      ["Add", put((nodes) => [...nodes, app.highlight.pointed?.node ?? app.scene.settings.start])],
      ["Remove", put((nodes) => nodes.slice(0, Math.max(1, nodes.length - 1)))],
      ["Spread out", put(() => [])],
    ],
  );
}

export function streetRules(app: State, streets: StreetChoices): TemplateResult[] {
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
        () => id !== chosen && app.messages.attempt(choose(id)),
        id === chosen,
      ]),
    );
  return [
    choices("Traveller", streets.profiles, streets.profile, (id) => travel(app, id)),
    choices("Cost", streets.measures, streets.measure, (id) => travel(app, undefined, id)),
  ];
}
