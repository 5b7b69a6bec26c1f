/** Scenes, as programs write them. */

/** A cell's column and row, from the top left. */
export type Cell = [x: number, y: number];

/** A place in a world. */
export type Voxel = [x: number, y: number, z: number];

/** A cell of a grid, a voxel, the name or the number of a node, or on real streets a longitude and a latitude. */
export type Place = Cell | Voxel | string | number;

/** A scene file as an object, or the text of any file that Wayfront reads. */
export type SceneSource = object | string;
