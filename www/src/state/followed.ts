/** What stays in view of a named graph that is too large for a phone. */

import type { AppState } from "./app-state";
import type { Followed } from "./camera";

/** The pitch at which cards have room for their numbers: those with a word for a name, and those with a letter. */
const READABLE = { words: 72, letters: 48 };

/** This step's node and its neighbours, or the path. Before the first step the whole map is shown, unless a lesson speaks of it. */
export function followed({
  frames,
  kind,
  mode,
  scene,
  searches,
  tools,
}: AppState): Followed | undefined {
  const { sketch, current, position } = frames.latest?.report ?? {};
  if (!sketch || !kind.isDiagram || searches.isComparing || !(position?.step || mode.guide))
    return undefined;
  const [{ nodes, edges }, centre] = [sketch, current ?? scene.settings.start];
  const ends = edges.map(({ from, to }) => [from, to]);
  const near = [centre, ...ends.filter((pair) => pair.includes(centre)).flat()];
  const hasPath = nodes.some(({ isOnPath }) => isOnPath);
  const shown = nodes.filter(({ node, isOnPath }) => (hasPath ? isOnPath : near.includes(node)));
  return (
    shown[0] && {
      places: [nodes[centre] ?? shown[0], ...shown].map(({ at }) => at),
      pitch: nodes.some(({ name }) => name.length > 3) ? READABLE.words : READABLE.letters,
      // An edit changes the search at once, and must not move the map under the finger.
      moment: String(tools.current === "pan" || mode.guide ? [centre, hasPath] : position?.step),
    }
  );
}
