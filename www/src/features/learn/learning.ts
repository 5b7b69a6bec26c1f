/** All that the Learn dialog knows. */

import type { Remote } from "comlink";
import type { Exercise, Homework, LessonSummary, Results, Want } from "../../../generated/practice";
import type { FullApi } from "../../engine/worker/full";
import { StoredText } from "../../base/stored-text";
import { LAST_COURSE, rulesOfCourse } from "../../state/courses";
import { ruleValue } from "../../state/rules";
import { TabbedDialog } from "../../ui/panels/tabbed-dialog";
import { Gallery } from "./gallery";
import { LessonMaker } from "./lesson-maker";

/** Next week's homework must not repeat this week's maps. */
export const LAST_SET = new StoredText("wayfront-set");

export class Learning extends TabbedDialog {
  tab: "lessons" | "examples" | "practice" | "homework" = "lessons";
  syllabus: LessonSummary[] = [];
  readonly gallery = new Gallery(this);
  readonly maker = new LessonMaker(this);
  /** A lesson in hand comes first. This holds while the dialog is open, so that nothing jumps. */
  isMakerFirst = false;
  recipe: Omit<Exercise, "wants"> = {
    title: "Exercise",
    shape: "graph",
    algorithm: "astar",
    ties: "low-h",
    steps: 7,
    set: Number(LAST_SET.text || 1),
    rules: [],
    hasDiagonals: false,
  };
  readonly wants = new Set<Want>(["cheaper-way"]);
  seed = "";
  /** The tables as they were pasted or opened. They are never stored. */
  readonly lists = { class: "", answers: "", links: "" };
  /** What the answers are marked against: the links in the list, files made here, or the map on screen. */
  key: "links" | "made" | "earlier" | "scene" = "links";
  /** The links of the files that were being marked when new ones were made. */
  earlierLinks = "";
  /** The files, and all that they were made from. */
  made: { homework: Homework; from: string } | undefined;
  marked: { results: Results; from: string } | undefined;

  /** The rules that the recipe last took from the map on screen. */
  #taken = "[]";

  /** The recipe takes up the lecturer's course, and the rules that they chose on screen. */
  followCourse(): void {
    const { catalogue, scene } = this.app;
    const course = ruleValue(scene.settings, "course") ?? LAST_COURSE.text;
    // What the page itself adds to suit this map has no place in an exercise.
    const given = rulesOfCourse(catalogue, scene, course);
    const isChosen = ([id, value]: [string, string]): boolean =>
      id !== "course" &&
      !(/^(repeats|neighbours)$/.test(id) && ruleValue({ rules: given }, id) === value) &&
      catalogue.rules.some((rule) => rule.id === id && !rule.isForOneMap);
    const rules = [
      ...given.filter(([id]) => id === "course"),
      ...scene.settings.rules.filter(isChosen),
    ];
    if (JSON.stringify(rules) !== this.#taken) this.recipe.rules = rules;
    this.#taken = JSON.stringify(rules);
  }

  get exercise(): Exercise {
    return { ...this.recipe, wants: [...this.wants] };
  }

  /** Runs a long job in a worker of its own. Undefined if it is cancelled. */
  compute<T>(doing: string, ask: (api: Remote<FullApi>) => Promise<T>): Promise<T | undefined> {
    return this.run(doing, ({ withWorker }) => withWorker((engine) => engine.callFull(ask)));
  }
}
