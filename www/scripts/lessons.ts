/** Fills in the built-in lessons at build time, so that one can begin before a core that reads lessons has arrived. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadCore } from "./core";
import { ROOT } from "./run";

const core = await loadCore();
core.supplyCity(readFileSync(join(ROOT, "crates/scene/maps/helsinki.plan")));
const lessons = core.syllabus().map(({ id }) => core.lesson(id));
writeFileSync(
  join(ROOT, "www/generated/lessons.ts"),
  `import type { Lesson } from "./practice";\n\nexport const LESSONS: Lesson[] = ${JSON.stringify(lessons)};\n`,
);
