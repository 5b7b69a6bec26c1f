// Generated from `crates/view/src/samples.rs`, by its test.

/** The values of a sample. Closed nodes run by rising cost from `closed`, or after `backward`, which is open from the goal. */
export const Sample = {
  unseen: 0,
  open: 1,
  path: 2,
  reopened: 3,
  closed: 4,
  backward: 208,
} as const;
