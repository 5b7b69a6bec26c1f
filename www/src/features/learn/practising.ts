/** What every way to practise shares: one search, and its rules in words. */

import { type TemplateResult, html, nothing } from "lit";
import type { Scene } from "../../engine/types";
import { searchName } from "../../state/search-edits";
import type { AppState } from "../../state/app-state";
import { GuidedPanel } from "./guided-panel";

export const PRIVATE =
  "This is for practice, not for exams: the page knows the answers. Nothing that you enter leaves this device.";

export abstract class Practising extends GuidedPanel {
  readonly title: string;
  protected rules: [string, string][] = [];

  /** It is of the first search alone, since another beside it would give the answers away. */
  constructor(app: AppState, scene: Scene) {
    super(app);
    const { map, settings } = scene;
    this.title = settings.title || "Practice";
    const searches = settings.searches.slice(0, 1);
    this.show(settings.searches.length > 1 ? { map, settings: { ...settings, searches } } : scene);
  }

  async begin(step: number): Promise<void> {
    this.app.timeline.jump(step);
    this.rules = await this.app.engine.callFull((api) => api.rules());
  }

  protected get search(): string {
    const weight = this.app.searches.heeds("weight")
      ? `, w = ${this.app.searches.rule("weight") ?? ""}`
      : "";
    return searchName(this.app, 0) + weight;
  }

  protected get ruleList(): TemplateResult {
    const { settings } = this.app.scene;
    const note = this.app.editor.examples.isAuthored(settings) ? settings.note : "";
    return html`${note ? html`<p class="hint">${note}</p>` : nothing}
    ${ruleList(this.rules.map(([name, value]) => [name, `${value}.`]))}`;
  }
}

export function ruleList(rules: [name: string, value: string][]): TemplateResult {
  const rule = ([name, value]: [string, string]): TemplateResult =>
    html`<div>
      <dt>${name}:</dt>
      <dd>${value}</dd>
    </div> `;
  return html`<dl class="rule-list">${rules.map(rule)}</dl>`;
}

/** `typed`, and after it the node that was tapped. A node of a large graph has no name that one could type. */
export function withTapped(app: AppState, typed: string): string | undefined {
  const { story, puzzle } = app.frames.latest?.report ?? {};
  const name = (story && (puzzle?.name ?? story.title[0]?.text))?.replaceAll("\u00a0", " ");
  if (!name || app.scene.map.kind === "network") return undefined;
  app.highlight.point(undefined);
  return [typed.replace(/[\s,]+$/, ""), name].filter(Boolean).join(", ");
}
