/** The Learn dialog: lessons, examples, practice and homework. */

import { nothing, render } from "lit";
import type { AppState } from "../../state/app-state";
import { tabbed } from "../../ui/panels/tabbed-dialog";
import { mountDialog } from "../../ui/panels/dialog";
import { examplesTab } from "./gallery";
import { homeworkTab } from "./homework/tab";
import css from "./learn.css?inline";
import { Learning } from "./learning";
import { lessonsTab } from "./lessons-tab";
import { practiceTab } from "./practice-tab";

const TABS = {
  lessons: lessonsTab,
  examples: examplesTab,
  practice: practiceTab,
  homework: homeworkTab,
};
const NAMES = [
  ["lessons", "Lessons"],
  ["examples", "Examples"],
  ["practice", "Practice"],
  ["homework", "Homework"],
] as const;

const learnings = new WeakMap<AppState, Learning>();

function create(root: HTMLElement, app: AppState): Learning {
  const dialog = mountDialog(root, css, "learn", "Learn");
  const body = dialog.appendChild(document.createElement("div"));
  dialog.setAttribute("closedby", "any");
  // A view in someone else's page has only the gallery, through its Map menu.
  const names = NAMES.filter(([id]) => app.options.isFull || id === "examples");
  const learning: Learning = new Learning(app, dialog, () =>
    render(
      dialog.open ? tabbed(learning, "Learn", names, TABS[learning.tab](learning)) : nothing,
      body,
    ),
  );
  dialog.addEventListener("close", () => learning.change(() => learning.stop()));
  // Another tab may change the lessons in the maker.
  if (app.options.isFull) addEventListener("storage", learning.redraw);
  return learning;
}

export async function showLearn(
  root: HTMLElement,
  app: AppState,
  tab?: Learning["tab"],
): Promise<Learning> {
  const learning = learnings.get(app) ?? create(root, app);
  learnings.set(app, learning);
  learning.tab = tab ?? learning.tab;
  learning.followCourse();
  learning.syllabus = await app.engine.callFull((api) => api.syllabus());
  await learning.maker.refresh();
  learning.isMakerFirst = learning.maker.drafts.file.lesson.length > 0;
  learning.dialog.showModal();
  learning.redraw();
  learning.dialog.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
  return learning;
}

/** Leaves the lesson that is playing, and opens its file in the lesson maker. */
export async function editLesson(app: AppState, file: string): Promise<void> {
  const { root } = app;
  app.mode.guide?.leave();
  const learning = await showLearn(root, app, "lessons");
  await learning.maker.load(file);
  learning.change(() => (learning.isMakerFirst = true));
}
