/** What the full worker does for lessons, predictions and exercises. */

import type {
  Checked,
  Exercise,
  Mark,
  NumberMark,
  Question,
  TableMark,
  TypedRow,
} from "../../../generated/practice";
import type { ExamTable } from "../../../generated/types";
import * as core from "../../../generated/wasm/core";
import type { Opened } from "../types";
import { current, unpack } from "./api";

export const practice = {
  syllabus: core.syllabus,
  lesson: core.lesson,
  lessonScenes: core.lessonScenes,
  packLesson: core.packLesson,
  obstacles: core.obstacles,
  variant: (exercise: Exercise, seed: string): Opened => unpack(core.variant(exercise, seed)),
  rules: (): [string, string][] => current().rules(),
  question: (step: number): Question | null => current().question(step),
  mark: (step: number, node: number): Mark => current().mark(step, node),
  markNumbers: (step: number, typed: [g: string, f: string][]): NumberMark[] =>
    current().markNumbers(step, typed),
  tableQuestion: (wantsBoxes: boolean): ExamTable[] => current().tableQuestion(wantsBoxes),
  markTable: (wantsBoxes: boolean, rows: TypedRow[]): TableMark =>
    current().markTable(wantsBoxes, rows),
  check: (answer: string): Checked => current().check(answer),
};
