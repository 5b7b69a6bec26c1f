/** Many copies of one shape, drawn with one call for each pass. */

import {
  type BufferGeometry,
  Float32BufferAttribute,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
  Quaternion,
  Vector3,
} from "three";
import type { Rgb } from "../../palette";
import type { Voxel } from "../../../state/world/plane";

/** When it is drawn, and how. */
export type Pass = [order: number, material: MeshBasicMaterialParameters];

const UP = new Vector3(0, 1, 0);
const [matrix, rotation, scale] = [new Matrix4(), new Quaternion(), new Vector3()];

/** three.js has y up, where a world has z. */
export function toScene([x, y, z]: Voxel): Vector3 {
  return new Vector3(x, z, y);
}

/** Each face has a fixed shade, so that colours stay those of the legend and need no lights. */
function shaded(geometry: BufferGeometry): BufferGeometry {
  const normals = geometry.getAttribute("normal");
  const shade = (at: number): number =>
    0.84 + 0.16 * normals.getY(at) - 0.1 * Math.abs(normals.getX(at));
  const shades = Array.from({ length: 3 * normals.count }, (_, at) => shade(Math.floor(at / 3)));
  return geometry.setAttribute("color", new Float32BufferAttribute(shades, 3));
}

export class Batch extends Group {
  readonly #materials: MeshBasicMaterial[];
  #meshes: InstancedMesh[] = [];
  #matrices = new InstancedBufferAttribute(new Float32Array(), 16);
  #colours = new InstancedBufferAttribute(new Float32Array(), 3);
  #count = 0;

  constructor(
    private readonly shape: BufferGeometry,
    private readonly passes: Pass[],
  ) {
    super();
    shaded(shape);
    // All count as transparent, so that they are drawn in the order given.
    this.#materials = passes.map(
      ([, own]) => new MeshBasicMaterial({ vertexColors: true, transparent: true, ...own }),
    );
  }

  /** Replaces all the copies with those that `fill` adds. */
  refill(fill: () => void): void {
    this.#count = 0;
    fill();
    for (const mesh of this.#meshes) mesh.count = this.#count;
    this.#matrices.needsUpdate = this.#colours.needsUpdate = true;
  }

  put(centre: Voxel, [wide, deep, high]: Voxel, colour: Rgb): void {
    this.#add(
      matrix.makeScale(wide, high, deep).setPosition(centre[0], centre[2], centre[1]),
      colour,
    );
  }

  /** Stretches the shape from one place to another. */
  join(from: Vector3, to: Vector3, width: number, colour: Rgb): void {
    const along = to.clone().sub(from);
    scale.set(width, along.length(), width);
    this.#add(
      matrix.compose(
        from.clone().lerp(to, 0.5),
        rotation.setFromUnitVectors(UP, along.normalize()),
        scale,
      ),
      colour,
    );
  }

  #add(placing: Matrix4, [red, green, blue]: Rgb): void {
    if (this.#count === this.#colours.count) this.#grow();
    placing.toArray(this.#matrices.array, 16 * this.#count);
    this.#colours.setXYZ(this.#count++, red / 255, green / 255, blue / 255);
  }

  #grow(): void {
    const room = Math.max(64, 2 * this.#count);
    const grown = ({ array, itemSize }: InstancedBufferAttribute): InstancedBufferAttribute =>
      new InstancedBufferAttribute(new Float32Array(room * itemSize), itemSize).set(array);
    [this.#matrices, this.#colours] = [grown(this.#matrices), grown(this.#colours)];
    for (const mesh of this.#meshes) mesh.dispose();
    const shared = {
      instanceMatrix: this.#matrices,
      instanceColor: this.#colours,
      frustumCulled: false,
    };
    this.#meshes = this.passes.map(([renderOrder], index) =>
      Object.assign(new InstancedMesh(this.shape, this.#materials[index], 0), shared, {
        renderOrder,
      }),
    );
    this.clear().add(...this.#meshes);
  }
}
