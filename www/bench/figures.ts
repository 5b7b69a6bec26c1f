/** Arithmetic and printing that the benchmarks share. */

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export function geometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

/** A missed goal is reported and is no failure, since timing varies. A wrong answer is one. */
export function verdict(figure: string, goal: string, isMet: boolean): void {
  console.log(`${figure} (goal: ${goal}; ${isMet ? "met" : "MISSED"})`);
}

/** `ratio` is the time with recording over that without. */
export function recordingCost(ratio: number): void {
  verdict(`Recording is ${rounded(100 * (ratio - 1))}% slower`, "at most 25%", ratio <= 1.25);
}

export function checkCost(who: string, found: number | null | undefined, expected: number): void {
  if (!(Math.abs((found ?? Number.NaN) - expected) <= 0.0051)) {
    throw new Error(`${who} found ${found}, and the right cost is ${expected}`);
  }
}

export function roadMap(nodes: number, costs: string = "length"): string {
  return JSON.stringify({ wayfront: 1, roads: { nodes, links: 5, seed: 1, costs } });
}

/** An empty square to be crossed from corner to corner, which Dijkstra does by flooding it. */
export function emptySquare(side: number, algorithm: string, isSealed: boolean): string {
  const rows = Array.from({ length: side }, () => ".".repeat(side));
  if (isSealed) rows.splice(-2, 2, `${".".repeat(side - 2)}@@`, `${".".repeat(side - 2)}@.`);
  return JSON.stringify({
    wayfront: 1,
    grid: { rows },
    start: [0, 0],
    goal: [side - 1, side - 1],
    algorithm,
  });
}

export function timed<T>(action: () => T): [result: T, milliseconds: number] {
  const start = performance.now();
  return [action(), performance.now() - start];
}

/** Park and Miller's generator. Each call gives a whole number below `limit`. */
export function seeded(): (limit?: number) => number {
  let state = 1;
  return (limit = Infinity) => (state = (state * 48_271) % 2_147_483_647) % limit;
}
