/** The steps that the author has marked, and the clicker's way through them. */

import type { Stop } from "../../generated/types";
import type { AppState } from "./app-state";

type State = Pick<
  AppState,
  | "catalogue"
  | "editor"
  | "engine"
  | "frames"
  | "messages"
  | "mode"
  | "scene"
  | "timeline"
  | "viewport"
>;

/** The stop that is on screen, or that a glide is heading for. */
export function stopHere({ scene, timeline }: State): Stop | undefined {
  if (timeline.isPlaying && !timeline.isGliding) return undefined;
  return scene.settings.stops.findLast(
    ({ step }) => Math.min(step, timeline.last) === timeline.destination,
  );
}

export function longestCaption({ scene }: State): string {
  const longer = (kept: string, { caption }: Stop): string =>
    caption.length > kept.length ? caption : kept;
  return scene.settings.stops.reduce(longer, "");
}

/** To the next stop or the one before, and past them to either end. Without stops, one step. */
export async function moveByStop(app: State, by: 1 | -1): Promise<void> {
  const {
    timeline,
    scene,
    mode: { guide },
  } = app;
  if (guide) return guide.move(by);
  if (scene.settings.stops.length === 0) return app.viewport.step(by);
  const steps = [
    0,
    ...scene.settings.stops.map(({ step }) => Math.min(step, timeline.last)),
    timeline.last,
  ];
  const from = timeline.destination;
  const to = by > 0 ? steps.find((step) => step > from) : steps.findLast((step) => step < from);
  if (to === undefined) return;
  await timeline.glide(to);
  if (!timeline.isPlaying) app.viewport.followSearch();
}

/** A warning, if the search has become so short that several stops fall on its last step. */
export function hiddenStops({
  scene,
  timeline: { last },
}: State): [count: number, why: string] | undefined {
  const late = scene.settings.stops.filter(({ step }) => step >= last).length;
  const why = `The search ends at step ${last}, and ${late} stops are at that step or after it. Only the last of them is shown.`;
  return late > 1 ? [late - 1, why] : undefined;
}

/** Marks the step on screen, or takes its mark away if it has no caption. */
export function toggleStop(app: State): void {
  const { timeline, editor, catalogue } = app;
  timeline.pause();
  const [{ stops }, here] = [editor.scene.settings, stopHere(app)];
  if (here?.caption)
    return app.messages.tellNotes([
      "This stop has a caption, so K leaves it. To remove it, open Stops.",
    ]);
  if (here) return editor.annotate({ stops: stops.filter((stop) => stop !== here) });
  if (stops.length >= catalogue.maxStops)
    return app.messages.fail(`A scene has at most ${catalogue.maxStops} stops.`);
  const step = Math.min(timeline.destination, app.frames.latest?.report.recorded ?? 0);
  if (stops.some((stop) => stop.step === step)) return;
  editor.annotate({ stops: [...stops, { step, caption: "" }].toSorted((a, b) => a.step - b.step) });
}

/** What a deck or an export shows: the stops, or else the steps in even strides. */
export async function slidesOf({ frames, timeline, engine }: State): Promise<Stop[]> {
  await frames.reach(Infinity);
  return engine.call((api) => api.slides(timeline.last));
}
