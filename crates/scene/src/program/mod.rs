//! The run of a student's own program. A scene holds its steps as data, and never its code.

#[cfg(feature = "full")]
mod problem;
#[cfg(feature = "full")]
mod replay;

#[cfg(feature = "full")]
pub use problem::PosedProblem;

use serde::{Deserialize, Serialize};

use crate::{MAX_TEXT, Scene, grouped};

/// What a program did. Nodes are written as [`PosedProblem::word`] writes them, with spaces between.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ProgramRun {
    /// The nodes whose neighbours it asked for, in order.
    pub expanded: String,
    /// The line of each of those calls. The last line holds for the rest, and 0 is not known.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<u32>,
    /// What it returned, if that is a list of nodes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// Why it did not come to an end, if it did not.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<String>,
    /// Whether, in DFS, a node keeps the parent that first reached it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub keeps_first_parent: bool,
    /// Its first wrong step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<WrongStep>,
    /// Of all that it was told, so that a run is never shown on a map that has changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checksum: Option<u32>,
}

/// Where a program went wrong. The step after its last expansion is the one in which it returns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct WrongStep {
    /// Counted from 1.
    pub step: u32,
    /// A node that a correct program could have expanded then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub instead: Option<String>,
    /// What is wrong, in sentences.
    pub cause: String,
}

impl ProgramRun {
    /// The searches that a program can be judged as.
    pub const ALGORITHMS: [&str; 5] = ["bfs", "dfs", "dijkstra", "greedy", "astar"];
    /// A program is stopped after this many. BFS on the 8-puzzle needs at most 181,440.
    pub const MAX_EXPANSIONS: usize = 200_000;
    /// In place of the algorithm's name.
    pub const NAME: &str = "Your program";
    const MAX_BYTES: usize = 20_000_000;

    /// From JSON, as a scene file has it under `run`.
    pub fn read(text: &str) -> Result<Self, String> {
        if text.len() > Self::MAX_BYTES {
            return Err(format!("a run has at most {} MB", Self::MAX_BYTES / 1_000_000));
        }
        let run: Self = serde_json::from_str(text).map_err(|error| {
            let cause = error.to_string();
            format!("this is not a program’s run: {}", cause.split(" at line").next().unwrap_or(""))
        })?;
        let is_long = |list: &String| list.split_whitespace().count() > Self::MAX_EXPANSIONS;
        if run.path.iter().chain([&run.expanded]).any(is_long) {
            return Err(format!(
                "a run has at most {} steps",
                grouped(Self::MAX_EXPANSIONS as u64)
            ));
        }
        for words in run.stopped.iter().chain(run.fault.as_ref().map(|fault| &fault.cause)) {
            crate::checked_text("what is said of a run", words, MAX_TEXT)?;
        }
        Ok(run)
    }

    /// As JSON, on one line.
    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("text and whole numbers are always JSON")
    }

    /// The line of the call that made a step.
    pub fn line(&self, step: u32) -> Option<u32> {
        let own = self.lines.get(step.checked_sub(1)? as usize);
        own.or(self.lines.last()).copied().filter(|&line| line > 0)
    }
}

impl Scene {
    /// The run that takes the place of its own search.
    #[inline(always)]
    pub fn program_run(&self) -> Option<&ProgramRun> {
        self.program.as_deref().filter(|_| cfg!(feature = "full"))
    }

    /// Why a student's program cannot be run on this scene, in a sentence.
    pub fn program_misfit(&self) -> Option<String> {
        let reason = match () {
            _ if !ProgramRun::ALGORITHMS.contains(&self.algorithm.id) => {
                "A program can be BFS, DFS, uniform-cost search, greedy search or A*."
            }
            _ if self.map.world().is_some() => {
                "A program runs on a graph, a grid or a puzzle, and not in a 3D world."
            }
            _ if self.robot.is_some() => {
                "A program cannot steer the robot. Turn it off under Rules."
            }
            _ if !self.has_goal => "A program needs a goal. Give this map one.",
            _ if self.map.has_negative_edge() => "A program needs costs that are not negative.",
            _ => return self.impossibility().map(|[cause, _]| cause),
        };
        Some(reason.to_owned())
    }
}
