//! What a scene does in another way when it has a puzzle.

use wayfront_search::puzzle::{Dots, Puzzle, PuzzleSpace};
use wayfront_search::{Audit, Observer, Problem, Search};

use super::{OwnProblem, PuzzleMap, tiles_of};
use crate::{Map, MapSpace, Neighbours, Scene, grouped};

/// h is checked on a puzzle of at most this many states.
pub const MAX_LISTED: usize = 500_000;

impl Scene {
    /// The same searches and rules on another puzzle. A heuristic that it lacks gives way to its own.
    pub fn on(&self, map: Map) -> Self {
        let [start, goal] = map.complete_ends([None; 2]);
        let kept = |estimate| map.estimates().find(|&known| Some(known) == estimate);
        let mut scene =
            Self { start, goal, estimate: kept(self.estimate), map: map.clone(), ..self.clone() };
        scene.rivals.iter_mut().for_each(|rival| rival.estimate = kept(rival.estimate));
        (scene.has_goal, scene.other_goals, scene.landmarks, scene.robot) =
            (true, Vec::new(), Vec::new(), None);
        (scene.origin, scene.program) = (None, None);
        scene
    }

    /// As [`search`](Self::search), for a short search of a puzzle. It sets up no array of all the boards.
    pub fn search_with_little_memory<O: Observer>(&self) -> Search<MapSpace, O> {
        #[cfg(feature = "full")]
        if self.algorithm.selection().is_some() && self.program.is_none() {
            return Search::under(
                self.algorithm,
                self.problem(),
                self.in_force().rules,
                &self.conventions(),
            );
        }
        self.search()
    }

    /// The moves in the order of its rules.
    pub(crate) fn move_order(&self, puzzle: &PuzzleMap) -> Vec<u8> {
        let mut moves = puzzle.all_moves();
        match self.in_force().neighbours {
            Neighbours::Compass(compass) => moves.sort_by_key(|&which| compass.place(which)),
            Neighbours::ListedReversed => moves.reverse(),
            _ => {}
        }
        moves
    }

    pub(crate) fn puzzle_problem(&self, puzzle: &PuzzleMap) -> Problem<MapSpace> {
        let (space, moves) = (puzzle.space(self.estimate()), self.move_order(puzzle));
        let space = if moves.is_sorted() { space } else { space.with_order(&moves) };
        let Problem { space, start, goal } = PuzzleSpace::problem(space);
        Problem { space: MapSpace::Puzzle(space), start, goal }
    }

    /// The check of a puzzle's h and the number of its states, or why they cannot all be listed. `most` limits those.
    ///
    /// # Errors
    /// In a sentence.
    pub fn puzzle_audit(&self, most: usize) -> Result<(Audit<MapSpace>, usize), String> {
        let puzzle = self.map.puzzle().ok_or("This is no puzzle.")?;
        let space = puzzle.space(self.estimate());
        if puzzle.impossibility().is_some() {
            return Err("There is nothing to check, because no path reaches the goal.".to_owned());
        } else if space.is_ranked() {
            return Ok((self.audit(), wayfront_search::Space::node_count(&space)));
        }
        let listing =
            puzzle.tiles().is_none().then(|| space.listing(most)).flatten().ok_or_else(|| {
                let most = grouped(most as u64);
                let fails = if puzzle.own().is_some() { ", or a move fails at one" } else { "" };
                format!(
                    "To check h, every {} must be listed. This puzzle has more than {most}{fails}.",
                    self.map.node_word()
                )
            })?;
        let Problem { space, start, goal } = listing.problem;
        Ok((
            Audit::of_goals(Problem { space: MapSpace::Graph(space), start, goal }, &listing.goals),
            listing.count,
        ))
    }

    /// A puzzle holds its own ends, so other ends make another puzzle. Dots give way to a goal.
    pub(crate) fn set_puzzle_ends(
        &mut self,
        puzzle: &PuzzleMap,
        [start, goal]: [Option<&str>; 2],
    ) -> Result<(), String> {
        let map: Map = match puzzle {
            PuzzleMap::Tiles(states) => {
                let tiles = states.puzzle();
                let rows = |typed: Option<&str>, old| match typed {
                    Some(typed) => PuzzleMap::typed_board(typed),
                    None => {
                        Ok(tiles.tiles(old).chunks(tiles.size()[0]).map(<[u8]>::to_vec).collect())
                    }
                };
                let goal = rows(goal, tiles.goal().unwrap_or(tiles.start()))?;
                tiles_of(&rows(start, tiles.start())?, Some(&goal), None)?.into()
            }
            PuzzleMap::Dots(states) => {
                let (dots, grid) = (states.puzzle(), Map::Grid(states.puzzle().grid().clone()));
                let start =
                    start.map_or(Ok(dots.start().cell()), |typed| grid.find("start", typed))?;
                if let Some(goal) = goal.map(|typed| grid.find("goal", typed)).transpose()? {
                    *self = Self { start, goal, picture: Default::default(), ..self.on(grid) };
                    return Ok(());
                }
                Dots::new(dots.grid().clone(), start, dots.dots().to_vec())?.into()
            }
            PuzzleMap::Own(states) => {
                let mut problem: OwnProblem = states.puzzle().clone();
                if let Some(typed) = start {
                    problem.start = problem.typed_state("start", typed)?;
                }
                if let Some(typed) = goal {
                    problem.goal = problem
                        .expression(typed)
                        .map_err(|fault| format!("in the goal, {fault}"))?;
                }
                problem.check_start()?;
                problem.into()
            }
        };
        *self = self.on(map);
        Ok(())
    }
}

impl OwnProblem {
    /// From "4, 0", "(4, 0)" or "a=4, b=0".
    pub(crate) fn typed_state(&self, role: &str, typed: &str) -> Result<super::OwnState, String> {
        let items: Vec<&str> = typed.trim().trim_matches(['(', ')', '[', ']']).split(',').collect();
        let wrong = || {
            format!(
                "the {role} must give {} as whole numbers, not {}",
                self.names.join(", "),
                crate::quoted(typed)
            )
        };
        let (mut state, mut given) = (super::OwnState::default(), vec![false; self.names.len()]);
        for (place, item) in items.iter().enumerate() {
            let (place, value) = match item.split_once('=') {
                Some((name, value)) => (self.number(name.trim())?, value),
                None => (place, *item),
            };
            *given.get_mut(place).ok_or_else(wrong)? = true;
            state[place] = value.trim().parse().map_err(|_| wrong())?;
        }
        (items.len() == given.len() && !given.contains(&false)).then_some(state).ok_or_else(wrong)
    }
}
