//! Theta* (Nash, Daniel, Koenig and Felner, 2007) and Lazy Theta* (Nash, Koenig and Tovey, 2010):
//! A* in which a cell's parent is any cell that it can see.
//!
//! Theta* checks the line of sight for each neighbour. Lazy Theta* takes it on trust, and checks
//! only when the cell is taken.

use crate::procedure::Term::{Count, G, Node, Sum};
use crate::procedure::{
    Board, Key, Move, Narrator, Procedure, Script, Shape, Side, Standing, StepReport, Task, Tone,
    Way,
};
use crate::{
    Algorithm, Cost, Family, Guarantee, Method, Need, NodeId, Numbers, Path, Setting, Status,
};

pub(super) const EAGER: Algorithm = Algorithm {
    id: "theta",
    name: "Theta*",
    summary: "Paths at any angle: a node’s parent is any node that it can see.",
    family: Family::Special,
    numbers: Numbers::Sum,
    guarantee: Guarantee::AnyAngle,
    needs: &[Need::Sight],
    knobs: &[Setting::Estimate, Setting::Ties],
    keeps_closed: true,
    reopens: None,
    order: "lowest f first",
    method: Method::own(|task, board| Theta::start(task, board, false)),
};

pub(super) const LAZY: Algorithm = Algorithm {
    id: "lazy-theta",
    name: "Lazy Theta*",
    summary: "Trusts each line of sight, and checks it only when its node is expanded.",
    method: Method::own(|task, board| Theta::start(task, board, true)),
    ..EAGER
};

const CLEAR: Key = Key { name: "In sight", shape: Shape::Line, tone: Tone::Good };
const BLOCKED: Key = Key { name: "Blocked", shape: Shape::Dashed, tone: Tone::Bad };

const TAKE: usize = 2;
const EAGER_SCRIPT: Script = Script {
    plan: "In each step, it expands the {node} with the lowest f, and tries a straight line from that {node}’s parent to each neighbour.",
    lines: &[
        (0, "put the start on the frontier"),
        (0, "while the frontier is not empty:"),
        (1, "expand the {node} with the lowest f = g + h"),
        (1, "if it is the goal, stop"),
        (1, "for each neighbour that was not expanded:"),
        (2, "if the parent sees it, offer that line"),
        (2, "otherwise offer the path through here"),
        (2, "keep the offer if it is cheaper"),
        (0, "there is no path"),
    ],
    keys: &[CLEAR, BLOCKED],
    part: "neighbour",
    shades_visits: false,
    is_from_goal: false,
};
const LAZY_SCRIPT: Script = Script {
    plan: "In each step, it expands the {node} with the lowest f, checks its one line of sight, and offers each neighbour a line on trust.",
    lines: &[
        (0, "put the start on the frontier"),
        (0, "while the frontier is not empty:"),
        (1, "expand the {node} with the lowest f = g + h"),
        (1, "if its parent cannot see it:"),
        (2, "go through its best expanded neighbour"),
        (1, "if it is the goal, stop"),
        (1, "for each neighbour that was not expanded:"),
        (2, "offer the line from the parent, unchecked"),
        (2, "keep the offer if it is cheaper"),
        (0, "there is no path"),
    ],
    ..EAGER_SCRIPT
};

fn span(task: &Task, from: NodeId, to: NodeId) -> Cost {
    task.map.voxels().map_or_else(|| task.grid().span(from, to), |world| world.span(from, to))
}

#[derive(Clone)]
struct Theta {
    is_lazy: bool,
    checks: u64,
    /// It is kept only for its memory.
    moves: Vec<Move>,
}

impl Theta {
    fn start(task: &Task, board: &mut Board, is_lazy: bool) -> Box<dyn Procedure> {
        board.forward.expect_priorities_within(task.map, 2);
        board.forward.open(task.start, Way::summed(0, task.map.h(task.start), task.start));
        Box::new(Self { is_lazy, checks: 0, moves: Vec::new() })
    }

    fn obstacle(&mut self, task: &Task, from: NodeId, to: NodeId) -> Option<NodeId> {
        self.checks += 1;
        match task.map.voxels() {
            Some(world) => world.obstacle(from, to),
            None => task.grid().obstacle(from, to),
        }
    }

    /// The way that a node keeps, once the line that it took on trust is checked.
    fn settle(
        &mut self,
        task: &Task,
        board: &mut Board,
        narrator: &mut Narrator,
        node: NodeId,
        trusted: Way,
    ) -> Way {
        let line = [trusted.parent, node];
        let Some(wall) = self.obstacle(task, trusted.parent, node) else {
            let words = "The line from its parent {} is clear.";
            narrator.tell(|report| report.detail(words, &[Node(trusted.parent)]).mark(CLEAR, line));
            return trusted;
        };
        let mut best = (Cost::MAX, node);
        task.neighbours(node, |from, cost| {
            if board.forward.standing(from) == Standing::Closed {
                best = best.min((board.forward.g(from) + cost, from));
            }
        });
        // A closed neighbour opened it, so there is one.
        let (g, parent) = best;
        let way = Way::summed(g, trusted.h, parent);
        board.forward.amend(node, way);
        narrator.tell(|report| {
            let words = "The wall {} blocks the line from {}, so it goes through {}, and its g rises to {}.";
            let terms = [Node(wall), Node(trusted.parent), Node(parent), G(g)];
            report.detail(words, &terms).mark(BLOCKED, line).ran(&[3, 4])
        });
        way
    }

