// The types of the first release. Never change them: see `docs/compatibility.md`.

export type Cell = [x: number, y: number];
export type Voxel = [x: number, y: number, z: number];
export type Place = Cell | Voxel | string | number;
export type SceneSource = object | string;
