//! Chooses among the readings that a text fits, and says which others it could have.

use wayfront_scene::{Map, ReadError};

use crate::{Found, Hints, Reading};

/// A reading that the shape of a text allows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Guess {
    pub reading: Reading,
    /// Whether someone may well have meant it. If not, it is taken only when it is asked for.
    pub is_plausible: bool,
}

/// What came of a text.
#[derive(Debug)]
#[non_exhaustive]
pub struct Decision {
    /// The reading that was taken.
    pub reading: Reading,
    /// Its map, or why there is none.
    pub outcome: Result<Found, ReadError>,
    /// The other readings that the user should know of, with their maps.
    pub others: Vec<(Reading, Found)>,
}

fn is_cell(end: &str) -> bool {
    let axes = end.trim_matches(['(', ')', '[', ']', ' ']).split_once(',');
    axes.is_some_and(|(x, y)| [x, y].iter().all(|axis| axis.trim().parse::<i64>().is_ok()))
}

/// Whether a graph has no loop and no repeated edge, and is in one piece. Rows that are no edges
/// seldom give such a graph.
fn is_tidy(map: &Map) -> bool {
    let Some(diagram) = map.diagram() else { return false };
    let mut pairs = std::collections::HashSet::new();
    let mut leaders: Vec<usize> = (0..diagram.nodes().len()).collect();
    let mut pieces = leaders.len();
    diagram.edges().iter().all(|edge| {
        let [one, other] = [edge.from, edge.to].map(|node| {
            let mut node = node as usize;
            while leaders[node] != node {
                leaders[node] = leaders[leaders[node]];
                node = leaders[node];
            }
            node
        });
        leaders[one] = other;
        pieces -= usize::from(one != other);
        edge.from != edge.to && pairs.insert([edge.from, edge.to])
    }) && pieces == 1
}

impl Decision {
    /// For a text that has one reading.
    pub(crate) fn only(reading: Reading, outcome: Result<Found, ReadError>) -> Self {
        Self { reading, outcome, others: Vec::new() }
    }

    /// `guesses` has the likeliest first.
    pub(crate) fn among(
        mut guesses: Vec<Guess>,
        hints: &Hints,
        read: &mut dyn FnMut(Reading) -> Result<Found, ReadError>,
    ) -> Self {
        if let Some(reading) = hints.reading {
            return Self::only(reading, read(reading));
        }
        let wants_grid = hints.ends.first().map(|_| hints.ends.iter().all(|end| is_cell(end)));
        let wants_grid = if hints.needs_graph { Some(false) } else { wants_grid };
        let suits = |guess: &Guess| wants_grid.is_none_or(|grid| grid == guess.reading.is_grid());
        guesses.retain(|guess| suits(guess) || guess.is_plausible && !hints.needs_graph);
        guesses.sort_by_key(|guess| (!suits(guess), !guess.is_plausible));
        let mut reading = guesses.first().map_or(Reading::Edges, |guess| guess.reading);
        let mut outcome = read(reading);

        let has_ends = |found: &Found| {
            hints.ends.iter().all(|end| found.opened.scene.map.find("", end).is_ok())
        };
        let is_sure = |found: &Found| is_tidy(&found.opened.scene.map);
        let mut others: Vec<(Reading, Found)> = Vec::new();
        for guess in guesses.iter().skip(1) {
            // Rows that make a poor list of edges may be a grid.
            let is_rival = guess.is_plausible
                || outcome.as_ref().map_or(true, |found| {
                    reading == Reading::Edges && guess.reading.is_grid() && !is_sure(found)
                });
            let Some(found) = is_rival.then(|| read(guess.reading).ok()).flatten() else {
                continue;
            };
            let is_same = |known: &Found| known.opened.scene.map == found.opened.scene.map;
            let is_new = !outcome.iter().chain(others.iter().map(|other| &other.1)).any(is_same);
            // A likely reading that has a fault is better corrected than replaced.
            let is_out =
                outcome.as_ref().map_or(!guesses[0].is_plausible, |first| !has_ends(first));
            if is_out && guess.is_plausible && has_ends(&found) {
                (reading, outcome) = (guess.reading, Ok(found));
            } else if is_new && has_ends(&found) {
                others.push((guess.reading, found));
            }
        }
        let mut decision = Self { reading, outcome, others };
        decision.tell_of_others();
        decision
    }

    fn tell_of_others(&mut self) {
        if self.others.is_empty() {
            return;
        }
        let offer =
            |(other, _): &(Reading, Found)| format!("{} (--read-as {})", other.name(), other.id());
        let offers = self.others.iter().map(offer).collect::<Vec<_>>().join(" or ");
        match &mut self.outcome {
            Ok(found) => found.opened.notes.insert(
                0,
                format!("This was read as {}. It could also be {offers}.", self.reading.name()),
            ),
            Err(error) => error.cause += &format!(". This could also be {offers}"),
        }
    }
}
