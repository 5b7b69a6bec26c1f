/** `npm run bench`, or `npm run bench -- speed` for one part. */

import { cpus } from "node:os";
import { baseline } from "./baseline";
import { drawing } from "./drawing";
import { frames, seeking } from "./frames";
import { further } from "./further";
import { homework } from "./homework";
import { city, importing } from "./importing";
import { landmarks } from "./landmarks";
import { loading } from "./loading";
import { memory } from "./memory";
import { puzzles } from "./puzzles";
import { roads } from "./roads";
import { scaling } from "./scaling";
import { browser, jumps, recording, speed } from "./speed";
import { tables } from "./tables";
import { threads } from "./threads";
import { worlds } from "./worlds";

const PARTS: Record<string, () => Promise<void>> = {
  browser,
  speed,
  recording,
  jumps,
  further,
  landmarks,
  frames,
  seeking,
  tables,
  memory,
  roads,
  threads,
  drawing,
  scaling,
  importing,
  city,
  worlds,
  puzzles,
  homework,
  loading,
  baseline,
};
const chosen = process.argv.slice(2);

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of chosen.length > 0 ? chosen : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`the parts are ${Object.keys(PARTS).join(", ")}`);
  console.log();
  await part();
}
