/** All but the two lesser cores, for which a page that has the full one has no use. */
export const CHUNK_NAMES = [
  "core",
  "full-core",
  "menus",
  "share",
  "office",
  "import",
  "city",
  "help",
  "learn",
  "maps",
  "solid",
  "experiment",
  "code",
] as const;
