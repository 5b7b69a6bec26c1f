//! Three variants of DFS and BFS. `path_search` runs them.
//!
//! Depth-limited search and beam search can miss a path that exists. Hill climbing is that of
//! Winston's textbook, which backs up from a dead end, so it always finds one.

use crate::path_search::PathSearch;
use crate::{Algorithm, Conventions, Family, Guarantee, Method, Numbers, Setting};

pub(super) const DEPTH_LIMITED: Algorithm = Algorithm {
    id: "depth-limited",
    name: "Depth-limited search",
    summary: "DFS that goes no deeper than a limit. It misses a goal that is further away.",
    family: Family::Basic,
    numbers: Numbers::Arrival,
    guarantee: Guarantee::AnyPath,
    needs: &[],
    knobs: &[Setting::GoalTest],
    keeps_closed: true,
    reopens: None,
    order: "newest first",
    method: Method::own(|task, board| {
        PathSearch::start("depth-limited", Conventions::default(), task, board)
    }),
};

pub(super) const HILL_CLIMBING: Algorithm = Algorithm {
    id: "hill-climbing",
    name: "Hill climbing",
    summary: "DFS that tries the child with the lowest h first, and backs up from dead ends.",
    numbers: Numbers::Estimate,
    knobs: &[Setting::Estimate, Setting::Ties, Setting::GoalTest],
    order: "newest children first, by lowest h",
    method: Method::own(|task, board| {
        PathSearch::start("hill-climbing", Conventions::default(), task, board)
    }),
    ..DEPTH_LIMITED
};

pub(super) const BEAM: Algorithm = Algorithm {
    id: "beam",
    name: "Beam search",
    summary: "BFS that keeps only a few paths of each level, those with the lowest h.",
    order: "level by level, lowest h first",
    method: Method::own(|task, board| {
        PathSearch::start("beam", Conventions::default(), task, board)
    }),
    ..HILL_CLIMBING
};
