//! Small 8-puzzles, drawn until the search has exactly its steps.

use wayfront_scene::{Random, Scene};
use wayfront_search::puzzle::{Puzzle, Tiles};

use super::plan::placed;
use super::wants::{MOST_STEPS, are_recorded};
use super::{Exercise, Want};

/// A kind of board is set only if so many of the tries are of it, so that a class gets many different ones.
const PROBE: [usize; 2] = [8, 3000];
const MOST_TRIES: usize = 100_000;

/// The start is up to `most` moves from the goal. Short searches have few shapes, so the goal is
/// shuffled, or many students would have the same boards.
fn drawn(most: u32, random: &mut Random) -> Option<Tiles> {
    let mut goal = Vec::new();
    for tile in 0..9 {
        goal.insert(random.below(goal.len() + 1), tile);
    }
    let solved = Tiles::new([3, 3], &goal, &goal).ok()?;
    let [mut board, mut before] = [solved.start(); 2];
    for _ in 0..2 + random.below(most as usize - 1) {
        let mut onward = Vec::new();
        solved.moves(&board, |each| onward.extend((each.to != before).then_some(each.to))).ok()?;
        (before, board) = (board, onward[random.below(onward.len())]);
    }
    Some(solved.between([board, solved.start()]))
}

/// A board that suits the exercise, and whether its search expands any board that is not on its path.
fn attempt(exercise: &Exercise, search: &Scene, random: &mut Random) -> Option<(Scene, bool)> {
    let scene = placed(search, &Scene::new(drawn(exercise.steps, random)?));
    let mut run = scene.search_with_little_memory();
    run.run(MOST_STEPS, &mut ());
    let (steps, path) = (run.visited() as usize, run.path()?);
    let has_detour =
        steps + usize::from(scene.algorithm.stops_at_sight(run.rules())) > path.nodes.len();
    let suits = steps == exercise.steps as usize
        && (!exercise.wants(Want::Tie) || are_recorded(exercise, &scene));
    suits.then_some((scene, has_detour))
}

/// Whether every board of the exercise can have a detour, or else none. `None` if too few boards suit it.
pub(super) fn have_detours(exercise: &Exercise, search: &Scene) -> Option<bool> {
    let mut random = Random::new(0);
    let found: Vec<bool> =
        (0..PROBE[1]).filter_map(|_| Some(attempt(exercise, search, &mut random)?.1)).collect();
    [true, false]
        .into_iter()
        .find(|kind| found.iter().filter(|&each| each == kind).count() >= PROBE[0])
}

pub(super) fn board(
    exercise: &Exercise,
    search: &Scene,
    has_detour: bool,
    random: &mut Random,
) -> Option<Scene> {
    let mut found = (0..MOST_TRIES).filter_map(|_| attempt(exercise, search, random));
    Some(found.find(|it| it.1 == has_detour)?.0)
}
