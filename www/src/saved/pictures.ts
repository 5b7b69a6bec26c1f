/** The pictures of saved maps. Each is drawn when a list first shows it, and then stored. */

import { Previewer } from "../map/preview";
import type { Workbench } from "../model/workbench";
import { type SavedMap, amendMap, readMap } from "./map-store";
import type { MyMaps } from "./my-maps";

const SIZE = { width: 480, height: 300 };

/** Draws those that are missing or out of date, for as long as they are wanted. */
export async function drawPictures(
  bench: Workbench,
  maps: MyMaps,
  listed: SavedMap[],
  isWanted: () => boolean,
  drawn?: () => void,
): Promise<void> {
  const { root } = bench.library;
  if (!root) return;
  const stamp = ({ version }: SavedMap): string => `${version} ${root.classList.contains("dark")}`;
  const previewer = new Previewer(bench);
  const draw = async (id: string): Promise<void> => {
    const stored = await readMap(id);
    if (!stored) return;
    const url = await previewer.picture(stored.text, SIZE);
    await amendMap(id, { picture: { url, of: stamp(stored.map) } });
    await maps.refresh();
    drawn?.();
  };
  for (const map of listed) {
    // A map that cannot be drawn keeps its plain picture, and says why when it is opened.
    if (isWanted() && map.picture?.of !== stamp(map)) await draw(map.id).catch(() => {});
  }
  previewer.stop();
}
