//! OpenStreetMap extracts. Nodes and ways may come in any order, so they are joined at the end.

mod json;
mod pbf;
mod xml;

use wayfront_formats::Kind;
use wayfront_scene::{Opened, Plan, Profile, counted, quoted};

use crate::input::Source;
use crate::streets::{Surveyor, Tags, Verdict, position};
use crate::{Choices, Outcome, skipped};

/// Nodes are kept in blocks, so that a long list never has to move.
const BLOCK: usize = 1 << 14;
/// They take 16 bytes each, and a browser gives 4 GB.
const MAX_NODES: usize = 80_000_000;
const PER_DEGREE: f64 = 1e7;
const MISSING: u32 = u32::MAX;

#[derive(Default)]
struct Extract {
    surveyor: Surveyor,
    /// Every node's id, longitude and latitude.
    nodes: Vec<Vec<(i64, [i32; 2])>>,
    /// Each street's name and kind, and how many of `course` are its nodes.
    ways: Vec<((Option<u32>, u32), u32)>,
    course: Vec<i64>,
    no_roads: u64,
    unusable: u64,
    restrictions: u64,
}

/// Fails if this remark of Overpass says that its answer is not whole.
fn gave_up(remark: &str) -> Outcome<()> {
    match remark.contains("error") {
        true => Err(format!(
            "the server gave up before the end, with {}; ask for a smaller area",
            quoted(remark.trim())
        )),
        false => Ok(()),
    }
}

impl Extract {
    /// Takes back the ways after the first `count`.
    fn keep_ways(&mut self, count: usize) {
        let nodes: usize = self.ways.drain(count..).map(|(_, length)| length as usize).sum();
        self.course.truncate(self.course.len() - nodes);
    }

    fn node(&mut self, id: i64, degrees: [f64; 2]) -> Outcome<()> {
        position(degrees)?;
        let node = (id, degrees.map(|value| (value * PER_DEGREE).round() as i32));
        let is_full = self.nodes.len() * BLOCK >= MAX_NODES;
        match self.nodes.last_mut().filter(|block| block.len() < BLOCK) {
            Some(block) => block.push(node),
            None if is_full => {
                return Err(format!(
                    "an extract has at most {}",
                    counted(MAX_NODES as u64, "node")
                ));
            }
            None => self.nodes.push(vec![node]),
        }
        Ok(())
    }

    fn way(&mut self, tags: &Tags, nodes: impl ExactSizeIterator<Item = i64>) -> Outcome<()> {
        match tags.verdict() {
            Verdict::NoRoad => self.no_roads += 1,
            Verdict::Unusable => self.unusable += 1,
            Verdict::Street(kind) => {
                Plan::check_size(self.course.len() + nodes.len().max(self.ways.len() / 2))?;
                self.ways.push((self.surveyor.describe(tags, kind), nodes.len() as u32));
                self.course.extend(nodes);
            }
        }
        Ok(())
    }

    fn finish(self, choices: &Choices) -> Outcome<Opened> {
        let Self { mut surveyor, nodes, mut ways, mut course, .. } = self;
        ways.shrink_to_fit();
        course.shrink_to_fit();
        let mut wanted = course.clone();
        wanted.sort_unstable();
        wanted.dedup();
        wanted.shrink_to_fit();
        let mut places = vec![None; wanted.len()];
        let mut next = 0;
        for (id, at) in nodes.into_iter().flatten() {
            // Most files list their nodes in order, which spares the search.
            let is_in_turn = wanted.get(next).is_none_or(|&later| id <= later)
                && wanted[..next].last().is_none_or(|&earlier| earlier < id);
            if !is_in_turn {
                next = wanted.partition_point(|&other| other < id);
            }
            if wanted.get(next) == Some(&id) {
                places[next] = Some(at);
                next += 1;
            }
        }
        surveyor.survey.points.reserve_exact(wanted.len());
        surveyor.survey.course.reserve_exact(course.len());
        surveyor.survey.ways.reserve_exact(ways.len());
        let point = |(&id, at): (&i64, Option<[i32; 2]>)| match at {
            Some(at) => {
                surveyor.point(id, position(at.map(|value| f64::from(value) / PER_DEGREE))?)
            }
            None => Ok(MISSING),
        };
        let points: Vec<u32> = wanted.iter().zip(places).map(point).collect::<Outcome<_>>()?;

        let mut course = course
            .into_iter()
            .map(|id| wanted.binary_search(&id).map_or(MISSING, |index| points[index]));
        let mut cut = 0;
        for (description, length) in ways {
            let own: Vec<u32> = course.by_ref().take(length as usize).collect();
            cut += u64::from(own.contains(&MISSING) || own.len() < 2);
            for part in own.split(|&point| point == MISSING) {
                surveyor.way(description, part, [None; 2])?;
            }
        }
        surveyor.survey.credit = Plan::OSM_CREDIT.to_owned();
        surveyor.notes.extend(skipped(&[
            (self.no_roads, "way", "other than roads, such as buildings"),
            (self.unusable, "road", "not open to traffic, such as planned ones"),
            (self.restrictions, "turn restriction", "(turns are not modelled)"),
        ]));
        if cut > 0 {
            surveyor.notes.push(format!(
                "The file lacks some nodes of {}, so each is cut there.",
                counted(cut, "road")
            ));
        }
        drop(course);
        drop((wanted, points));
        surveyor.finish(choices, Profile::Car)
    }
}

pub(crate) fn read(source: Source, choices: &Choices) -> Outcome<Opened> {
    let mut extract = Extract::default();
    match source.kind {
        Kind::OsmPbf => pbf::read(source, &mut extract)?,
        Kind::OverpassJson => json::read(source, &mut extract)?,
        _ => xml::read(source, &mut extract)?,
    }
    extract.finish(choices)
}
