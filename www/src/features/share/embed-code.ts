/** The author's choices for an embedded view, and the HTML that has them. */

import {
  CONTROLS,
  type Control,
  PANELS,
  type PanelName,
  USUAL_CONTROLS,
  USUAL_PANELS,
} from "../../state/options";

export type Attributes = [name: string, value: string][];

export const FRAME = { width: 960, height: 540 };

export function escaped(text: string): string {
  return text.replace(
    /[&"<>]/g,
    (character) => ({ "&": "&amp;", '"': "&quot;", "<": "&lt;" })[character] ?? "&gt;",
  );
}

export class Embedding {
  kind: "iframe" | "element" | "reveal" = "iframe";
  theme: "auto" | "light" | "dark" = "auto";
  readonly controls = new Set<Control>(USUAL_CONTROLS);
  readonly panels = new Set<PanelName>(USUAL_PANELS);
  readonly switches = new Set<"autoplay" | "editable">();

  /** Only what differs from the usual. */
  get attributes(): Attributes {
    const list = <T extends string>(
      name: string,
      chosen: Set<T>,
      all: readonly T[],
      usual: T[],
    ): Attributes => {
      const value = all.filter((each) => chosen.has(each)).join(",");
      return value === usual.join(",") ? [] : [[name, value || "none"]];
    };
    const theme: Attributes = this.theme === "auto" ? [] : [["theme", this.theme]];
    return [
      ...list("controls", this.controls, CONTROLS, USUAL_CONTROLS),
      ...list("panels", this.panels, PANELS, USUAL_PANELS),
      ...theme,
      ...[...this.switches].map((name): Attributes[0] => [name, ""]),
    ];
  }

  code(site: string, fragment: string, title: string): string {
    if (this.kind === "iframe") {
      const query = [["embed", ""], ...this.attributes]
        .map((pair) => pair.filter(Boolean).join("="))
        .join("&");
      return `<iframe src="${escaped(`${site}?${query}#${fragment}`)}" title="${escaped(title || "Wayfront")}" width="${FRAME.width}" height="${FRAME.height}" style="max-width: 100%; border: 0" allow="fullscreen" loading="lazy"></iframe>`;
    }
    const all: Attributes = [...this.attributes, ["site", site], ["link", `#${fragment}`]];
    const attributes = all.map(([name, value]) => (value ? `${name}="${escaped(value)}"` : name));
    const script = (name: string): string =>
      `<script src="${escaped(URL.parse(name, site)?.href ?? name)}"></script>`;
    const view = `<wayfront-view ${attributes.join(" ")}></wayfront-view>`;
    if (this.kind === "element") return `${script("wayfront.js")}\n${view}`;
    return [
      `<section>${view}</section>`,
      "<!-- Put these once after the slides, and add RevealWayfront to the plugins of Reveal.initialize. -->",
      script("wayfront.js"),
      script("wayfront-reveal.js"),
    ].join("\n");
  }
}
