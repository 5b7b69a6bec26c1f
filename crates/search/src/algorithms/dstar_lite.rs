//! D* Lite (Koenig and Likhachev, 2002): A* from the goal, which repairs its plan after a change.
//!
//! A node's g is its cost to the goal, and its rhs is the best that a neighbour now offers. The
//! nodes where the two differ are open. On the board, rhs is in the place of h and the key in that of f.

use crate::procedure::Term::{F, G, H, Node};
use crate::procedure::{
    Board, DynSpace, ENDLESS, Front, Narrator, Procedure, Script, Side, Standing, StepReport, Task,
    Way,
};
use crate::{
    Algorithm, Column, Cost, Family, Guarantee, Method, Need, NodeId, Numbers, Path, Setting,
    Status,
};

pub(crate) const ALGORITHM: Algorithm = Algorithm {
    id: "dstar-lite",
    name: "D* Lite",
    summary: "Plans from the goal, and after a change repairs only what that touched.",
    family: Family::Special,
    numbers: Numbers::Own(&[
        Column { slot: "f", name: "key", meaning: "" },
        Column { slot: "h", name: "rhs", meaning: "best on offer" },
        Column { slot: "g", name: "g", meaning: "cost to the goal" },
    ]),
    guarantee: Guarantee::Cheapest,
    needs: &[Need::PositiveCosts],
    knobs: &[Setting::Estimate, Setting::Metric, Setting::Robot],
    keeps_closed: true,
    reopens: None,
    order: "lowest key first",
    method: Method::own(|task, board| {
        board.forward.expect_priorities_within(task.map, 2);
        Box::new(DStarLite::new(task.map, &mut board.forward, task))
    }),
};

const SCRIPT: Script = Script {
    plan: "It searches from the goal. A {node}’s rhs is the best that a neighbour offers, and it is on the frontier while its g differs from that. To see a plan repaired, choose the robot under Rules.",
    lines: &[
        (0, "add the goal, with rhs = 0 and g = ∞"),
        (0, "until the start is settled:"),
        (1, "expand the lowest key = min(g, rhs) + h"),
        (1, "if g is above rhs, lower g to it"),
        (1, "otherwise raise g to ∞"),
        (1, "work out each neighbour’s rhs again"),
        (1, "add those whose g and rhs differ"),
        (0, "if the start’s g is ∞, there is no path"),
    ],
    keys: &[],
    part: "",
    shades_visits: false,
    is_from_goal: true,
};

const UNSEEN: Way = Way { g: ENDLESS, h: ENDLESS, f: ENDLESS, parent: 0 };

#[derive(Clone)]
pub(crate) struct DStarLite {
    /// Where the plan is to begin.
    here: NodeId,
    goal: NodeId,
    /// The paper's kₘ: added to new keys, so that the old ones stay lower bounds as `here` moves.
    pub offset: Cost,
}

/// One node taken, with its numbers beforehand.
pub(crate) struct Expansion {
    pub node: NodeId,
    pub was: Way,
}

impl Expansion {
    pub fn is_lowered(&self) -> bool {
        self.was.g > self.was.h
    }

    pub fn tell<'a>(&self, report: &'a mut StepReport) -> &'a mut StepReport {
        let Way { g, h: rhs, f: key, .. } = self.was;
        report.headline(
            "D* Lite expands {}. It has the lowest key on the frontier: {}.",
            &[Node(self.node), F(key)],
        );
        match self.is_lowered() {
            true => report.detail("Its g falls from {} to its rhs, {}.", &[G(g), H(rhs)]),
            false => report.detail(
                "Its g of {} is below its rhs, {}, so that path is gone, and g becomes ∞.",
                &[G(g), H(rhs)],
            ),
        }
    }
}

impl DStarLite {
    pub fn new(map: &dyn DynSpace, front: &mut Front, task: &Task) -> Self {
        let search = Self { here: task.start, goal: task.goal, offset: 0 };
        search.place(map, front, task.goal, Way { h: 0, parent: task.goal, ..UNSEEN });
        search
    }

