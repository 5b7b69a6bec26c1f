/** Lessons, practice and homework. */

export { showLearn } from "../learn/dialog";
export { openLesson } from "../learn/lesson";
export { practise } from "../learn/practice";
