/** What keys do to a form that is not on screen yet. They do what they would do in its fields. */

import type { GraphEdit } from "../../generated/types";

/** The edit that a node's or an edge's form would make. */
export type Form = Extract<GraphEdit, { kind: "setNode" | "setEdge" }>;

export class EarlyKeys {
  /** The field that would have the focus, from 0. */
  field = 0;
  /** Until then its text is selected, and the next key replaces it. */
  hasTyped = false;

  type(form: Form, key: string): void {
    const typed = (text: string): string => {
      const kept = this.hasTyped ? text : "";
      return key === "Backspace" ? kept.slice(0, -1) : kept + key;
    };
    if (key === "Tab") this.field = 1;
    else if (form.kind === "setEdge") form.cost = typed(form.cost);
    else if (this.field > 0) form.h = typed(form.h);
    else form.name = typed(form.name);
    this.hasTyped = key !== "Tab";
  }
}
