/** Lessons, practice and homework. */

export { editLesson, showLearn } from "../features/learn/dialog";
export { openLesson } from "../features/learn/lesson";
export { practise } from "../features/learn/practice";
