/** `npm run bench`, or `npm run bench -- speed` for one part. */

import { cpus } from "node:os";
import { drawing } from "./drawing";
import { frames } from "./frames";
import { city, importing } from "./importing";
import { landmarks } from "./landmarks";
import { memory } from "./memory";
import { roads } from "./roads";
import { scaling } from "./scaling";
import { jumps, speed } from "./speed";

const PARTS: Record<string, () => Promise<void>> = {
  speed,
  jumps,
  landmarks,
  frames,
  memory,
  roads,
  drawing,
  scaling,
  importing,
  city,
};
const chosen = process.argv.slice(2);

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of chosen.length > 0 ? chosen : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`the parts are ${Object.keys(PARTS).join(", ")}`);
  console.log();
  await part();
}
