/** All but the small core, which is in the first view's own script. */
export const CHUNK_NAMES = [
  "core",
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
