/** The start and the goals of a scene. */

import type { Settings } from "../../generated/types";

/** A number is an index into the goals that follow the first. */
export type End = "start" | "goal" | number;

/** The ends of a map that has one goal. */
export const ENDS = ["start", "goal"] as const;

/** Each end with its node, the start first. */
export function endsOf(settings: Settings): [end: End, node: number][] {
  const goals = goalsOf(settings).map((node, index): [End, number] => [
    index ? index - 1 : "goal",
    node,
  ]);
  return [["start", settings.start], ...goals];
}

export function goalsOf({ goal, hasGoal, otherGoals }: Settings): number[] {
  return hasGoal ? [goal, ...otherGoals] : [];
}

/** Each goal counts once, and there may be none. */
export function withGoals(settings: Settings, goals: number[]): Settings {
  const [goal = 0, ...otherGoals] = new Set(goals);
  return { ...settings, goal, hasGoal: goals.length > 0, otherGoals };
}

/** A goal does not move onto another, since a drag across it would swallow that one. */
export function withEnd(settings: Settings, end: End, node: number): Settings {
  if (end === "start") return node === settings.start ? settings : { ...settings, start: node };
  const goals = goalsOf(settings);
  if (goals.includes(node)) return settings;
  return withGoals(settings, goals.toSpliced(end === "goal" ? 0 : end + 1, 1, node));
}