    /// `node` has been taken with `way`, and `to` is a neighbour that is not closed.
    fn offer(
        &mut self,
        task: &Task,
        board: &mut Board,
        narrator: &mut Narrator,
        (node, way, parent_g): (NodeId, Way, Cost),
        sifted @ Move { to, .. }: Move,
    ) {
        let is_checked = !self.is_lazy && way.parent != node;
        let wall = if is_checked { self.obstacle(task, way.parent, to) } else { None };
        let (parent, so_far) = if wall.is_some() { (node, way.g) } else { (way.parent, parent_g) };
        let (g, known) = (so_far + span(task, parent, to), board.forward.g_at_end(sifted));
        let (group, outcome) = match (known, wall) {
            (Some(known), _) if known <= g => {
                ("", "That costs {}, which is no less than the path that it has.")
            }
            (Some(_), _) => {
                ("It shortens the path to {}.", "That is cheaper, so its g falls to {}.")
            }
            (None, Some(_)) => (
                "Its parent cannot see {}, so the path there turns here.",
                "It joins the frontier with g\u{a0}=\u{a0}{}.",
            ),
            (None, None) if way.parent == node => {
                ("It adds {} to the frontier.", "It joins the frontier with g\u{a0}=\u{a0}{}.")
            }
            (None, None) => (
                "It adds {} to the frontier, by a straight line from its parent.",
                "It joins the frontier with g\u{a0}=\u{a0}{}.",
            ),
        };
        if !group.is_empty() {
            board.forward.open_end(sifted, Way::summed(g, task.map.h(to), parent));
        }
        let first_line = if self.is_lazy { 6 } else { 4 };
        narrator.part(board, to, group, |report| {
            let terms = [Node(way.parent), Node(to)];
            match wall {
                Some(wall) => {
                    let words = "The wall {} hides {} from {}, so the offer goes through {}.";
                    report.headline(words, &[Node(wall), Node(to), Node(way.parent), Node(node)])
                }
                None if is_checked => {
                    report.headline("{} can see {}, so the offer is that straight line.", &terms)
                }
                None if way.parent == node => {
                    report.headline("{} offers its neighbour {} one move.", &terms)
                }
                None => report.headline("The line from {} to {} is offered on trust.", &terms),
            };
            if is_checked {
                report.mark(if wall.is_some() { BLOCKED } else { CLEAR }, [way.parent, to]);
            }
            report.ran(&[first_line, first_line + 1 + usize::from(wall.is_some())]);
            if !group.is_empty() {
                report.ran(&[self.script().lines.len() - 2]);
            }
            report.detail(outcome, &[G(g)])
        });
    }
}

impl Procedure for Theta {
    fn script(&self) -> &'static Script {
        if self.is_lazy { &LAZY_SCRIPT } else { &EAGER_SCRIPT }
    }

    fn step(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) -> Status {
        let Some((node, mut way)) = board.forward.take() else { return Status::NoPath };
        narrator.tell(|report| {
            let words = match self.is_lazy {
                true => "Lazy Theta* expands {}. It has the lowest f on the frontier: {}.",
                false => "Theta* expands {}. It has the lowest f on the frontier: {}.",
            };
            report.headline(words, &[Node(node), Sum(way.g, way.h)]).ran(&[TAKE])
        });
        if self.is_lazy && node != task.start {
            way = self.settle(task, board, narrator, node, way);
        }
        if node == task.goal {
            let line = if self.is_lazy { 5 } else { 3 };
            narrator.tell(|report| report.detail("It is the goal.", &[]).ran(&[line]));
            return Status::Found;
        }
        narrator.begin(board, |report| report);
        let (mut moves, parent_g) = (std::mem::take(&mut self.moves), board.forward.g(way.parent));
        board.forward.sift_moves(
            (task.map, Side::Forward),
            (node, node),
            &mut moves,
            |entry, _| !entry.is_closed(),
        );
        for &sifted in &moves {
            self.offer(task, board, narrator, (node, way, parent_g), sifted);
        }
        self.moves = moves;
        narrator.sum_up("Each neighbour already has a path that is as short or shorter.");
        if board.open_count() == 0 { Status::NoPath } else { Status::Searching }
    }

    /// Only its corners.
    fn path(&self, task: &Task, board: &Board) -> Path {
        let mut nodes: Vec<NodeId> = board.forward.way_back(task.goal).collect();
        nodes.reverse();
        Path { nodes, cost: board.forward.g(task.goal) }
    }

    fn show(&self, _: &Task, _: &Board, report: &mut StepReport) {
        report.gauge("Sight checks", Count(self.checks));
    }
}
