import inter from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?subset";
import { fromBase64 } from "../../base/bytes";
import css from "./index.css?inline";

export const styles = new CSSStyleSheet();
styles.replaceSync(css);

let font: Promise<unknown> | undefined;

/** A shadow root cannot declare a font, so it goes on the document, under a name of our own. */
export function loadFont(): Promise<unknown> {
  font ??= new FontFace("Wayfront Inter", fromBase64(inter), { weight: "400 760" }).load().then(
    (face) => document.fonts.add(face),
    // A host that forbids the font gets the system's.
    () => {},
  );
  return font;
}
