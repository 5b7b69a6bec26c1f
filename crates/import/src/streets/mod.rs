//! What the readers of real streets share: from ways to a scene.

mod speed;
mod tags;

pub(crate) use tags::{Tags, Verdict};

use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use wayfront_formats::Found;
use wayfront_scene::{
    Opened, Plan, Position, Profile, Scene, StreetWay, Streets, Survey, Travel, WayKind, Waypoint,
    grouped, quoted,
};

use crate::choices::cost_of_streets;
use crate::{Choices, Imported, Outcome};

/// A survey in the making.
#[derive(Default)]
pub(crate) struct Surveyor {
    pub survey: Survey,
    pub notes: Vec<String>,
    names: IndexSet<String, FxBuildHasher>,
    kinds: IndexSet<WayKind, FxBuildHasher>,
    shared: FxHashMap<Position, u32>,
    /// The first speed limit that could not be read.
    odd_speed: Option<String>,
}

pub(crate) fn position(degrees: [f64; 2]) -> Outcome<Position> {
    Position::new(degrees).ok_or_else(|| {
        format!(
            "{}, {} is not a longitude and a latitude; export the file in WGS 84 (EPSG:4326)",
            degrees[0], degrees[1]
        )
    })
}

/// Streets that were read from `form`, with their summary.
pub(crate) fn imported(opened: Opened, form: &'static str) -> Imported {
    let mut imported = Imported::from(Found::new(opened, form, ""));
    imported.summary += " One-way streets are heeded.";
    imported
}

impl Surveyor {
    pub fn point(&mut self, id: i64, at: Position) -> Outcome<u32> {
        Plan::check_size(self.survey.points.len() + 1)?;
        self.survey.points.push(Waypoint { id, at });
        Ok(self.survey.points.len() as u32 - 1)
    }

    /// The one point at this position, for lines that join where their coordinates are equal.
    pub fn shared_point(&mut self, at: Position) -> Outcome<u32> {
        if let Some(&known) = self.shared.get(&at) {
            return Ok(known);
        }
        let point = self.point(0, at)?;
        self.shared.insert(at, point);
        Ok(point)
    }

    /// The indices of a way's name and kind.
    pub fn describe(&mut self, tags: &Tags, kind: WayKind) -> (Option<u32>, u32) {
        if let Some(limit) = tags.odd_speed() {
            self.odd_speed.get_or_insert_with(|| quoted(limit));
        }
        let name = tags.name().map(|name| {
            let letters = name.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
            self.names.insert_full(letters.take(Plan::MAX_NAME).collect()).0 as u32
        });
        (name, self.kinds.insert_full(kind).0 as u32)
    }

    /// Adds a way, and says whether it had two points to be one.
    pub fn way(
        &mut self,
        (name, kind): (Option<u32>, u32),
        points: &[u32],
        measured: [Option<u64>; 2],
    ) -> Outcome<bool> {
        let Survey { course, ways, .. } = &mut self.survey;
        Plan::check_size(course.len() + points.len())?;
        let start = course.len();
        course.extend(points.chunk_by(|one, next| one == next).map(|same| same[0]));
        let own: Range<u32> = start as u32..course.len() as u32;
        let is_way = own.len() > 1;
        match is_way {
            true => ways.push(StreetWay { name, kind, course: own, measured }),
            false => course.truncate(start),
        }
        Ok(is_way)
    }

    /// Unless a profile is chosen, it is `usual` or, if that can go nowhere, the next that can.
    pub fn finish(self, choices: &Choices, usual: Profile) -> Outcome<Opened> {
        let Self { mut survey, mut notes, names, kinds, odd_speed, shared } = self;
        drop(shared);
        survey.points.shrink_to_fit();
        survey.course.shrink_to_fit();
        survey.ways.shrink_to_fit();
        let survey = Survey {
            names: names.into_iter().collect(),
            kinds: kinds.into_iter().collect(),
            ..survey
        };
        if survey.ways.is_empty() {
            return Err(format!("the file has no streets or lines to search. {}", notes.join(" "))
                .trim()
                .to_owned());
        }
        let can_go = |profile: &Profile| {
            survey.ways.iter().any(|way| {
                survey.kinds[way.kind as usize].is_open[*profile as usize].contains(&true)
            })
        };
        let profile = [usual, Profile::Foot, Profile::Bicycle, Profile::Car]
            .into_iter()
            .find(can_go)
            .unwrap_or(usual);
        if profile != usual && choices.profile.is_none() {
            notes.push(format!(
                "No way may be travelled {}, so the search goes {}.",
                usual.manner(),
                profile.manner()
            ));
        }
        let travel = Travel { profile, ..Travel::default() }
            .with(choices.profile.as_deref(), cost_of_streets(choices.cost.as_deref()))?;
        notes.extend(odd_speed.map(|limit| {
            format!(
                "Where a speed limit cannot be read, such as {limit}, the road’s usual speed holds."
            )
        }));
        let streets = Streets::new(Plan::new(survey)?.into(), travel, &[])?;
        let all = streets.places().len() as u32;
        let apart = (0..all).filter(|&node| !streets.is_connected(node)).count() as u32;
        // Every extract has a few, at its edge.
        if apart > all / 5 {
            notes.push(format!(
                "{} of the {} nodes are cut off from the main network, in one direction or both.",
                grouped(apart.into()),
                grouped(all.into())
            ));
        }
        Ok(Opened { scene: Scene::new(streets), notes })
    }
}
