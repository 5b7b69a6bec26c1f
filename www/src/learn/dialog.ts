/** The Learn dialog: lessons, examples, practice and homework. */

import { nothing, render } from "lit";
import type { Workbench } from "../model/workbench";
import { tabbed } from "../panels/desk";
import { mountDialog } from "../panels/dialog";
import { examplesTab } from "./gallery";
import { homeworkTab } from "./homework-tab";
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

const learnings = new WeakMap<Workbench, Learning>();

function create(root: HTMLElement, bench: Workbench): Learning {
  const dialog = mountDialog(root, css, "learn", "Learn");
  const body = dialog.appendChild(document.createElement("div"));
  dialog.setAttribute("closedby", "any");
  const learning: Learning = new Learning(bench, dialog, () =>
    render(
      dialog.open ? tabbed(learning, "Learn", NAMES, TABS[learning.tab](learning)) : nothing,
      body,
    ),
  );
  dialog.addEventListener("close", () => learning.change(() => learning.stop()));
  return learning;
}

export async function showLearn(root: HTMLElement, bench: Workbench): Promise<void> {
  const learning = learnings.get(bench) ?? create(root, bench);
  learnings.set(bench, learning);
  learning.syllabus = await bench.engine.callFull((api) => api.syllabus());
  learning.dialog.showModal();
  learning.redraw();
  learning.dialog.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
}
