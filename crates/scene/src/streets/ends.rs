//! Starts and goals on real streets, which may lie between junctions.

use std::sync::Arc;

use wayfront_search::NodeId;
use wayfront_search::graph::distance;

use super::{Position, Streets, Travel, globe, written_length};
use crate::{Scene, quoted};

/// In metres. A position this near to a point means that point, connected or not.
const EXACT: f64 = 0.02;
/// A position that has to move further than this to meet a street is worth a note.
const NEAR: f64 = 50.0;
/// An end that a change of traveller moves further than this is worth a note.
const NOTICED: f64 = 10.0;
/// Further than this, it is not on this map.
const FAR: f64 = 5000.0;

fn parse_degrees(text: &str) -> Option<[f64; 2]> {
    let (x, y) = text.trim_matches(['(', ')', '[', ']', ' ']).split_once(',')?;
    Some([crate::parse_number(x.trim())?, crate::parse_number(y.trim())?])
}

impl Streets {
    /// The nearest point of the main network, and how far it is.
    fn snap(&self, position: Position) -> (u32, f64) {
        let at = self.projection.place(position);
        let away = |point: u32| distance(at, self.flat[point as usize]);
        let nodes = (0..).zip(&self.points).filter(|&(node, _)| self.is_connected(node));
        let bends = self
            .stretches
            .iter()
            .filter(|stretch| stretch.ends.iter().all(|&end| self.is_connected(end)))
            .flat_map(|stretch| self.plan.points(stretch.course.clone()));
        let points = nodes.map(|(_, point)| point).chain(bends).map(|&point| (point, away(point)));
        let (point, _) = points.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
        let found = self.plan.survey().points[point as usize].at;
        (point, globe::metres(position.direction(), found.direction()))
    }

    fn point_at(&self, degrees: [f64; 2]) -> Option<(u32, f64)> {
        let (position, points) = (Position::new(degrees)?, &self.plan.survey().points);
        let (snapped, metres) = self.snap(position);
        let is_exact = |&point: &u32| {
            let at = points[point as usize].at;
            // A degree of latitude is 111 km, which rules most points out cheaply.
            at.0[1].abs_diff(position.0[1]) < 200
                && globe::metres(at.direction(), position.direction()) < EXACT.min(metres)
        };
        let bends =
            self.stretches.iter().flat_map(|stretch| self.plan.points(stretch.course.clone()));
        let exact = self.points.iter().chain(bends).copied().find(is_exact);
        exact.map(|point| (point, 0.0)).or((metres <= FAR).then_some((snapped, metres)))
    }

    /// The point that someone typed: its id, a longitude and a latitude, or a name.
    fn find_point(&self, role: &str, typed: &str, notes: &mut Vec<String>) -> Result<u32, String> {
        let (points, shown) = (&self.plan.survey().points, quoted(typed));
        if let Some([x, y]) = parse_degrees(typed) {
            let swapped = || {
                notes.push(format!(
                    "The {role} {shown} was read as a latitude and then a longitude."
                ));
                self.point_at([y, x])
            };
            let (point, metres) = self.point_at([x, y]).or_else(swapped).ok_or_else(|| {
                let [x, y] = points[self.points[self.default_ends()[0] as usize] as usize].at.degrees();
                format!("the {role} {shown} is far from these streets; give a longitude and a latitude such as {x},{y}")
            })?;
            if metres > NEAR {
                let moved = written_length(metres);
                notes.push(format!(
                    "The {role} was moved {moved}, to the nearest connected street."
                ));
            }
            return Ok(point);
        }
        let id = typed.trim().parse().ok().filter(|&id: &i64| id != 0);
        let by_id = id.and_then(|id| points.iter().position(|point| point.id == id));
        let by_name = || Some(self.points[self.find_name(typed)? as usize]);
        by_id.map(|point| point as u32).or_else(by_name).ok_or_else(|| {
            let remedy = match self.likely_name(typed) {
                Some(name) if name.len() > typed.len() => format!("there is a {}", quoted(name)),
                Some(_) => format!("it may not be travelled {}", self.travel.profile.manner()),
                None => "give a node’s id, a street’s name, or longitude,latitude".to_owned(),
            };
            format!("the {role} {shown} is on none of these streets; {remedy}")
        })
    }

