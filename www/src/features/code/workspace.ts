/** A student's files, saved in the browser as they are typed. Each has a key of its own, so two tabs lose nothing. */

import { StoredText } from "../../base/stored-text";
import { ENDINGS, KINDS, type Kind, type Language, isKind, skeleton } from "./languages";
import type { SourceFile } from "./worker/messages";

const FILE_KEY = "wayfront-code:";
/** In characters. Berkeley's and aima-python's largest files have under 100,000. */
export const MAX_FILE = 500_000;
const DEFINES_SEARCH =
  /^(?:def|(?:export )?function) (?:search|heuristic|aStarSearch|breadthFirstSearch|astar_search)\b/m;

interface Choices {
  language: Language;
  kind: Kind;
  /** The name of the file that runs, where that is not the one that is named after the kind. */
  mains: Partial<Record<Language, string>>;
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
    const own = mains[language];
    return own !== undefined && this.has(own) ? own : kind + ENDINGS[language];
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
      name !== this.main && (isPython || !DEFINES_SEARCH.test(this.text(name)));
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
    const others = { ...mains, [language]: kind ? undefined : name };
    this.choose(isKind(kind) ? { kind, mains: others } : { mains: others });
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

  remove(name: string): void {
    this.#file(name).text = "";
  }

  /** Adds files, and returns the names under which older files of the same names are kept. */
  add(files: SourceFile[]): string[] {
    const kept: string[] = [];
    for (const { name, text } of files) {
      if (this.has(name) && this.text(name) !== text) {
        const aside = this.freeName(name.replace(/(?=\.\w+$)/, "_old"));
        this.write(aside, this.text(name));
        kept.push(aside);
      }
      this.write(name, text);
    }
    const main = files.find(({ text }) => DEFINES_SEARCH.test(text));
    const language = languageOf((main ?? files[0])?.name ?? "");
    if (language) this.choose({ language });
    if (main) this.makeMain(main.name);
    else this.#shown = files[0]?.name;
    return kept;
  }

  freeName(wanted: string): string {
    for (let number = 1; ; number++) {
      const name = number === 1 ? wanted : wanted.replace(/(?=\.\w+$)/, String(number));
      if (!this.has(name)) return name;
    }
  }

  #file(name: string): StoredText {
    const file = this.#files.get(name) ?? new StoredText(FILE_KEY + name);
    this.#files.set(name, file);
    return file;
  }
}
