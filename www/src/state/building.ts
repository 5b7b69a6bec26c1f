/** Maps that a larger core builds: generated grids and roads, and streets for another traveller. */

import type { RoadRecipe } from "../../generated/types";
import type { AppState } from "./app-state";
import { goalsOf } from "./ends";
import { openDefault } from "./opening";

type State = Pick<AppState, "editor" | "engine" | "messages" | "opener" | "scene" | "timeline">;

/** Changes who travels real streets, or what they cost. */
export async function travel(app: State, profile?: string, measure?: string): Promise<void> {
  const { editor, engine, timeline } = app;
  const { map } = editor.scene;
  const { scene, notes } = await engine.callFull((api) => api.travelled(profile, measure));
  if (editor.scene.map !== map) return;
  timeline.pause();
  editor.replace({ ...scene, settings: editor.examples.asked(scene.settings) }, "refit");
  app.messages.tellNotes(notes);
}

export async function generateGrid(
  app: State,
  id: string,
  width: number,
  height: number,
  seed: number,
): Promise<void> {
  const generated = await app.engine.callFull((api) => api.generate(id, width, height, seed));
  app.opener.create(app.opener.carryOver(generated));
  app.opener.seed = (seed + 1) % 2 ** 32;
}

/** With only the costs changed, the places are the same, so the ends stay too. */
export async function generateRoads(app: State, roads: RoadRecipe): Promise<void> {
  const { map, settings } = app.scene;
  const isAlike = map.recipe?.nodes === roads.nodes && map.recipe.seed === roads.seed;
  const ends = isAlike ? { start: settings.start, goals: goalsOf(settings) } : {};
  const title = `Roads, seed ${roads.seed}`;
  const text = JSON.stringify({ wayfront: 1, roads, title, ...ends });
  const generated = await app.engine.callFull((api) => api.open(text));
  app.opener.create(app.opener.carryOver(generated));
}

/** Gives up the road map that is being built, for the scene before it. */
export async function cancelBuilding(app: State & Pick<AppState, "workers">): Promise<void> {
  const { workers, editor, engine } = app;
  const [{ map }, isFirst] = [editor.scene, workers.isFirstBuilding];
  workers.stop();
  if (!isFirst) return editor.configure({ searches: editor.scene.settings.searches.slice(0, 1) });
  while (editor.canUndo && editor.scene.map === map) editor.undo();
  if (editor.scene.map !== map) return;
  // With no scene to go back to, the new worker must not be handed this one.
  const { scene } = engine;
  engine.scene = () => undefined;
  app.opener.adopt(await openDefault(engine).finally(() => (engine.scene = scene)));
}
