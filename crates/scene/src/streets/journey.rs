//! A path over real streets, as a traveller would tell it.

use wayfront_search::NodeId;
use wayfront_search::graph::Place;

use super::{Position, Streets, Stretch, written_length, written_time};

/// A longer list of streets would crowd out the rest of the sentence.
const MOST_NAMED: usize = 3;

/// How far and how long a path is, whichever of the two it was chosen by.
#[derive(Clone, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Journey {
    pub metres: f64,
    pub seconds: f64,
    /// The named streets in turn, with the metres on each.
    pub streets: Vec<(String, f64)>,
}

impl Streets {
    /// The stretch that a search takes from one node to the next, and whether against its points.
    /// If there is no such move, as on a way that is traced backwards, it is that of the move back.
    pub fn leg(&self, from: NodeId, to: NodeId) -> Option<(&Stretch, bool)> {
        let joining =
            self.around(from).filter(|stretch| [[from, to], [to, from]].contains(&stretch.ends));
        joining.map(|stretch| (stretch, stretch.ends[0] != from)).min_by_key(
            |&(stretch, is_against)| {
                let [there, back] = [is_against, !is_against].map(|way| self.cost(stretch, way));
                (there.is_none(), there.or(back))
            },
        )
    }

    /// Every point of a path, bends included.
    fn course(&self, nodes: &[NodeId]) -> impl Iterator<Item = u32> {
        let mut course: Vec<u32> =
            nodes.iter().take(1).map(|&node| self.points[node as usize]).collect();
        for pair in nodes.windows(2) {
            let Some((stretch, is_against)) = self.leg(pair[0], pair[1]) else { continue };
            let points = self.plan.points(stretch.course.clone()).iter();
            match is_against {
                true => course.extend(points.rev().skip(1)),
                false => course.extend(points.skip(1)),
            }
        }
        course.into_iter()
    }

    /// The shape of a path on the map.
    pub fn outline(&self, nodes: &[NodeId]) -> Vec<Place> {
        self.course(nodes).map(|point| self.flat[point as usize]).collect()
    }

    /// The shape of a path on the Earth.
    pub fn track(&self, nodes: &[NodeId]) -> Vec<Position> {
        self.course(nodes).map(|point| self.plan.survey().points[point as usize].at).collect()
    }

    /// The length and the time of a path, and its streets.
    pub fn journey(&self, nodes: &[NodeId]) -> Journey {
        let mut journey = Journey::default();
        for (stretch, is_against) in nodes.windows(2).filter_map(|pair| self.leg(pair[0], pair[1]))
        {
            journey.metres += stretch.metres;
            journey.seconds += self.seconds(stretch, is_against);
            match (self.street_name(stretch), journey.streets.last_mut()) {
                (Some(name), Some((last, metres))) if name == last => *metres += stretch.metres,
                (Some(name), _) => journey.streets.push((name.to_owned(), stretch.metres)),
                (None, _) => {}
            }
        }
        journey
    }

    /// "2.31 km and 4 min 35 s by car, mostly along Bulevardi and Mannerheimintie".
    pub fn tell(&self, nodes: &[NodeId]) -> String {
        let Journey { metres, seconds, streets } = self.journey(nodes);
        let mut longest: Vec<usize> = (0..streets.len()).collect();
        longest.sort_by(|&one, &other| streets[other].1.total_cmp(&streets[one].1));
        longest.truncate(MOST_NAMED);
        longest.sort_unstable();
        let mut names: Vec<&str> = longest.iter().map(|&index| streets[index].0.as_str()).collect();
        names.dedup();
        let along = match names.split_last() {
            None => String::new(),
            Some((only, [])) => format!(", along {only}"),
            Some((last, others)) => format!(", along {} and {last}", others.join(", ")),
        };
        let more = if streets.len() > MOST_NAMED { ", among others" } else { "" };
        let (length, time) = (written_length(metres), written_time(seconds));
        format!("{length} and {time} {}{along}{more}", self.travel.profile.manner())
    }
}
