/** Files of slides, whose libraries are larger than all the rest of the page's scripts. */

import Reveal from "reveal.js";
import css from "reveal.js/reveal.css?inline";
import RevealWayfront from "../element/public/reveal/plugin";

export { powerPoint } from "../features/share/power-point";

/** An exported deck calls this. */
export function startDeck(): void {
  document.head.prepend(Object.assign(document.createElement("style"), { textContent: css }));
  void Reveal.initialize({
    width: 1280,
    height: 720,
    hash: true,
    controls: false,
    transition: "fade",
    plugins: [RevealWayfront],
  });
}
