/** The worker that also reads plain files, generates grids, edits graphs and exports. */

import { expose } from "comlink";
import type { TextFormat, TextOptions } from "../../../generated/export";
import type { GraphEdit, GraphText } from "../../../generated/types";
import * as core from "../../../generated/wasm/core";
import type { Opened } from "../types";
import { api, current, unpack } from "./api";
import { homework } from "./homework";
import { practice } from "./practice";
import { puzzles } from "./puzzles";

const full = {
  ...api,
  ...practice,
  ...homework,
  ...puzzles,
  needsImporter: (name: string, head: string, bytes: number): boolean =>
    core.needsImporter(name, head, bytes),
  isOwnFile: (name: string, head: string): boolean => core.isOwnFile(name, head),
  supplyCity: (plan: Uint8Array): void => core.supplyCity(plan),
  travelled: (profile?: string, measure?: string): Opened =>
    unpack(current().travelled(profile, measure)),
  open: (text: string): Opened => unpack(core.Scene.open(text)),
  generate: (id: string, width: number, height: number, seed: number): Opened =>
    unpack(core.Scene.generate(id, width, height, seed)),
  edited: (change: GraphEdit): Opened => unpack(current().edited(change)),
  graphText: (): GraphText | null => current().graphText(),
  /** A worker that exports does nothing else, and is then stopped. */
  exported: (sceneFile: string, format: TextFormat, options: TextOptions): string =>
    new core.OpenScene(sceneFile).exported({}, format, options),
  lessonSections: core.lessonSections,
  lessonBeamer: (file: string, options: TextOptions): [text: string, warnings: string[]] =>
    core.lessonBeamer(file, options),
  figureRules: (): string => current().figureRules(),
};

export type FullApi = typeof full;

expose(full);
