//! Real streets as they were surveyed, whoever travels them.

use std::ops::Range;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{Position, Profile};
use crate::grouped;

/// A bend or a junction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    /// Its number in the file that it came from; 0 if it had none.
    pub id: i64,
    /// Where it is.
    pub at: Position,
}

/// What many ways have in common. A pair is for along a way's points, and against them.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct WayKind {
    /// What such a way is called if it has no name: "footpath".
    pub word: String,
    /// 0 for a street, 1 for a main road, 2 for a motorway.
    pub class: u8,
    /// Whether each [`Profile`] may go each way.
    pub is_open: [[bool; 2]; 3],
    /// A car's speed, in millimetres an hour.
    pub speeds: [u32; 2],
}

impl WayKind {
    pub(super) fn ways_for(&self, profile: Profile) -> [bool; 2] {
        self.is_open[profile as usize]
    }
}

/// A street, or a stretch of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StreetWay {
    /// An index of the survey's names.
    pub name: Option<u32>,
    /// An index of its kinds.
    pub kind: u32,
    /// Its part of the survey's course. Each begins where the one before it ends.
    pub course: Range<u32>,
    /// Its length in micrometres and a car's time in microseconds, where its file gave them.
    pub measured: [Option<u64>; 2],
}

/// What a reader has found. [`Plan::new`] checks it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Survey {
    /// To be shown wherever the streets are; it may be empty.
    pub credit: String,
    pub names: Vec<String>,
    pub kinds: Vec<WayKind>,
    pub points: Vec<Waypoint>,
    /// The points of every way in turn, as indices.
    pub course: Vec<u32>,
    pub ways: Vec<StreetWay>,
}

/// A survey that is known to be sound.
#[derive(Debug)]
pub struct Plan {
    pub(super) survey: Survey,
    pub(super) packed: OnceLock<Vec<u8>>,
}

impl PartialEq for Plan {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || self.survey == other.survey
    }
}

impl Plan {
    /// The most points, where a point counts once for each way that it is on.
    pub const MAX_POINTS: usize = 16_000_000;
    /// The most characters in a street's name.
    pub const MAX_NAME: usize = 100;
    /// The credit that OpenStreetMap's licence asks for.
    pub const OSM_CREDIT: &str = "© OpenStreetMap contributors (ODbL)";

    /// Refuses too many points, before they are allocated.
    pub fn check_size(points: usize) -> Result<(), String> {
        if points <= Self::MAX_POINTS {
            return Ok(());
        }
        let most = grouped(Self::MAX_POINTS as u64);
        Err(format!("streets have at most {most} points; use an extract of a smaller area"))
    }

    /// Checks that every index leads somewhere, and that every text is fit to show.
    pub fn new(survey: Survey) -> Result<Self, String> {
        let Survey { credit, names, kinds, points, course, ways } = &survey;
        Self::check_size(course.len().max(points.len()))?;
        let is_fit = |text: &String| {
            text.chars().nth(Self::MAX_NAME).is_none() && !text.contains(char::is_control)
        };
        let is_whole = |end: u32, StreetWay { name, kind, course, .. }: &StreetWay| {
            let is_known = name.is_none_or(|name| (name as usize) < names.len())
                && (*kind as usize) < kinds.len();
            (is_known && course.start == end && course.len() > 1).then_some(course.end)
        };
        let is_sound =
            names.iter().chain(kinds.iter().map(|kind| &kind.word)).chain([credit]).all(is_fit)
                && kinds.iter().all(|kind| kind.class <= 2 && !kind.speeds.contains(&0))
                && points.iter().all(|point| Position::new(point.at.degrees()).is_some())
                && course.iter().all(|&point| (point as usize) < points.len())
                && ways.iter().try_fold(0, is_whole) == Some(course.len() as u32);
        match is_sound {
            true => Ok(Self { survey, packed: OnceLock::new() }),
            false => Err(super::packing::DAMAGED.to_owned()),
        }
    }

    /// All that it holds.
    pub fn survey(&self) -> &Survey {
        &self.survey
    }

    pub(super) fn points(&self, course: Range<u32>) -> &[u32] {
        &self.survey.course[course.start as usize..course.end as usize]
    }

    pub(super) fn kind(&self, way: &StreetWay) -> &WayKind {
        &self.survey.kinds[way.kind as usize]
    }
}
