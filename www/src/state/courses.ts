/** The lecturer's course: choosing it, remembering it, and bringing it to a new map. */

import type { Catalogue, Settings } from "../../generated/types";
import { StoredText } from "../base/stored-text";
import type { AnyMap, Scene } from "../engine/types";
import { Examples } from "./examples";
import { changedRules, ruleValue } from "./rules";

export const LAST_COURSE = new StoredText("wayfront-course");

/** Any other map has so many paths to each node that a tree search would not end. */
function courseRules(
  catalogue: Catalogue,
  map: AnyMap,
  id: string | undefined,
): Record<string, string | undefined> {
  const course = catalogue.courses.find((each) => each.id === id);
  const needsSet = course?.isTreeSearch && map.kind !== "diagram";
  return { course: course?.id, ...(needsSet ? { repeats: "expanded" } : {}) };
}

/** The rules of a course, with none changed. Natural order stays where the course has no order. */
export function rulesOfCourse(
  catalogue: Catalogue,
  { map, settings }: Scene,
  id: string | undefined,
): Settings["rules"] {
  const keepsOrder =
    ruleValue(settings, "neighbours") === "natural" &&
    !catalogue.courses.find((each) => each.id === id)?.ordersNeighbours;
  const cleared = catalogue.rules
    .filter((rule) => rule.isOfCourses && !(keepsOrder && rule.id === "neighbours"))
    .map((rule) => [rule.id, undefined]);
  return changedRules(catalogue, settings, {
    ...Object.fromEntries(cleared),
    ...courseRules(catalogue, map, id),
  });
}

/** An example or a new map, under a course. The rules that it has are kept. */
export function underCourse(catalogue: Catalogue, scene: Scene, id: string | undefined): Scene {
  const { map, settings } = scene;
  const given = courseRules(catalogue, map, id);
  if (!given.course || ruleValue(settings, "course")) return scene;
  const rules = changedRules(catalogue, settings, {
    ...given,
    ...Object.fromEntries(settings.rules),
  });
  return { map, settings: new Examples(catalogue.examples).asked({ ...settings, rules }) };
}
