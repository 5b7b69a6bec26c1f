/** Runs the student's program, and puts what it did on the map. */

import type { ProgramGrade } from "../../../generated/judge";
import { describe } from "../../base/files";
import { FIRST_VIEW } from "../../engine/types";
import type { AppState } from "../../state/app-state";
import type { MapDocument } from "../../state/map-document";
import { forPage } from "../../ui/panels/tabbed-dialog";
import { type LitLine, doubtfulLine } from "./editor";
import { type Progress, Runner, obstacle } from "./runner";
import type { SourceFile } from "./worker/messages";
import type { Workspace } from "./workspace";

/** The parts of a scene file's `run` that the page reads. */
interface Run {
  expanded: string;
  lines?: number[];
  fault?: { step: number };
}

export interface Result {
  grade: ProgramGrade;
  /** The file that ran, as it was then. */
  main: SourceFile;
  /** The run that it put on the map, as the scene's first search has it. */
  run: string | undefined;
  /** The line of each expansion. */
  lines: number[];
}

function linesOf(run: string | undefined): number[] {
  const { expanded = "", lines = [] }: Partial<Run> = JSON.parse(run ?? "{}");
  return expanded.match(/\S+/g)?.map((_, at) => lines[at] ?? lines.at(-1) ?? 0) ?? [];
}

export class Debugger {
  result: Result | undefined;
  /** Why there is no result, or what else the user must know. */
  notice: { text: string; isError?: boolean; undo?: () => void } | undefined;
  job: (Progress & { isTest: boolean; stop: () => void }) | undefined;
  readonly #runner = new Runner();
  /** The map of the last failure that was opened. */
  #example: MapDocument | undefined;

  constructor(
    private readonly app: AppState,
    private readonly workspace: Workspace,
    /** `isShown` says that the map now has something to look at. */
    private readonly changed: (isShown?: boolean) => void,
  ) {}

  /** The step on show, if the map shows the run of the last result. */
  get step(): number | undefined {
    const { scene, frames } = this.app;
    const isShown = this.result?.run && this.result.run === scene.settings.searches[0]?.run;
    return isShown ? frames.latest?.report.position.step : undefined;
  }

  /** Once the file has changed, its lines are no longer those of the run. */
  get litLine(): LitLine | undefined {
    const { result, step, workspace } = this;
    const finding = result?.grade.finding;
    if (!result || !finding || workspace.text(result.main.name) !== result.main.text)
      return undefined;
    const isAtFault = finding.kind !== null && (!result.run || step === finding.step);
    const isAtEnd = !result.run || step === result.lines.length + 1;
    const line = isAtEnd ? finding.line : result.lines[(step ?? 0) - 1];
    return line ? { line, isWrong: isAtFault } : undefined;
  }

  get isCompared(): boolean {
    return this.app.searches.isComparing;
  }

  /** Puts our own search of the same kind beside the run, or takes it away. */
  toggleComparison(): void {
    const [own] = this.app.scene.settings.searches;
    if (!own) return;
    const ours = this.isCompared ? [] : [{ ...own, run: undefined }];
    this.app.editor.configure({ searches: [own, ...ours] });
  }

  tell(notice: Debugger["notice"]): void {
    this.notice = notice;
    this.changed();
  }

  /** On the map that is open or, as a test, on the judge's own graphs. */
  async run(isTest: boolean): Promise<void> {
    this.job?.stop();
    const controller = new AbortController();
    const job = (this.job = { isTest, isLoading: false, done: 0, stop: () => controller.abort() });
    [this.result, this.notice] = [undefined, undefined];
    this.changed();
    let result: Result | undefined;
    try {
      result = await this.#judge(isTest, controller.signal, (progress) => {
        Object.assign(job, progress);
        this.changed();
      });
    } catch (error) {
      const isError = !controller.signal.aborted;
      if (this.job === job)
        this.notice = { text: isError ? forPage(describe(error)) : "Stopped.", isError };
    }
    if (this.job !== job) return;
    [this.job, this.result] = [undefined, result];
    this.changed(result?.run !== undefined);
  }

  async #judge(
    isTest: boolean,
    signal: AbortSignal,
    report: (progress: Progress) => void,
  ): Promise<Result> {
    const { app, workspace } = this;
    const { language, kind, functionName } = workspace.choices;
    const reason = obstacle(language);
    if (reason) throw new Error(reason);
    const main = { name: workspace.main, text: workspace.text(workspace.main) };
    const doubt = language === "javascript" ? doubtfulLine(main.text) : undefined;
    const program = { main, helpers: workspace.helpers, kind, functionName, doubtfulLine: doubt };
    app.timeline.pause();
    await app.graphEditor.settled;
    // A run needs the full core, which this call makes sure of.
    await app.engine.callFull((api) => api.algorithmId("astar"));
    const [{ document }, { map, settings }] = [app.editor, app.scene];
    const searches = settings.searches.slice(0, 1).map((own) => ({ ...own, run: undefined }));
    const scene = await app.engine.write({ map, settings: { ...settings, searches } });
    const grade = await this.#runner.run(language, { program, scene, isTest }, signal, report);
    const isStill = app.editor.document === document && !app.mode.guide;
    const run = isStill ? await this.#show(grade, isTest || kind === "heuristic") : undefined;
    return { grade, main, run, lines: linesOf(run) };
  }

  /** Returns the run, if one is now on the map. */
  async #show({ finding }: ProgramGrade, isAnotherMap: boolean): Promise<string | undefined> {
    if (!finding) return undefined;
    const { app } = this;
    const { algorithm, run }: { algorithm: string; run?: Run } = JSON.parse(finding.scene);
    // Such a fault is in the text of the program, and no map helps to find it.
    if (finding.kind === "error" && !run?.expanded) return undefined;
    if (isAnotherMap) {
      const opened = await app.engine.callFull((api) => api.read(finding.scene));
      const { editor } = app;
      // It takes the place of the last one, so that Undo still leads to the user's own map.
      if (editor.document === this.#example && editor.isUndoLeaving) editor.undo();
      app.opener.adopt({ ...opened, view: { ...FIRST_VIEW, step: finding.step } });
      this.#example = editor.document;
    } else {
      const [own, ...rivals] = app.scene.settings.searches;
      const first = { algorithm, estimate: own?.estimate ?? null, run: JSON.stringify(run) };
      app.editor.configure({ searches: [first, ...rivals] });
      app.timeline.jump(finding.step);
      await app.frames.reach(finding.step);
      if (finding.step === 0) app.timeline.play();
    }
    return app.scene.settings.searches[0]?.run;
  }
}
