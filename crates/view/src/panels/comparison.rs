//! One search's part of a comparison.

use serde::Serialize;
use wayfront_replay::Moment;
use wayfront_scene::{Ending, Tally, Timing, counted};
use wayfront_search::{Guarantee, Status, Tabular};

use crate::Session;
use crate::words::Explainer;

/// How many points the plot of the open list's size has, at most.
const POINTS: u64 = 160;

/// How a search ended, whichever step is on show.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Comparison {
    /// Its row of the table, under the catalogue's headings.
    pub cells: [String; 5],
    /// Whether its path is the cheapest; null if it has none.
    pub is_best: Option<bool>,
    /// How far it is over the cheapest, as in "35%".
    pub excess: String,
    /// How it did, after its name, where its steps and its excess do not tell.
    pub summary: Option<String>,
    /// On real streets, the length, the time and the streets of its path.
    pub journey: Option<String>,
    /// False while its time is still to be measured and put in the row.
    pub has_time: bool,
    /// Steps, each with the size of the open list after it.
    pub open_sizes: Vec<[u32; 2]>,
}

impl Comparison {
    /// `None` until the search is done, and the cheapest path known.
    pub(crate) fn new(session: &Session) -> Option<Self> {
        let (scene, recording) = (session.scene(), session.recording());
        let best = match recording.status() {
            Status::Searching => return None,
            Status::Found if !scene.is_changing() => {
                session.is_best_known().then_some(())?;
                session.best_path().map(|path| path.cost)
            }
            _ => None,
        };
        let mut tally = Tally::new(scene, recording.search(), best);
        tally.milliseconds = session.extras.timing.as_ref().and_then(Timing::milliseconds);
        let open_sizes = session.extras.open_sizes.get_or_init(|| {
            let last = u64::from(recording.steps());
            let points = last.min(POINTS);
            let steps = (0..=points).map(|point| (point * last / points.max(1)) as u32);
            steps.map(|step| [step, recording.at(Moment::after(step)).open_count()]).collect()
        });
        let cells = tally.cells(scene);
        let (expansions, steps) =
            (counted(tally.visited, "expansion"), counted(recording.steps().into(), "step"));
        let workings = recording.search().runner().and_then(|it| it.board().forward.workings());
        let work = match (scene.algorithm.tabular(), workings) {
            (Some(Tabular::BellmanFord | Tabular::Dag), Some(it)) => {
                format!(", with {}", counted(it.work, "relaxation"))
            }
            _ => String::new(),
        };
        let summary = match (recording.status(), &scene.robot) {
            _ if session.is_refused() => Some("does not apply here".to_owned()),
            (Status::GaveUp, _) if scene.program_run().is_some() => {
                Some(format!("has no real path after {expansions}"))
            }
            (Status::GaveUp, _) => Some(format!("gives up after {steps}")),
            _ if tally.ending == Some(Ending::NegativeCycle) => {
                Some(format!("finds a negative cycle, after {steps}"))
            }
            _ if tally.ending == Some(Ending::Done) => Some(format!("takes {steps}{work}")),
            (Status::Found, _) if best.is_none() && scene.map.has_negative_edge() => {
                Some(format!("takes {steps}, for a path of {}", cells[2]))
            }
            (Status::Found, Some(_)) => Some(format!("makes {expansions}, and walks {}", cells[3])),
            (_, Some(_)) => Some(format!("makes {expansions}, and finds no path")),
            (Status::Found, _) if scene.algorithm.guarantee == Guarantee::AnyAngle => {
                let end = recording.at(Moment::after(u32::MAX));
                let explainer = Explainer::new(scene, &end, &[], None, None);
                let gauges = end.report().into_iter().flat_map(|report| &report.gauges);
                let work = gauges.map(|(name, value)| {
                    format!(" and {} {}", explainer.term(value), name.to_ascii_lowercase())
                });
                Some(format!(
                    "takes {steps}{}, for a path of {}",
                    work.collect::<String>(),
                    cells[2]
                ))
            }
            (Status::Found, _) if tally.visited > recording.steps().into() => Some(format!(
                "takes {}, with {expansions} in all",
                counted(recording.steps().into(), "round")
            )),
            (Status::NoPath, _) if recording.search().has_cut_paths() => {
                Some(format!("stops after {steps}, with paths left untried"))
            }
            _ => None,
        };
        Some(Self {
            excess: cells[4].clone(),
            cells,
            is_best: tally.excess.map(|excess| excess <= 0.0),
            has_time: tally.milliseconds.is_some()
                || !Timing::suits(scene)
                || session.is_refused()
                || !session.is_end_wanted(),
            summary,
            journey: scene
                .map
                .streets()
                .zip(recording.path())
                .map(|(streets, path)| streets.tell(&path.nodes)),
            open_sizes: open_sizes.clone(),
        })
    }
}
