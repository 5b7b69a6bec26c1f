//! Seeded boards whose shortest solution has a chosen number of moves.

use std::sync::Arc;

use wayfront_search::puzzle::{
    Puzzle, PuzzleEstimate, PuzzleSpace, States, TileBoard, Tiles, UNIT,
};
use wayfront_search::{Algorithm, Flood, NodeId, Rules, Search, Space};

use crate::Random;

/// Deeper boards of more than nine cells would take too long to check.
const DEEPEST_WALK: u32 = 40;

/// Makes boards for one goal.
pub struct Shuffler {
    states: Arc<States<Tiles>>,
    /// Every board at each depth, if they can all be listed.
    by_depth: Option<Vec<Vec<NodeId>>>,
}

impl Shuffler {
    /// For the size and the goal of `tiles`.
    pub fn new(tiles: &Tiles) -> Self {
        let goal = tiles.goal().unwrap_or(tiles.start());
        let states = States::new(tiles.between([goal; 2]));
        let space = PuzzleSpace::new(states.clone(), PuzzleEstimate::Zero);
        let by_depth = space.is_ranked().then(|| {
            let mut flood = Flood::to_goal(space.clone().problem());
            flood.run(u32::MAX);
            let mut by_depth: Vec<Vec<NodeId>> = Vec::new();
            for node in 0..space.node_count() as NodeId {
                let depth = flood.cost(node).map_or(0, |cost| (cost / UNIT) as usize);
                by_depth.resize(by_depth.len().max(depth + 1), Vec::new());
                by_depth[depth].push(node);
            }
            by_depth
        });
        Self { states, by_depth }
    }

    /// The most moves that it can be asked for.
    pub fn deepest(&self) -> u32 {
        self.by_depth.as_ref().map_or(DEEPEST_WALK, |all| all.len() as u32 - 1)
    }

    /// A puzzle that needs exactly `depth` moves. Of a small size, each is equally likely.
    ///
    /// # Errors
    /// If that is deeper than it can make.
    pub fn tiles(&self, depth: u32, random: &mut Random) -> Result<Tiles, String> {
        let (solved, deepest) = (self.states.puzzle(), self.deepest());
        let board = match &self.by_depth {
            Some(_) if depth > deepest => {
                return Err(format!(
                    "no board of this size needs more than {deepest} moves to reach this goal"
                ));
            }
            None if depth > deepest => {
                return Err(format!("a board of this size is shuffled to at most {deepest} moves"));
            }
            Some(all) => {
                let boards = &all[depth as usize];
                self.states.state(boards[random.below(boards.len())])
            }
            None => self.walk(depth, random),
        };
        Ok(solved.between([board, solved.start()]))
    }

    /// Moves away from the goal at random, and begins again where every move leads back.
    fn walk(&self, depth: u32, random: &mut Random) -> TileBoard {
        let solved = self.states.puzzle();
        let (mut board, mut moves) = (solved.start(), 0);
        while moves < depth {
            let mut next = Vec::new();
            _ = solved.moves(&board, |each| next.push(each.to));
            let mut shuffled = std::iter::from_fn(|| {
                (!next.is_empty()).then(|| next.swap_remove(random.below(next.len())))
            });
            (board, moves) = match shuffled.find(|&board| self.depth(board) > moves) {
                Some(farther) => (farther, moves + 1),
                None => (solved.start(), 0),
            };
        }
        board
    }

    fn depth(&self, board: TileBoard) -> u32 {
        let solved = self.states.puzzle();
        let space = PuzzleSpace::new(
            States::new(solved.between([board, solved.start()])),
            PuzzleEstimate::LinearConflict,
        );
        let idastar = Algorithm::find("idastar").expect("IDA* is in the registry");
        let mut search = Search::new(idastar, space.problem(), Rules::default());
        search.run(u32::MAX, &mut ());
        search.path().map_or(0, |path| path.nodes.len() as u32 - 1)
    }
}
