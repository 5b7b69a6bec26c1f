/** How a comparison ends: the table, its verdict and the plot. */

import { type TemplateResult, html, nothing } from "lit";
import type { Report } from "../../../generated/types";
import { searchName } from "../../state/search-edits";
import type { AppState } from "../../state/app-state";
import { amongWhat } from "./comparison";
import { count } from "./widgets";
import { pictureChoice } from "./tabs/tree";
import { plot } from "./plot";

type State = Pick<
  AppState,
  | "catalogue"
  | "editor"
  | "frames"
  | "highlight"
  | "messages"
  | "options"
  | "scene"
  | "searches"
  | "tabs"
  | "timeline"
  | "viewport"
>;

const NAMES = new Intl.ListFormat("en-GB");

const EXPLAINED = [
  "How many times a node was removed from the frontier",
  "The search alone, unrecorded, on this device",
  "The sum of the path’s costs",
  "How long the path is, whatever it costs",
  "How much more it costs than the cheapest path from node to node",
];

/** Each search is measured against the one that found the cheapest path with the most steps. */
function verdict(app: State, reports: Report[]): string {
  if (!app.frames.isRecording && reports.some(({ isComplete }) => !isComplete))
    return "Go to the last step to see how each search ends.";
  if (
    reports.length < app.searches.algorithms.length ||
    reports.some(({ comparison }) => !comparison)
  )
    return "";
  if (reports.every(({ comparison }) => comparison?.isBest === null && !comparison.summary))
    return "There is no path, and no search can know that until its frontier is empty.";
  const merit = ({ comparison, recorded }: Report): number =>
    comparison?.summary ? -2 : comparison?.isBest ? recorded : -1;
  const base = reports.reduce((kept, report) => (merit(report) > merit(kept) ? report : kept));
  const clause = (report: Report): string => {
    const { isBest, excess, summary } = report.comparison ?? {};
    const overpays =
      excess === "∞"
        ? "and its path has a cost, though the cheapest is free"
        : `and its path costs ${excess} more than the cheapest`;
    const name = searchName(app, reports.indexOf(report));
    if (summary || isBest === null) return `${name} ${summary ?? "finds no path"}.`;
    // Each sentence has its own numbers, so none can be read as being about the one before.
    const share = Math.round((100 * report.recorded) / base.recorded);
    const hasShare = base.recorded >= 100 && share >= 1 && share < 100;
    const against = hasShare
      ? ` (${share}% of the steps of ${searchName(app, reports.indexOf(base))})`
      : "";
    const cost = isBest ? `and finds the cheapest path${amongWhat(app)}` : overpays;
    return `${name} takes ${count(report.recorded)} step${report.recorded === 1 ? "" : "s"}${against}, ${cost}.`;
  };
  const place = (report: Report): number =>
    report === base ? 0 : report.comparison?.summary ? 2 : 1;
  return reports
    .toSorted((a, b) => place(a) - place(b))
    .map(clause)
    .join(" ");
}

/** On real streets: how long each path is, how long it takes, and where it goes. */
function journeys(app: State, reports: Report[]): string {
  const told = reports.map(({ comparison }) => comparison?.journey);
  const sentence = (journey: string): string => {
    const names = told.flatMap((each, index) => (each === journey ? searchName(app, index) : []));
    if (names.length === app.searches.algorithms.length)
      return `${names.length === 2 ? "Both" : "All"} paths are ${journey}.`;
    return names.length === 1
      ? `The path of ${names[0]} is ${journey}.`
      : `The paths of ${NAMES.format(names)} are ${journey}.`;
  };
  return [...new Set(told)].flatMap((journey) => (journey ? sentence(journey) : [])).join(" ");
}

export function results(app: State): TemplateResult {
  const reports = app.frames.all.map(({ report }) => report);
  const { headings } = app.catalogue;
  const row = (_: unknown, searchIndex: number): TemplateResult => {
    const { cells = headings.map(() => "…"), isBest } = reports[searchIndex]?.comparison ?? {};
    return html`<tr class=${isBest === false ? "worse" : ""}>
      <th scope="row">
        <svg class="line" viewBox="0 0 26 8" aria-hidden="true">
          <path class="lane-${searchIndex}" d="M0 4H26" /></svg
        >${searchName(app, searchIndex)}
      </th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  };
  return html`<div class="workings results">
    <p class="verdict">${verdict(app, reports)}</p>
    ${app.scene.map.streets ? html`<p class="journeys">${journeys(app, reports)}</p>` : nothing}
    <table>
      <thead>
        <tr>
          <th scope="col">At the end</th>
          ${headings.map((heading, index) => html`<th scope="col" title=${EXPLAINED[index] ?? ""}>${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${app.searches.algorithms.map(row)}
      </tbody>
    </table>
    ${plot(reports, app.frames.latest?.report.state.step ?? 0, app.searches.words.frontier.toLowerCase())}
    ${app.tabs.hasTree ? pictureChoice(app) : nothing}
  </div>`;
}
