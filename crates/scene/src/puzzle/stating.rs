//! A puzzle and its heuristic in words, so that a question about it can be answered.

use wayfront_search::puzzle::PuzzleEstimate;

use super::{OwnMove, OwnProblem};
use crate::Scene;

fn move_in_words(
    problem: &OwnProblem,
    OwnMove { name, condition, changes, cost }: &OwnMove,
) -> String {
    let changes: Vec<String> = changes
        .iter()
        .map(|(number, to)| format!("{} to {}", problem.names[*number], to.text))
        .collect();
    let condition = condition.as_ref().map(|it| format!(" can be made if {}. It", it.text));
    format!(
        "The move “{name}”{} sets {}, and costs {}.",
        condition.unwrap_or_default(),
        changes.join(" and "),
        cost.as_ref().map_or("1", |cost| &cost.text)
    )
}

impl Scene {
    /// The states and the moves of a problem of one's own. Any other map has none to tell.
    pub fn problem_in_words(&self) -> Option<String> {
        let problem = self.map.puzzle()?.own()?;
        let mut sentences = vec![format!("A state is ({}).", problem.names.join(", "))];
        sentences.extend(problem.moves.iter().map(|each| move_in_words(problem, each)));
        sentences
            .extend(problem.allow.iter().map(|it| format!("Every state must have {}.", it.text)));
        Some(sentences.join(" "))
    }

    /// How the h of a puzzle is worked out, if its search uses one. No picture gives those numbers.
    pub(crate) fn puzzle_estimate_rule(&self) -> Option<String> {
        let puzzle = self.map.puzzle().filter(|_| self.algorithm.numbers.has_estimate())?;
        let words = match self.estimate().of_puzzle() {
            PuzzleEstimate::Misplaced => "the number of misplaced tiles. The blank does not count",
            PuzzleEstimate::Manhattan => {
                "Manhattan distance, which adds up the rows and the columns between each tile and its place. The blank does not count"
            }
            PuzzleEstimate::LinearConflict => {
                "Manhattan distance, and 2 more for each tile that must leave its own row or column to let the others pass"
            }
            PuzzleEstimate::FarthestDot => "the cost of the path to the farthest dot that is left",
            PuzzleEstimate::SpanningTree => {
                "the cost of the path to the nearest dot, plus that of the cheapest tree that joins the dots that are left"
            }
            PuzzleEstimate::Given => puzzle.own()?.h_text().unwrap_or("0"),
            _ => "0",
        };
        Some(words.to_owned())
    }
}
