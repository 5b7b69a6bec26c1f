//! A puzzle, whose states are made as a search reaches them.

use wayfront_search::graph::Place;
use wayfront_search::grid::STRAIGHT;
use wayfront_search::puzzle::{PuzzleEstimate, UNIT};
use wayfront_search::world::Lattice;
use wayfront_search::{NodeId, Path};

use super::{Editing, Geometry, MapKind, Naming, Storage, Words};
use crate::{CostFormat, Estimate, Map, MapSpace, NodeRef, PuzzleMap, counted};

impl Storage for PuzzleMap {
    fn node_count(&self) -> usize {
        self.id_count()
    }

    fn space(&self, estimate: Estimate, _: Option<Lattice>, _: [NodeId; 2]) -> MapSpace {
        MapSpace::Puzzle(self.space(estimate))
    }

    fn has_estimate(&self, estimate: Estimate) -> bool {
        estimate == Estimate::ZERO || self.estimates().contains(&estimate)
    }

    fn unevenness(&self) -> Option<&'static str> {
        let own = self
            .own()
            .filter(|problem| problem.has_costs())
            .map(|_| "ignores the costs of the moves");
        own.or_else(|| self.dots()?.grid().unevenness())
    }

    fn is_sparse(&self) -> bool {
        true
    }
}

/// In the picture that stands in for a map. Only among dots do the states have different places.
impl Geometry for PuzzleMap {
    fn place(&self, node: NodeId) -> Place {
        match self {
            Self::Dots(states) => {
                states.puzzle().grid().place(states.state(node).cell()).map(|at| at + 0.5)
            }
            _ => [1.0; 2],
        }
    }

    fn has_places(&self) -> bool {
        false
    }
}

impl Naming for PuzzleMap {
    fn words(&self) -> Words {
        let (node, order) = match self {
            Self::Tiles(_) => ("board", "reading order of the blank, and then by the tiles"),
            Self::Dots(_) => {
                ("state", "reading order of the cell, and then of the dots that are left")
            }
            Self::Own(_) => ("state", "order of the numbers"),
        };
        Words { node, step: "move", order }
    }

    fn node_ref(&self, node: NodeId) -> NodeRef {
        self.state_ref(node)
    }

    fn name(&self, node: NodeId) -> String {
        self.state_name(node)
    }

    fn find(&self, role: &str, typed: &str) -> Result<NodeId, String> {
        match self {
            Self::Tiles(states) => {
                Ok(states.id(states.puzzle().board(role, &Self::typed_board(typed)?.concat())?))
            }
            Self::Own(states) => Ok(states.id(states.puzzle().typed_state(role, typed)?)),
            Self::Dots(_) => Err(format!("a scene with dots to visit has no {role} to choose")),
        }
    }
}

impl MapKind for PuzzleMap {
    fn description(&self) -> String {
        match self {
            Self::Tiles(states) => {
                let [width, height] = states.puzzle().size();
                format!(
                    "{width} × {height} sliding tiles. A move is named by where the blank goes."
                )
            }
            Self::Dots(states) => {
                let dots = counted(states.puzzle().dots().len() as u64, "dot");
                format!("{dots} to visit, on {}", states.puzzle().grid().description())
            }
            Self::Own(states) => {
                let problem = states.puzzle();
                let moves = counted(problem.moves.len() as u64, "move");
                format!("A state is ({}), and there can be {moves}.", problem.names.join(", "))
            }
        }
    }

    fn cost_format(&self) -> CostFormat {
        CostFormat::new(self.dots().map_or(UNIT, |_| STRAIGHT), 2)
    }

    fn default_ends(&self) -> [NodeId; 2] {
        self.ends()
    }

    fn default_estimate(&self) -> Estimate {
        self.estimates().first().copied().unwrap_or(Estimate::ZERO)
    }

    fn write(&self, _: &Map, text: &mut String) {
        *text += &self.file_text();
    }

    fn length(&self, _: &Path) -> Option<f64> {
        None
    }

    fn editing(&self) -> Editing {
        Editing::Puzzle
    }

    fn doubt(&self, estimate: Estimate) -> Option<String> {
        (estimate == Estimate::Puzzle(PuzzleEstimate::Given))
            .then(|| "The problem’s h may overestimate".to_owned())
    }

    fn usual_comparison(&self) -> (&'static [&'static str], usize) {
        (&["bfs", "astar", "greedy", "idastar"], 2)
    }
}