    fn node_at(&self, point: u32) -> Option<NodeId> {
        self.points.iter().position(|&own| own == point).map(|node| node as NodeId)
    }

    /// The node that someone typed or, for a bend, the nearest one.
    pub(crate) fn find(&self, role: &str, typed: &str) -> Result<NodeId, String> {
        let point = self.find_point(role, typed, &mut Vec::new())?;
        let at = self.projection.place(self.plan.survey().points[point as usize].at);
        let away = |node: &NodeId| distance(at, self.places[*node as usize]);
        let nearest =
            || (0..self.points.len() as NodeId).min_by(|a, b| away(a).total_cmp(&away(b)));
        Ok(self.node_at(point).or_else(nearest).unwrap_or_default())
    }
}

impl Scene {
    /// Puts the scene on `streets` with its ends at these points, which become nodes if need be.
    fn settle(&mut self, mut streets: Arc<Streets>, ends: [u32; 2]) -> Result<(), String> {
        let is_new = |&point: &u32| streets.node_at(point).is_none();
        if ends.iter().any(is_new) {
            let pinned = Streets::new(streets.source.clone(), streets.travel, &ends)?;
            streets = Streets { moved: streets.moved, ..pinned }.into();
        }
        if self.map.streets().is_none_or(|old| old.points != streets.points) {
            self.landmarks.clear();
        }
        [self.start, self.goal] = ends.map(|point| streets.node_at(point).unwrap_or_default());
        self.map = crate::Map::Streets(streets);
        Ok(())
    }

    pub(crate) fn set_street_ends(
        &mut self,
        streets: Arc<Streets>,
        typed: [Option<&str>; 2],
    ) -> Result<Vec<String>, String> {
        let mut ends = [self.start, self.goal].map(|node| streets.points[node as usize]);
        let (roles, mut notes) = (["start", "goal"], Vec::new());
        for index in 0..2 {
            if let Some(typed) = typed[index] {
                ends[index] = streets.find_point(roles[index], typed, &mut notes)?;
            }
        }
        self.settle(streets, ends)?;
        let Some(streets) = self.map.streets() else { return Ok(notes) };
        let manner = streets.travel.profile.manner();
        for (role, node) in roles.into_iter().zip([self.start, self.goal]) {
            if streets.around(node).next().is_none() {
                notes.push(format!("The {role} is on a way that may not be travelled {manner}."));
            } else if !streets.is_connected(node) {
                notes.push(format!(
                    "The {role} cannot both reach the main network and be reached from it {manner}."
                ));
            }
        }
        Ok(notes)
    }

    /// Changes who travels real streets, or their cost. An end that is then cut off moves to the
    /// nearest street that is not.
    pub fn set_travel(&mut self, travel: Travel) -> Result<(), String> {
        self.change_travel(travel).map(drop)
    }

    /// As [`set_travel`](Self::set_travel). Returns a note for each end that is not where its
    /// author put it. An end goes back there once the traveller can reach that place.
    pub fn change_travel(&mut self, travel: Travel) -> Result<Vec<String>, String> {
        let old = self
            .map
            .streets()
            .ok_or("a profile and a choice of length or time apply only to real streets")?;
        if old.travel == travel {
            return Ok(Vec::new());
        }
        let is_same_traveller = old.travel.profile == travel.profile;
        let pins = if is_same_traveller { &old.pins[..] } else { &[] };
        let mut streets = Streets::new(old.source.clone(), travel, pins)?;
        let (mut ends, mut notes) =
            ([self.start, self.goal].map(|node| old.points[node as usize]), Vec::new());
        for (index, role) in ["start", "goal"].into_iter().enumerate() {
            let end = &mut ends[index];
            let chosen =
                old.moved[index].filter(|[_, to]| to == end).map_or(*end, |[from, _]| from);
            if !is_same_traveller {
                let metres;
                (*end, metres) = streets.snap(old.plan.survey().points[chosen as usize].at);
                notes.extend((metres > NOTICED).then(|| {
                    let (moved, manner) = (written_length(metres), travel.profile.manner());
                    format!(
                        "The {role} was moved {moved}, to a street that can be reached {manner}."
                    )
                }));
            }
            streets.moved[index] = (chosen != *end).then_some([chosen, *end]);
        }
        self.settle(streets.into(), ends)?;
        Ok(notes)
    }
}
