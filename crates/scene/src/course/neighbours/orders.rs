//! Each order of neighbours, as a search asks for it.

use std::sync::Arc;

use wayfront_search::{Cost, NodeId, NodeOrder};

use super::{Compass, Neighbours};
use crate::{Diagram, Map};

#[derive(Debug)]
struct OnGrid {
    width: u32,
    compass: Compass,
}

impl NodeOrder for OnGrid {
    fn arrange(&self, node: NodeId, moves: &mut Vec<(NodeId, Cost)>) {
        moves.sort_by_key(|&(to, _)| {
            let (column, row) =
                (1 + to % self.width - node % self.width, 1 + to / self.width - node / self.width);
            // The cell itself is the fifth of the nine, and no direction.
            let index = (3 * row + column) as u8;
            self.compass.place(index - u8::from(index > 4))
        });
    }
}

#[derive(Debug)]
struct OnDiagram {
    diagram: Arc<Diagram>,
    neighbours: Neighbours,
}

impl NodeOrder for OnDiagram {
    fn arrange(&self, node: NodeId, moves: &mut Vec<(NodeId, Cost)>) {
        let listing = self.diagram.listing();
        if self.diagram.has_negative_edge() {
            for (to, cost) in moves.iter_mut() {
                *cost = self.diagram.move_cost(node, *to).unwrap_or(*cost);
            }
        }
        moves.extend(listing.self_loop(node).map(|cost| (node, cost)));
        moves.sort_by_key(|&(to, _)| match self.neighbours {
            Neighbours::Listed => listing.place(self.diagram.graph(), node, to),
            Neighbours::ListedReversed => !listing.place(self.diagram.graph(), node, to),
            _ => self.place(to),
        });
    }

    fn place(&self, node: NodeId) -> u32 {
        match self.neighbours {
            Neighbours::Natural => self.diagram.natural_places()[node as usize],
            _ => node,
        }
    }
}

impl Neighbours {
    /// `None` where the order of the ids will do.
    pub(crate) fn node_order(self, map: &Map) -> Option<Arc<dyn NodeOrder>> {
        let compass = match (self, map) {
            (neighbours, Map::Diagram(diagram)) => {
                return Some(Arc::new(OnDiagram { diagram: diagram.clone(), neighbours }));
            }
            (Self::Compass(compass), _) => compass,
            (Self::ListedReversed, _) => Compass { order: [7, 6, 5, 4, 3, 2, 1, 0], count: 8 },
            _ => return None,
        };
        Some(Arc::new(OnGrid { width: map.grid()?.width(), compass }))
    }
}
