/** All that the Learn dialog knows. */

import type { Remote } from "comlink";
import type { Exercise, LessonSummary } from "../../../generated/practice";
import type { FullApi } from "../../engine/worker/full";
import { LAST_COURSE, rulesOfCourse } from "../../state/courses";
import { ruleValue } from "../../state/rules";
import { TabbedDialog } from "../../ui/panels/tabbed-dialog";
import { count } from "../../ui/panels/widgets";
import { Derived } from "./derived";
import { Gallery } from "./gallery";
import { HomeworkState, LAST_SET } from "./homework/state";
import { LessonMaker } from "./lesson-maker";
import { type Recipe, USUAL_EXERCISE, withRules } from "./recipe-form";

export class Learning extends TabbedDialog {
  tab: "lessons" | "examples" | "practice" | "homework" = "lessons";
  syllabus: LessonSummary[] = [];
  readonly gallery = new Gallery(this);
  readonly maker = new LessonMaker(this);
  /** A lesson in hand comes first. This holds while the dialog is open, so that nothing jumps. */
  isMakerFirst = false;
  /** That of Practice. */
  exercise: Exercise = { ...USUAL_EXERCISE, set: Number(LAST_SET.text || 1) };
  readonly obstacles = new Derived<Recipe["obstacles"]>(this.redraw);
  seed = "";
  readonly homework = new HomeworkState(this);

  /** The rules that the exercise last took from the map on screen. */
  #taken = "[]";

  /** The exercise takes up the lecturer's course, and the rules that they chose on screen. */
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
    if (JSON.stringify(rules) !== this.#taken)
      this.exercise = withRules(catalogue, this.exercise, rules);
    this.#taken = JSON.stringify(rules);
  }

  /** Runs a long job in a worker of its own, and counts its `total` things. Undefined if it is cancelled. */
  compute<T>(
    doing: string,
    ask: (api: Remote<FullApi>) => Promise<T>,
    total: number = 0,
  ): Promise<T | undefined> {
    return this.run(doing, ({ withWorker, tell }) =>
      withWorker((engine) => {
        engine.onProgress = ({ built }) =>
          tell(`${doing} ${count(Math.round(built * total))} of ${count(total)}`);
        return engine.callFull(ask);
      }),
    );
  }
}
