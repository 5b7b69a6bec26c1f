//! One search's line in a comparison.

use std::time::Duration;

use serde::Serialize;
use wayfront_search::{Cost, Observer, Search, Status, signed};
use web_time::Instant;

use crate::{Ending, MapSpace, Scene, grouped};

/// Browsers blur their clock to about a millisecond, so a short search is run for this long.
const SHORTEST_TIMING: Duration = Duration::from_millis(30);
/// A first run also pays for fresh memory. Only one this long is too dear to throw away.
const LONGEST_WARM_UP: Duration = Duration::from_millis(500);

/// Times a search alone and unrecorded. It runs in batches.
pub struct Timing {
    scene: Scene,
    /// Absent once the time is known.
    search: Option<Search<MapSpace>>,
    is_warm: bool,
    runs: u32,
    spent: Duration,
}

impl Timing {
    /// Whether a time would mean anything. A robot's A* spends much of its own on being shown,
    /// and a program's run is only played back.
    pub fn suits(scene: &Scene) -> bool {
        scene.robot.is_none() && scene.program_run().is_none()
    }

    /// One that has done nothing yet.
    pub fn new(scene: &Scene) -> Self {
        Self {
            scene: scene.clone(),
            search: Some(scene.search()),
            is_warm: false,
            runs: 0,
            spent: Duration::ZERO,
        }
    }

    /// Makes up to `max_steps` more steps.
    pub fn run(&mut self, max_steps: u32) {
        let Some(mut search) = self.search.take() else { return };
        let began = Instant::now();
        let status = search.run(max_steps, &mut ());
        self.spent += began.elapsed();
        if status != Status::Searching {
            if std::mem::replace(&mut self.is_warm, true) || self.spent > LONGEST_WARM_UP {
                self.runs += 1;
            } else {
                self.spent = Duration::ZERO;
            }
            // A search of no steps would never use up the time.
            if self.runs > 0 && (self.spent >= SHORTEST_TIMING || self.runs >= 10_000) {
                return;
            }
            search = self.scene.search_reusing(search.into_labels());
        }
        self.search = Some(search);
    }

    /// The mean time of one run; `None` until it is known.
    pub fn milliseconds(&self) -> Option<f64> {
        self.search.is_none().then(|| 1e3 * self.spent.as_secs_f64() / f64::from(self.runs))
    }
}

/// The figures of a finished search. Those of the path are absent if there is none.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tally {
    /// How many times a node was taken, so a reopened one counts again.
    pub visited: u64,
    /// The time of the search alone, unrecorded.
    pub milliseconds: Option<f64>,
    /// The time of what is worked out beforehand, once for all questions.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preparation: Option<f64>,
    /// Whether it stopped with no answer.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub gave_up: bool,
    /// How it ended, if that is neither with a path nor with there being none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
    /// The cost of the path.
    pub cost: Option<f64>,
    /// How many moves it has.
    pub moves: Option<usize>,
    /// See [`Map::length`](crate::Map::length).
    pub length: Option<f64>,
    /// How much dearer it is than the cheapest, in per cent. Endless if that costs nothing,
    /// and negative for a path at any angle that is shorter.
    pub excess: Option<f64>,
}

/// "35%", "−2.4%" or "under 0.1%".
pub fn percentage(value: f64) -> String {
    match value {
        ..0.0 => format!("−{:.1}%", -value),
        ..0.1 => "under 0.1%".to_owned(),
        ..10.0 => format!("{value:.1}%"),
        f64::INFINITY => "∞".to_owned(),
        _ => format!("{value:.0}%"),
    }
}

fn duration(milliseconds: f64) -> String {
    match milliseconds {
        ..0.001 => "under 1 µs".to_owned(),
        ..1.0 => format!("{:.0} µs", 1e3 * milliseconds),
        ..100.0 => format!("{milliseconds:.1} ms"),
        _ => format!("{} ms", grouped(milliseconds.round() as u64)),
    }
}

impl Tally {
    /// The headings of [`cells`](Self::cells).
    pub const HEADINGS: [&str; 5] = ["Expanded", "Time", "Cost", "Length", "Over the best"];

    /// How much dearer `cost` is than the `best`, in per cent.
    pub fn excess(cost: Cost, best: Cost) -> f64 {
        if cost == best {
            0.0
        } else {
            100.0 * (signed(cost) - signed(best)) as f64 / signed(best).abs() as f64
        }
    }

    /// `best` is the cost of the cheapest path.
    pub fn new(scene: &Scene, done: &Search<MapSpace, impl Observer>, best: Option<Cost>) -> Self {
        let path = done.path();
        let path = path.as_ref();
        Self {
            visited: scene.expansions(done),
            milliseconds: None,
            preparation: scene.prepared_landmarks().map(|(_, time)| time),
            gave_up: done.give_up_reason().is_some(),
            ending: scene.ending(done),
            cost: path.map(|path| scene.map.cost_format().value(path.cost)),
            moves: path.map(|path| path.nodes.len() - 1),
            length: path.and_then(|path| scene.map.length(path)),
            excess: path.zip(best).map(|(path, best)| Self::excess(path.cost, best)),
        }
    }

    /// The figures as text, with their units.
    pub fn cells(&self, scene: &Scene) -> [String; 5] {
        let (map, cost_format) = (&scene.map, scene.map.cost_format());
        let time = self.milliseconds.map(|time| match self.preparation {
            Some(preparation) => {
                format!("{} + {} to prepare", duration(time), duration(preparation))
            }
            None => duration(time),
        });
        let length = match (self.length, map.has_coordinates()) {
            (Some(cells), true) => Some(cost_format.number(cells)),
            (Some(metres), false) => Some(format!("{:.2} km", metres / 1e3)),
            (None, _) => self.moves.map(|moves| crate::counted(moves as u64, map.move_word())),
        };
        let failure = match (self.gave_up, self.visited) {
            _ if self.ending == Some(Ending::Done) => "–",
            _ if self.ending == Some(Ending::NegativeCycle) => "negative cycle",
            (false, _) => "no path",
            (true, _) if scene.program_run().is_some() => "no real path",
            (true, 0) => "does not apply",
            (true, _) => "gave up",
        };
        let cost = self
            .cost
            .map_or(failure.to_owned(), |cost| cost_format.number(cost) + map.cost_suffix());
        let excess = self
            .excess
            .map(|excess| if excess == 0.0 { "0%".to_owned() } else { percentage(excess) });
        // Bellman-Ford relaxes edges, and expands nothing.
        let visited = Some(grouped(self.visited))
            .filter(|_| self.visited > 0 || scene.algorithm.tabular().is_none());
        [visited, time, Some(cost), length, excess]
            .map(|cell| cell.unwrap_or_else(|| "–".to_owned()))
    }
}
