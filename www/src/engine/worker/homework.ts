/** What the full worker does for assignments. */

import type {
  Assignment,
  ColumnChoice,
  CourseSite,
  MarkingChoices,
} from "../../../generated/practice";
import * as core from "../../../generated/wasm/core";
import type { Progress } from "../types";

/** The work does not pause, but messages from it still get out. */
function report(done: number): void {
  postMessage({ built: done } satisfies Progress);
}

export const homework = {
  isAssignment: core.isAssignment,
  readAssignment: core.readAssignment,
  writeAssignment: core.writeAssignment,
  packAssignment: core.packAssignment,
  assignmentOutline: core.assignmentOutline,
  paper: core.paper,
  unreadable: core.unreadable,
  handIn: core.handIn,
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
