/** Scenes, as programs write them. */

/** A cell's column and row, from the top left. */
export type Cell = [x: number, y: number];

/** A cell of a grid, the name or the number of a node, or on real streets a longitude and a latitude. */
export type Place = Cell | string | number;

/** A scene file as an object, or the text of any file that Wayfront reads. */
export type SceneSource = object | string;
