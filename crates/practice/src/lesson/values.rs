//! The numbers that a caption takes from the run: `{word}`, `{word node}`, `{word@step}`, `{2.word}`.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use wayfront_scene::{Scene, grouped, quoted, written_length, written_time};
use wayfront_search::procedure::Term;
use wayfront_search::{Guarantee, NodeId};
use wayfront_view::Session;

use crate::Marker;
use crate::marker::recorded;

const OF_NODE: [&str; 5] = ["node", "g", "h", "f", "true"];
const OF_SEARCH: [&str; 11] = [
    "step", "open", "closed", "steps", "visited", "cost", "moves", "best", "length", "time",
    "checks",
];

struct Placeholder<'a> {
    /// Which of the searches that are compared, from 1.
    search: usize,
    word: &'a str,
    node: &'a str,
    step: Option<u32>,
}

impl<'a> Placeholder<'a> {
    /// `None` for braces that are only text, such as a set.
    fn parse(text: &'a str) -> Option<Self> {
        let (search, rest) = text
            .split_once('.')
            .and_then(|(search, rest)| Some((search.parse().ok()?, rest)))
            .unwrap_or((1, text));
        let (rest, step) = rest
            .rsplit_once('@')
            .and_then(|(rest, step)| Some((rest, Some(step.parse().ok()?))))
            .unwrap_or((rest, None));
        let (word, node) = rest.split_once(' ').unwrap_or((rest, ""));
        (OF_NODE.contains(&word) || OF_SEARCH.contains(&word) && node.is_empty()).then_some(Self {
            search,
            word,
            node,
            step,
        })
    }
}

/// A name must stay text in Markdown.
fn escaped(text: &str) -> String {
    let escape =
        |each: char| "\\`*_[]<>&~!#|".contains(each).then_some('\\').into_iter().chain([each]);
    text.chars().flat_map(escape).collect()
}

/// Runs each search of a scene once, and only if a caption asks about it.
pub(super) struct Values<'a> {
    scene: &'a Scene,
    runs: BTreeMap<usize, Session>,
}

impl<'a> Values<'a> {
    pub fn new(scene: &'a Scene) -> Self {
        Self { scene, runs: BTreeMap::new() }
    }

    fn run(&mut self, search: usize) -> Result<&Session, String> {
        let scenes = self.scene.each_search();
        let scene = scenes.get(search.wrapping_sub(1)).ok_or("the scene has no such search")?;
        Ok(match self.runs.entry(search) {
            Entry::Occupied(run) => run.into_mut(),
            Entry::Vacant(place) => place.insert(recorded(scene)?),
        })
    }

    pub fn has_question_after(&mut self, step: u32) -> Result<bool, String> {
        Ok(Marker::new(self.run(1)?).question(step.saturating_add(1)).is_some())
    }

    pub fn fill(&mut self, caption: &str, step: u32) -> Result<String, String> {
        let mut pieces = caption.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let found = piece
                .split_once('}')
                .and_then(|(inner, rest)| Some((inner, Placeholder::parse(inner)?, rest)));
            text += &match found {
                None => format!("{{{piece}"),
                Some((inner, placeholder, rest)) => {
                    let value = self
                        .run(placeholder.search)
                        .and_then(|run| value(run, &placeholder, placeholder.step.unwrap_or(step)));
                    escaped(&value.map_err(|cause| {
                        format!("{} has no value: {cause}", quoted(&format!("{{{inner}}}")))
                    })?) + rest
                }
            };
        }
        Ok(text)
    }
}

fn value(
    run: &Session,
    &Placeholder { word, node, .. }: &Placeholder,
    step: u32,
) -> Result<String, String> {
    let (marker, recording, map) = (Marker::new(run), run.recording(), &run.scene().map);
    let past = marker.after(step);
    let path = || recording.path().ok_or("the search finds no path");
    let journey = || {
        Ok::<_, &str>(map.streets().ok_or("only real streets have that")?.journey(&path()?.nodes))
    };
    Ok(match word {
        "step" => grouped(past.step().into()),
        "open" => grouped(past.open_count().into()),
        "closed" => grouped(past.closed_count().into()),
        "steps" => grouped(recording.steps().into()),
        "visited" => grouped(run.scene().expansions(recording.search())),
        "cost" => marker.text(path()?.cost) + map.cost_suffix(),
        "moves" => grouped(path()?.nodes.len() as u64 - 1),
        "best" => {
            map.cost_format()
                .number(run.scene().reference().solve().cost.ok_or("there is no path")?)
                + map.cost_suffix()
        }
        "checks" => {
            let end = marker.after(u32::MAX);
            let is_any_angle = run.scene().algorithm.guarantee == Guarantee::AnyAngle;
            match end.report().filter(|_| is_any_angle).and_then(|report| report.gauges.first()) {
                Some(&(_, Term::Count(checks))) => grouped(checks),
                _ => return Err("this search checks no lines of sight".to_owned()),
            }
        }
        "length" => written_length(journey()?.metres),
        "time" => written_time(journey()?.seconds),
        _ if node.is_empty() => {
            of_node(run, word, past.current().unwrap_or(run.scene().start), past.step())?
        }
        _ => of_node(run, word, map.find("place", node)?, past.step())?,
    })
}

fn of_node(run: &Session, word: &str, node: NodeId, step: u32) -> Result<String, String> {
    let (marker, row) = (Marker::new(run), run.rows(step, &[node]).remove(0));
    let value = match word {
        "node" => marker.node(node).text().to_owned(),
        "g" => row.g,
        "h" => row.h,
        "f" => row.f,
        _ if run.scene().map.is_sparse() => {
            return Err("a world or a puzzle is too large to search from everywhere".to_owned());
        }
        _ if run.scene().map.has_negative_edge() || !run.scene().has_goal => {
            return Err("that needs a goal, and no negative edge".to_owned());
        }
        _ => {
            let mut flood = run.scene().flood_to_goals();
            flood.run(u32::MAX);
            marker.text(flood.cost(node).ok_or("the goal cannot be reached from there")?)
        }
    };
    if value.is_empty() {
        Err(format!("the search has not reached {} by then", row.name))
    } else {
        Ok(value)
    }
}
