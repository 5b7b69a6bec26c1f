/** The start and the goals of a scene. */

import type { Settings } from "../../generated/types";

/** A number is an index into the goals that follow the first. */
export type End = "start" | "goal" | number;

/** The ends that every map has. */
export const ENDS = ["start", "goal"] as const;

/** Each end with its node, the start first. */
export function endsOf({ start, goal, otherGoals }: Settings): [end: End, node: number][] {
  return [["start", start], ["goal", goal], ...otherGoals.entries()];
}

export function goalsOf({ goal, otherGoals }: Settings): number[] {
  return [goal, ...otherGoals];
}

/** Each goal counts once, and the last one cannot be taken away. */
export function withGoals(settings: Settings, goals: number[]): Settings {
  const [goal = settings.goal, ...otherGoals] = new Set(goals);
  return { ...settings, goal, otherGoals };
}

/** A goal does not move onto another, since a drag across it would swallow that one. */
export function withEnd(settings: Settings, end: End, node: number): Settings {
  if (end === "start") return node === settings.start ? settings : { ...settings, start: node };
  const goals = goalsOf(settings);
  if (goals.includes(node)) return settings;
  return withGoals(settings, goals.with(end === "goal" ? 0 : end + 1, node));
}
