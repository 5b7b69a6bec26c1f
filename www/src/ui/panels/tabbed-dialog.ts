/** A dialog with tabs, whose actions take a while and report at its foot. */

import { type TemplateResult, html, nothing } from "lit";
import { X } from "lucide";
import { type Engine, withEngine } from "../../engine/engine";
import { describe } from "../../base/files";
import type { AppState } from "../../state/app-state";
import { withoutFlags } from "../../state/reading";
import { Site } from "../../state/site";
import { iconButton } from "./widgets";

/** A message of the core, with no flags and with a capital, unless it begins with a file's name. */
export function forPage(text: string): string {
  return withoutFlags(text).replace(/^\p{Ll}(?=\p{Ll}* )/u, (first) => first.toUpperCase());
}

export interface Job {
  signal: AbortSignal;
  /** Says how far it is. */
  tell: (text: string) => void;
  /** Lends a worker, which ends with the job. */
  withWorker: <T>(use: (engine: Engine) => Promise<T>) => Promise<T>;
}

export class TabbedDialog {
  /** How the last action went. */
  outcome: { text: string; isError?: boolean } | undefined;
  /** The action that is under way. */
  job: AbortController | undefined;
  readonly site: Site;

  constructor(
    readonly app: AppState,
    /** Offscreen pictures take their colours from inside this. */
    readonly dialog: HTMLDialogElement,
    readonly redraw: () => void,
  ) {
    this.site = new Site(app.options);
  }

  /** Makes a change, and shows it. */
  change(apply: () => void): void {
    apply();
    this.outcome = undefined;
    this.redraw();
  }

  tell(text: string): void {
    this.outcome = { text };
    this.redraw();
  }

  attempt(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      const text = forPage(describe(error));
      this.outcome = { text, isError: true };
      this.redraw();
    });
  }

  /** Closes the dialog once `work` has begun something behind it. */
  leaveFor(work: Promise<unknown>): void {
    this.attempt(work.then(() => this.dialog.close()));
  }

  /** Runs a long job. Undefined if it is cancelled, after which nothing that it says is shown. */
  async run<T>(doing: string, work: (job: Job) => Promise<T>): Promise<T | undefined> {
    this.stop();
    const controller = (this.job = new AbortController());
    const { signal } = controller;
    const tell = (text: string): void => {
      if (!signal.aborted) this.tell(text);
    };
    const withWorker: Job["withWorker"] = (use) =>
      withEngine((engine) => {
        signal.addEventListener("abort", () => engine.stop());
        return use(engine);
      });
    tell(doing);
    try {
      const result = await work({ signal, tell, withWorker });
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (!signal.aborted) throw error;
      return undefined;
    } finally {
      if (this.job === controller) this.change(() => (this.job = undefined));
    }
  }

  stop(): void {
    this.job?.abort();
    this.job = undefined;
  }
}

export function tabbed<Id extends string>(
  desk: TabbedDialog & { tab: Id },
  title: string,
  names: readonly (readonly [Id, string])[],
  content: unknown,
): TemplateResult {
  const { tab, dialog } = desk;
  const button = ([id, name]: readonly [Id, string]): TemplateResult =>
    html`<button
      role="tab"
      aria-selected=${id === tab}
      @click=${() => desk.change(() => (desk.tab = id))}
    >
      ${name}
    </button>`;
  return html`<div class="top">
      <h2>${title}</h2>
      <div class="tabs" role="tablist">${names.map(button)}</div>
      ${iconButton("Close", "", X, () => dialog.close())}
    </div>
    <div role="tabpanel">${content}</div>
    ${outcomeLine(desk)}`;
}

export function outcomeLine(desk: TabbedDialog): TemplateResult {
  const { outcome, job } = desk;
  return html`<div class="outcome ${outcome?.isError ? "error" : ""}">
    <p role="status">${outcome?.text}</p>
    ${job ? html`<button class="plain" @click=${() => desk.change(() => desk.stop())}>Cancel</button>` : nothing}
  </div>`;
}
