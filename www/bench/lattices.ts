/** A square lattice of any side, written in each format that is imported. */

import { deflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { seeded } from "./figures";

/** A file, and a question whose answer is known. */
export interface Sample {
  name: string;
  bytes: Uint8Array;
  start: string;
  goal: string;
  cost: number;
}

/** Junctions are a thousandth of a degree apart: so many metres north, and ten-millionths. */
const [BLOCK_METRES, BLOCK] = [111.195_083_7, 10_000];
const EDGE_COST = 7;

function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** A row at a time, since one string could not hold it all. */
function joined(
  side: number,
  head: string,
  foot: string,
  ...sections: ((x: number, y: number) => string)[]
): Buffer {
  const rows = sections.flatMap((cell) =>
    range(side).map((y) =>
      Buffer.from(
        range(side)
          .map((x) => cell(x, y))
          .join(""),
      ),
    ),
  );
  return Buffer.concat([Buffer.from(head), ...rows, Buffer.from(foot)]);
}

function graph(
  name: string,
  head: (side: number) => string,
  edge: (from: number, to: number) => string,
  foot = "",
) {
  return (side: number): Sample => {
    const edges = (x: number, y: number): string => {
      const node = 1 + y * side + x;
      return (
        (x + 1 < side ? edge(node, node + 1) : "") + (y + 1 < side ? edge(node, node + side) : "")
      );
    };
    return {
      name,
      bytes: joined(side, head(side), foot, edges),
      start: "1",
      goal: String(side ** 2),
      cost: 2 * (side - 1) * EDGE_COST,
    };
  };
}

function streets(name: string, side: number, bytes: Uint8Array): Sample {
  return {
    name,
    bytes,
    start: "13,52",
    goal: `13,${52 + (side - 1) / 1000}`,
    cost: (side - 1) * BLOCK_METRES,
  };
}

function osmXml(side: number): Sample {
  const node = (x: number, y: number): string =>
    `<node id="${1 + y * side + x}" lat="${(52 + y / 1000).toFixed(7)}" lon="${(13 + x / 1000).toFixed(7)}"/>\n`;
  const way = (x: number, y: number): string => {
    const from = 1 + y * side + x;
    const to = [x + 1 < side && from + 1, y + 1 < side && from + side].filter(Boolean);
    return to
      .map(
        (end) =>
          `<way id="${from}"><nd ref="${from}"/><nd ref="${end}"/><tag k="highway" v="residential"/><tag k="name" v="Street ${y}"/></way>\n`,
      )
      .join("");
  };
  return streets("a.osm", side, joined(side, "<osm>\n", "</osm>", node, way));
}

function geoJson(side: number): Sample {
  const at = (x: number, y: number): string =>
    `[${(13 + x / 1000).toFixed(3)},${(52 + y / 1000).toFixed(3)}]`;
  const corner = (x: number, y: number): string =>
    `${x + y > 0 ? "," : ""}{"type":"Feature","properties":{"name":"Street ${y}"},"geometry":{"type":"LineString","coordinates":[${at(x + 1, y)},${at(x, y)},${at(x, y + 1)}]}}\n`;
  return streets(
    "a.geojson",
    side,
    joined(side, '{"type":"FeatureCollection","features":[', "]}", corner),
  );
}

function varints(values: number[]): Buffer {
  const bytes: number[] = [];
  for (let value of values) {
    for (; value >= 128; value = Math.floor(value / 128)) bytes.push((value % 128) + 128);
    bytes.push(value);
  }
  return Buffer.from(bytes);
}

function field(number: number, ...content: Uint8Array[]): Buffer {
  const length = content.reduce((sum, part) => sum + part.length, 0);
  return Buffer.concat([varints([8 * number + 2, length]), ...content]);
}

function differences(number: number, values: number[]): Buffer {
  const steps = values.map((value, index) => value - (values[index - 1] ?? 0));
  return field(number, varints(steps.map((step) => (step < 0 ? -2 * step - 1 : 2 * step))));
}

function blob(kind: string, ...content: Buffer[]): Buffer {
  const raw = Buffer.concat(content);
  const data = Buffer.concat([varints([16, raw.length]), field(3, deflateSync(raw))]);
  const header = Buffer.concat([field(1, Buffer.from(kind)), varints([24, data.length])]);
  return Buffer.concat([Buffer.from([0, 0, 0, header.length]), header, data]);
}

/** As in a real city, most of the file is buildings: four to a block. */
function osmPbf(side: number): Sample {
  const EACH = 19;
  const below = seeded();
  const chance = (): number => below(BLOCK);
  const id = (x: number, y: number, part = 0): number => 5e9 + (y * side + x) * EACH + part;
  const texts = (y: number): Buffer =>
    field(
      1,
      ...["", "highway", "residential", "name", `Street ${y}`, "building", "yes"].map((text) =>
        field(1, Buffer.from(text)),
      ),
    );
  const nodes = (y: number): Buffer => {
    // A junction, the bends to its east and north, and the buildings' corners.
    const offsets = (): number[][] => [
      [0, 0],
      [BLOCK / 2, chance() >> 3],
      [0, BLOCK / 2],
      ...range(EACH - 3).map(() => [chance(), chance()]),
    ];
    const places = range(side).flatMap((x) =>
      offsets().map(([east = 0, north = 0]) => [13e7 + x * BLOCK + east, 52e7 + y * BLOCK + north]),
    );
    const axis = (index: number): number[] => places.map((place) => place[index] ?? 0);
    const dense = field(
      2,
      differences(
        1,
        places.map((_, index) => id(0, y, index)),
      ),
      differences(8, axis(1)),
      differences(9, axis(0)),
    );
    return blob("OSMData", texts(y), field(2, dense));
  };
  const way = (keys: number[], ids: number[]): Buffer =>
    field(
      3,
      varints([8, ids[0] ?? 0]),
      field(2, varints(keys)),
      field(3, varints(keys.map((key) => key + 1))),
      differences(8, ids),
    );
  const ways = (y: number): Buffer => {
    const block = (x: number): Buffer[] => [
      ...(x + 1 < side ? [way([1, 3], [id(x, y), id(x, y, 1), id(x + 1, y)])] : []),
      ...(y + 1 < side ? [way([1], [id(x, y), id(x, y, 2), id(x, y + 1)])] : []),
      ...range(4).map((building) =>
        way(
          [5],
          [0, 1, 2, 3, 0].map((corner) => id(x, y, 3 + 4 * building + corner)),
        ),
      ),
    ];
    return blob("OSMData", texts(y), field(2, ...range(side).flatMap(block)));
  };
  const header = blob(
    "OSMHeader",
    field(4, Buffer.from("OsmSchema-V0.6")),
    field(4, Buffer.from("DenseNodes")),
  );
  return streets(
    "a.osm.pbf",
    side,
    Buffer.concat([header, ...range(side).map(nodes), ...range(side).map(ways)]),
  );
}

/** Pillars, between which the top row is free. */
function grid(
  name: string,
  write: (side: number, isWall: (x: number, y: number) => boolean) => Uint8Array,
) {
  return (side: number): Sample => ({
    name,
    bytes: write(side, (x, y) => x % 2 === 1 && y % 2 === 1),
    start: "0,0",
    goal: `${side - 1},0`,
    cost: side - 1,
  });
}

function picture(side: number, isWall: (x: number, y: number) => boolean): Uint8Array {
  const [pixels, image] = [4, new PNG({ width: 4 * side, height: 4 * side })];
  for (let at = 0; at < image.width ** 2; at++) {
    const isDark = isWall(
      Math.floor((at % image.width) / pixels),
      Math.floor(at / image.width / pixels),
    );
    image.data.writeUInt32BE(isDark ? 0xff : 0xff_ff_ff_ff, 4 * at);
  }
  return PNG.sync.write(image);
}

export const LATTICES: Record<string, (side: number) => Sample> = {
  "OSM PBF": osmPbf,
  "OSM XML": osmXml,
  GeoJSON: geoJson,
  CSV: graph(
    "a.csv",
    () => "from,to,cost\n",
    (from, to) => `${from},${to},${EDGE_COST}\n`,
  ),
  DOT: graph(
    "a.dot",
    () => "graph {\n",
    (from, to) => `${from} -- ${to} [label=${EDGE_COST}]\n`,
    "}",
  ),
  GraphML: graph(
    "a.graphml",
    () => '<graphml><key id="w" for="edge" attr.name="weight"/><graph>\n',
    (from, to) =>
      `<edge source="${from}" target="${to}"><data key="w">${EDGE_COST}</data></edge>\n`,
    "</graph></graphml>",
  ),
  DIMACS: graph(
    "a.gr",
    (side) => `p sp ${side ** 2} ${4 * side * (side - 1)}\n`,
    (from, to) => `a ${from} ${to} ${EDGE_COST}\na ${to} ${from} ${EDGE_COST}\n`,
  ),
  Drawing: grid("a.txt", (side, isWall) =>
    joined(side, "", "", (x, y) => (isWall(x, y) ? "#" : ".") + (x + 1 < side ? "" : "\n")),
  ),
  PNG: grid("a.png", picture),
};
