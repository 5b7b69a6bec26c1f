/** The pictures of saved maps. Each is drawn when a list first shows it, and then stored. */

import { Previewer } from "../../render/preview";
import type { AppState } from "../../state/app-state";
import { type SavedMap, amendMap, readMap } from "../../state/saved/map-store";
import type { MyMaps } from "../../state/saved/my-maps";

const SIZE = { width: 480, height: 300 };

/** Draws those that are missing or out of date, for as long as they are wanted. */
export async function drawPictures(
  app: AppState,
  maps: MyMaps,
  listed: SavedMap[],
  isWanted: () => boolean,
  drawn?: () => void,
): Promise<void> {
  const { root } = app;
  const stamp = ({ version }: SavedMap): string => `${version} ${root.classList.contains("dark")}`;
  const previewer = new Previewer(app);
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
