/** The editor, with CodeMirror. */

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { languageOf } from "./workspace";

/** A line, counted from 1, and whether it is where the program goes wrong. */
export interface LitLine {
  line: number;
  isWrong: boolean;
}

const light = StateEffect.define<LitLine | undefined>();
const litLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, changes, state: { doc } }) {
    const effect = effects.find((each) => each.is(light));
    if (!effect) return old.map(changes);
    const lit: LitLine | undefined = effect.value;
    if (!lit || lit.line > doc.lines) return Decoration.none;
    const mark = Decoration.line({ class: lit.isWrong ? "lit-line wrong" : "lit-line" });
    return Decoration.set(mark.range(doc.line(lit.line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A wrapped line goes on further in than it began, so that Python's blocks can still be seen. */
const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const marks = Array.from({ length: doc.lines }, (_, index) => {
    const { text, from } = doc.line(index + 1);
    const style = `--hang: ${2 + text.search(/[^ ]|$/)}ch`;
    return Decoration.line({ attributes: { style } }).range(from);
  });
  return Decoration.set(marks);
});

/** The first line of a JavaScript program that cannot be parsed. */
export function doubtfulLine(text: string): number | undefined {
  const cursor = javascriptLanguage.parser.parse(text).cursor();
  while (cursor.next()) {
    if (cursor.type.isError) return text.slice(0, cursor.from).split("\n").length;
  }
  return undefined;
}

export interface EditorListener {
  typed(name: string, text: string): void;
  run(): void;
}

export class CodeEditor {
  readonly #view: EditorView;
  /** Each file keeps its cursor and its Undo while another is on show. */
  readonly #states = new Map<string, EditorState>();
  #name = "";
  #lit = "";

  constructor(
    root: ShadowRoot | Document,
    private readonly listener: EditorListener,
  ) {
    this.#view = new EditorView({ root });
    // The page's own keys, and its reading of pasted maps, must leave typing alone.
    for (const type of ["keydown", "paste"])
      this.element.addEventListener(type, (event) => event.stopPropagation());
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  /** The text may also differ because another tab has changed it. */
  show(name: string, text: string): void {
    const view = this.#view;
    if (name !== this.#name) {
      this.#states.set(this.#name, view.state);
      view.setState(this.#states.get(name) ?? this.#stateOf(name, text));
      [this.#name, this.#lit] = [name, "?"];
    }
    if (view.state.doc.toString() !== text)
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        userEvent: "stored",
      });
  }

  light(lit: LitLine | undefined): void {
    const { doc } = this.#view.state;
    if (this.#lit === (this.#lit = JSON.stringify(lit) ?? "")) return;
    const place = lit && lit.line <= doc.lines ? [doc.line(lit.line).from] : [];
    const scrolls = place.map((from) => EditorView.scrollIntoView(from, { yMargin: 40 }));
    this.#view.dispatch({ effects: [light.of(lit), ...scrolls] });
  }

  goTo(line: number): void {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
    this.focus();
  }

  focus(): void {
    this.#view.focus();
  }

  #stateOf(name: string, doc: string): EditorState {
    const isPython = languageOf(name) === "python";
    const run = (): boolean => {
      this.listener.run();
      return true;
    };
    const extensions = [
      isPython ? pythonLanguage : javascriptLanguage,
      indentUnit.of(/^\t/m.test(doc) ? "\t" : isPython ? "    " : "  "),
      [
        EditorView.lineWrapping,
        hangingIndent,
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        litLine,
      ],
      syntaxHighlighting(classHighlighter),
      // The code is saved already, and the browser would offer to save the whole page.
      keymap.of([{ key: "Mod-s", run: () => true }]),
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({
        "aria-label": `${name}. To leave the editor, press Escape and then Tab.`,
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((each) => each.isUserEvent("stored")))
          this.listener.typed(name, state.doc.toString());
      }),
    ];
    return EditorState.create({ doc, extensions });
  }
}
