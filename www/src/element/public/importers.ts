/** The importers for the library, which loads this only for a file that needs them. */

import * as importer from "../../../generated/importer/core";
import packed from "../../../generated/importer/core_bg.wasm?gzip";
import { gunzip } from "../../base/bytes";

let started: Promise<unknown> | undefined;

/** The text of a scene file, and the reader's notes. */
export async function convert(
  files: [name: string, bytes: Uint8Array][],
  choices: object,
): Promise<[scene: string, notes: string[]]> {
  await (started ??= gunzip(packed).then((bytes) => importer.default({ module_or_path: bytes })));
  const attempt = new importer.Import(
    files.map(([name]) => name),
    Float64Array.from(files, ([, bytes]) => bytes.length),
    (file, from, to) => files[file]?.[1].subarray(from, to) ?? new Uint8Array(),
    JSON.stringify(choices),
  );
  const [scene, fault, notes] = [attempt.scene(), attempt.fault(), attempt.notes()];
  attempt.free();
  if (scene === undefined) throw new Error(fault);
  return [scene, notes];
}
