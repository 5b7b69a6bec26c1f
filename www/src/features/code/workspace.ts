/** A student's files, saved in the browser as they are typed. Each has a key of its own, so two tabs lose nothing. */

import { StoredText } from "../../base/stored-text";
import { ENDINGS, KINDS, type Kind, type Language, isKind, skeleton } from "./languages";
import type { SourceFile } from "./worker/messages";

const FILE_KEY = "wayfront-code:";
/** In characters. Berkeley's and aima-python's largest files have under 100,000. */
export const MAX_FILE = 500_000;
/** How many deleted or replaced files can be brought back. */
const MOST_EARLIER = 20;
const DEFINES_SEARCH =
  /^(?:def|(?:export )?function) \w*(?:search|[bd]fs|ucs|a_?star|dijkstra|greedy)/im;
const DEFINES_HEURISTIC = /^(?:def|(?:export )?function) \w*heuristic/im;

interface Choices {
  language: Language;
  kind: Kind;
  /** By language, for searches and for heuristics: the file that runs, where that is not named after the kind. */
  mains: Record<string, string | undefined>;
  functionName: string;
}

function storedNames(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(FILE_KEY));
    return keys.map((key) => key.slice(FILE_KEY.length));
  } catch {
    return [];
  }
}

export function languageOf(name: string): Language | undefined {
  if (/\.py$/i.test(name)) return "python";
  return /\.m?js$/i.test(name) ? "javascript" : undefined;
}

export class Workspace {
  readonly #stored = new StoredText("wayfront-code");
  readonly #earlier = new StoredText("wayfront-code-earlier");
  readonly #files = new Map<string, StoredText>();
  #choices: Choices = { language: "python", kind: "astar", mains: {}, functionName: "" };
  #shown: string | undefined;

  constructor() {
    const saved: Partial<Choices> = JSON.parse(this.#stored.text || "{}");
    if (isKind(saved.kind)) this.#choices = { ...this.#choices, ...saved };
  }

  get choices(): Readonly<Choices> {
    return this.#choices;
  }

  get isSaved(): boolean {
    return [...this.#files.values()].every((file) => file.isSaved);
  }

  /** The name of the file that runs. */
  get main(): string {
    const { language, kind, mains } = this.#choices;
    const own = mains[this.#role];
    return own !== undefined && this.has(own) ? own : kind + ENDINGS[language];
  }

  /** The files that were deleted or replaced, with the latest first. */
  get earlier(): SourceFile[] {
    return JSON.parse(this.#earlier.text || "[]");
  }

  get #role(): string {
    const { language, kind } = this.#choices;
    return kind === "heuristic" ? `${language} heuristic` : language;
  }

  /** The name of the file in the editor. */
  get shown(): string {
    return this.names.find((name) => name === this.#shown) ?? this.main;
  }

  set shown(name: string) {
    this.#shown = name;
  }

  /** Those of the language, with the main file first. */
  get names(): string[] {
    const all = new Set([this.main, ...[...storedNames(), ...this.#files.keys()].toSorted()]);
    const isListed = (name: string): boolean =>
      name === this.main || (this.has(name) && languageOf(name) === this.#choices.language);
    return [...all].filter(isListed);
  }

  /** The files that the main one can use. The programs for the other searches are none of its business. */
  get helpers(): SourceFile[] {
    const isPython = this.#choices.language === "python";
    const isHelper = (name: string): boolean =>
      name !== this.main &&
      (isPython || !/^(export )?function (search|heuristic)\b/m.test(this.text(name)));
    return this.names.filter(isHelper).map((name) => ({ name, text: this.text(name) }));
  }

  choose(changed: Partial<Choices>): void {
    this.#choices = { ...this.#choices, ...changed };
    this.#stored.text = JSON.stringify(this.#choices);
    this.#shown = undefined;
  }

  /** A file that is named after a search then runs as that search. */
  makeMain(name: string): void {
    const { language, mains } = this.#choices;
    const kind = Object.keys(KINDS).find((id) => id + ENDINGS[language] === name);
    if (isKind(kind)) this.choose({ kind });
    this.choose({ mains: { ...mains, [this.#role]: kind ? undefined : name } });
  }

  has(name: string): boolean {
    return this.#file(name).text !== "";
  }

  /** A file that is not saved yet holds a skeleton. */
  text(name: string): string {
    const { language, kind } = this.#choices;
    return this.has(name) ? JSON.parse(this.#file(name).text) : skeleton(language, kind);
  }

  write(name: string, text: string): void {
    this.#file(name).text = JSON.stringify(text);
  }

  /** It can be brought back from the `earlier` files. */
  remove(name: string): void {
    const text = this.text(name);
    const others = this.earlier.filter((file) => file.name !== name || file.text !== text);
    this.#earlier.text = JSON.stringify([{ name, text }, ...others].slice(0, MOST_EARLIER));
    this.#file(name).text = "";
  }

  /** Adds files, and returns the names of those that they replace. */
  add(files: SourceFile[]): string[] {
    const replaced = files.filter(({ name, text }) => this.has(name) && this.text(name) !== text);
    for (const { name } of replaced) this.remove(name);
    for (const { name, text } of files) this.write(name, text);
    const pattern = this.#choices.kind === "heuristic" ? DEFINES_HEURISTIC : DEFINES_SEARCH;
    const programs = files.filter(({ text }) => pattern.test(text));
    const main = programs.find(({ name }) => name.startsWith("search.")) ?? programs[0];
    const language = languageOf((main ?? files[0])?.name ?? "");
    if (language) this.choose({ language });
    // A helper that is opened later must not take the place of the program that uses it.
    const isHelper =
      main &&
      new RegExp(`(import|from|/)\\s*${main.name.replace(/\W.*/, "")}\\b`).test(
        this.text(this.main),
      );
    if (main && !isHelper) this.makeMain(main.name);
    else this.#shown = files[0]?.name;
    return replaced.map(({ name }) => name);
  }

  #file(name: string): StoredText {
    const file = this.#files.get(name) ?? new StoredText(FILE_KEY + name);
    this.#files.set(name, file);
    return file;
  }
}
