/** What the full worker does for a lecturer who sets and marks work. */

import type {
  Assignment,
  ColumnChoice,
  CourseSite,
  Exercise,
  MarkingChoices,
} from "../../../generated/practice";
import * as core from "../../../generated/wasm/core";
import type { Opened, Progress } from "../types";
import { unpack } from "./api";

/** The work does not pause, but messages from it still get out. */
function report(done: number): void {
  postMessage({ built: done } satisfies Progress);
}

export const homework = {
  obstacles: core.obstacles,
  variant: (exercise: Exercise, seed: string): Opened => unpack(core.variant(exercise, seed)),
  writeAssignment: core.writeAssignment,
  assignmentOutline: core.assignmentOutline,
  classList: core.classList,
  reviewAnswers: core.reviewAnswers,
  gradeColumns: core.gradeColumns,
  fillGradebook: core.fillGradebook,
  setHomework: (
    assignment: Assignment,
    list: string,
    columns: ColumnChoice[],
    site: string,
    hasCheck: boolean,
  ): ReturnType<typeof core.setHomework> =>
    core.setHomework(assignment, list, columns, site, hasCheck, report),
  bank: (
    assignment: Assignment,
    site: CourseSite,
    count: number,
    address?: string,
  ): ReturnType<typeof core.bank> => core.bank(assignment, site, count, address, report),
  markAnswers: (
    answers: string,
    key: core.MarkingKey,
    choices: MarkingChoices,
  ): ReturnType<typeof core.markAnswers> => core.markAnswers(answers, key, choices, report),
};
