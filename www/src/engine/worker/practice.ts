/** What a student needs of a worker: lessons, predictions and an assignment's paper. */

import type {
  Checked,
  Mark,
  NumberMark,
  Question,
  TableMark,
  TypedRow,
} from "../../../generated/practice";
import type { ExamTable } from "../../../generated/types";
import * as core from "../../../generated/wasm/core";
import { current } from "./api";

export const practice = {
  syllabus: core.syllabus,
  lesson: core.lesson,
  lessonScenes: core.lessonScenes,
  isAssignment: core.isAssignment,
  readAssignment: core.readAssignment,
  packAssignment: core.packAssignment,
  paper: core.paper,
  unreadable: core.unreadable,
  handIn: core.handIn,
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