    fn key(&self, map: &dyn DynSpace, node: NodeId, way: Way) -> (Cost, Cost) {
        let least = way.g.min(way.h);
        ((least + map.h_between(self.here, node) + self.offset).min(ENDLESS), least)
    }

    /// Gives a node its g and rhs, and has it open just if they differ.
    fn place(&self, map: &dyn DynSpace, front: &mut Front, node: NodeId, way: Way) {
        let (f, tie) = self.key(map, node, way);
        match front.standing(node) {
            _ if way.g != way.h => front.open_tied(node, Way { f, ..way }, tie),
            Standing::Open => front.keep(node, Way { f, ..way }),
            _ => front.amend(node, way),
        }
    }

    /// Works out a node's rhs again, as when the cost of a move from it has changed.
    pub fn update(&self, map: &dyn DynSpace, front: &mut Front, node: NodeId) {
        if node == self.goal {
            return;
        }
        let old = front.way(node).unwrap_or(Way { parent: node, ..UNSEEN });
        let mut way = Way { h: ENDLESS, parent: node, ..old };
        map.moves(Side::Forward, node, &mut |to, cost| {
            if cost + front.g(to) < way.h {
                (way.h, way.parent) = (cost + front.g(to), to);
            }
        });
        if way != old {
            self.place(map, front, node, way);
        }
    }

    /// `distance` is at least the estimate between the old place and the new.
    pub fn move_to(&mut self, here: NodeId, distance: Cost) {
        (self.here, self.offset) = (here, self.offset + distance);
    }

    /// The node to take next, unless the plan is ready. Keys that are out of date are renewed.
    fn next(&self, map: &dyn DynSpace, front: &mut Front) -> Option<(NodeId, Way)> {
        let own = front.way(self.here).unwrap_or(UNSEEN);
        loop {
            let top = front.peek()?;
            if own.g == own.h && (top.priority, top.tie) >= self.key(map, self.here, own) {
                return None;
            }
            let way = front.way(top.node)?;
            if top.priority >= self.key(map, top.node, way).0 {
                return Some((top.node, way));
            }
            self.place(map, front, top.node, way);
        }
    }

    /// Takes one node, unless the plan is ready.
    pub fn expand(&self, map: &dyn DynSpace, front: &mut Front) -> Option<Expansion> {
        let (node, was) = self.next(map, front)?;
        let expansion = Expansion { node, was };
        let way = Way { g: if expansion.is_lowered() { was.h } else { ENDLESS }, ..was };
        front.close(node, way);
        if way.g != way.h {
            self.place(map, front, node, way);
        }
        map.moves(Side::Backward, node, &mut |from, cost| {
            let known = front.way(from).unwrap_or(UNSEEN);
            if way.g + cost < known.h {
                self.place(map, front, from, Way { h: way.g + cost, parent: node, ..known });
            } else if known.parent == node {
                self.update(map, front, from);
            }
        });
        Some(expansion)
    }
}

impl Procedure for DStarLite {
    fn script(&self) -> &'static Script {
        &SCRIPT
    }

    fn step(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) -> Status {
        let (step, front) = (board.step(), &mut board.forward);
        if let Some(expansion) = self.expand(task.map, front) {
            narrator.tell(|report| {
                let mut changed = Vec::new();
                task.map.moves(Side::Backward, expansion.node, &mut |from, _| {
                    changed.extend((front.entry(from).changed == step).then_some(from));
                });
                expansion.tell(report).about("That lowers the rhs of {}.", &changed);
                report.ran(if changed.is_empty() { &[2, 3, 5] } else { &[2, 3, 5, 6] })
            });
        }
        match self.next(task.map, front) {
            Some(_) => Status::Searching,
            None if front.g(task.start) == ENDLESS => Status::NoPath,
            None => {
                let words = "The start is now settled: its g equals its rhs, and no key on the frontier is lower.";
                narrator.tell(|report| report.detail(words, &[]).ran(&[1]));
                Status::Found
            }
        }
    }

    fn path(&self, task: &Task, board: &Board) -> Path {
        task.priced(board.forward.way_back(task.start).collect())
    }
}
