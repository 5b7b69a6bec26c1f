//! Bidirectional Dijkstra (Nicholson, 1966) and bidirectional A* (Pohl, 1971): one search from
//! each end, in turns.
//!
//! A meeting is a path, but a cheaper one may run through nodes that are still open. Dijkstra
//! rules that out once its two lowest g add up to the best meeting, and A* once either lowest f
//! reaches it.

use crate::procedure::Term::{F, G, Node, Sum, Text, Total};
use crate::procedure::{
    Board, ENDLESS, Key, Move, Narrator, Procedure, Script, Shape, Side, StepReport, Task, Tone,
    Way,
};
use crate::{Algorithm, Cost, Family, Guarantee, Method, NodeId, Numbers, Path, Setting, Status};

pub(super) const DIJKSTRA: Algorithm = Algorithm {
    id: "bi-dijkstra",
    name: "Bidirectional Dijkstra",
    summary: "Grows from both ends: two small circles in place of one large one.",
    family: Family::Further,
    numbers: Numbers::Cost,
    guarantee: Guarantee::Cheapest,
    needs: &[],
    knobs: &[Setting::Ties],
    keeps_closed: true,
    reopens: None,
    order: "each side in turn, lowest g first; ← is from the goal",
    method: Method::own(|task, board| Bidirectional::start(task, board, false)),
};

pub(super) const ASTAR: Algorithm = Algorithm {
    id: "bi-astar",
    name: "Bidirectional A*",
    summary: "An A* from each end, each aimed at the other end.",
    numbers: Numbers::Sum,
    knobs: &[Setting::Estimate, Setting::Metric, Setting::Ties],
    order: "each side in turn, lowest f first; ← is from the goal",
    method: Method::own(|task, board| Bidirectional::start(task, board, true)),
    ..DIJKSTRA
};

const MEETING: Key = Key { name: "Best meeting", shape: Shape::Ring, tone: Tone::Accent };
const BEST: Key = Key { name: "", shape: Shape::Dashed, tone: Tone::Accent };
const BACKWARD: Key = Key { name: "From the goal", shape: Shape::Backward, tone: Tone::Plain };

const SCRIPT: Script = Script {
    plan: "One search grows from the start and one from the goal, in turns. Where they meet is a path, but not always the cheapest.",
    lines: &[
        (0, "put the start and the goal on their own frontiers"),
        (0, "on each side in turn:"),
        (1, "expand the {node} with the lowest g"),
        (1, "for each of its neighbours:"),
        (2, "if this path is cheaper, add it with this g"),
        (2, "if both sides have it, keep the best meeting"),
        (1, "stop if the two lowest g add up to the best"),
        (0, "if a side runs out unmet, there is no path"),
    ],
    keys: &[BACKWARD, BEST, MEETING],
    part: "neighbour",
    shades_visits: false,
    is_from_goal: false,
};
const GUIDED_SCRIPT: Script = Script {
    lines: &[
        SCRIPT.lines[0],
        SCRIPT.lines[1],
        (1, "expand the {node} with the lowest f = g + h"),
        SCRIPT.lines[3],
        SCRIPT.lines[4],
        SCRIPT.lines[5],
        (1, "stop if either lowest f reaches the best"),
        SCRIPT.lines[7],
    ],
    ..SCRIPT
};

#[derive(Clone)]
struct Bidirectional {
    is_guided: bool,
    /// The cost and the node of the best meeting.
    best: Option<(Cost, NodeId)>,
    /// A bound on any path that has not been found.
    floor: Cost,
    /// The lowest priority of each side.
    tops: [Cost; 2],
    /// It is kept only for its memory.
    moves: Vec<Move>,
}

impl Bidirectional {
    fn start(task: &Task, board: &mut Board, is_guided: bool) -> Box<dyn Procedure> {
        let best = (task.start == task.goal).then_some((0, task.start));
        let mut search = Self { is_guided, best, floor: 0, tops: [0; 2], moves: Vec::new() };
        board.forward.expect_priorities_within(task.map, 2);
        board.add_side();
        for (side, end) in [(Side::Forward, task.start), (Side::Backward, task.goal)] {
            let way = search.way(task, side, end, 0, end);
            board.front_mut(side).open(end, way);
            search.tops[side as usize] = way.f;
        }
        search.floor = search.tops[0];
        Box::new(search)
    }

    fn way(&self, task: &Task, side: Side, node: NodeId, g: Cost, parent: NodeId) -> Way {
        let h = match side {
            _ if !self.is_guided => 0,
            Side::Forward => task.map.h_between(node, task.goal),
            Side::Backward => task.map.h_between(task.start, node),
        };
        Way::summed(g, h, parent)
    }

    fn best_cost(&self) -> Cost {
        self.best.map_or(ENDLESS, |(cost, _)| cost)
    }

    fn expand(
        &mut self,
        task: &Task,
        board: &mut Board,
        narrator: &mut Narrator,
        side: Side,
        (node, Way { g: here, parent, .. }): (NodeId, Way),
    ) {
        // A move that gains nothing changes nothing, so it is looked at only to be told of.
        let (mut moves, is_heard) = (std::mem::take(&mut self.moves), narrator.is_heard());
        board.front(side).sift_moves(
            (task.map, side),
            (node, if is_heard { node } else { parent }),
            &mut moves,
            |entry, cost| is_heard | entry.is_beaten_by(here + cost),
        );
        for &sifted @ Move { to, cost, .. } in &moves {
            let (g, known) = (here + cost, board.front(side).g_at_end(sifted).unwrap_or(ENDLESS));
            let rest = if g < known { board.front(side.other()).g(to) } else { ENDLESS };
            let is_best = g < known && g + rest < self.best_cost();
            if g < known {
                board.front_mut(side).open_end(sifted, self.way(task, side, to, g, node));
            }
            if is_best {
                self.best = Some((g + rest, to));
            }
            let (group, words) = match known {
                _ if is_best => (
                    "",
                    "{} joins the frontier with g\u{a0}=\u{a0}{}, and the other side has reached it too.",
                ),
                ENDLESS => (
                    "It adds {} to the frontier.",
                    "{} is new to this side, so it joins the frontier with g\u{a0}=\u{a0}{}.",
                ),
                _ if g < known => {
                    ("It lowers the g of {}.", "{} is cheaper by this path, so its g falls to {}.")
                }
                _ => ("", "{} keeps its g. This path costs {}, which is no less."),
            };
            narrator.part(board, to, group, |report| {
                report.headline(words, &[Node(to), G(g)]).ran(if g < known {
                    &[3, 4]
                } else {
                    &[3]
                });
                if is_best {
                    report
                        .detail("That is the best meeting so far: {}.", &[Total(g, rest)])
                        .ran(&[5]);
                }
                report
            });
        }
        self.moves = moves;
    }

    /// Why the search goes on, or stops. `tops` are the lowest priorities of the two sides.
    fn tell_test<'a>(&self, report: &'a mut StepReport, tops: [Cost; 2]) -> &'a mut StepReport {
        let is_over = self.floor >= self.best_cost();
        let least = if self.is_guided { F(self.floor) } else { Total(tops[0], tops[1]) };
        let words = match (self.best, is_over, self.is_guided) {
            (None, ..) => return report,
            (_, true, _) if self.floor >= ENDLESS => {
                return report
                    .detail("One side has run out, so there is no other path.", &[])
                    .ran(&[6]);
            }
            (_, true, false) => {
                "The two lowest g add up to {}, so no other path can cost less than {}."
            }
            (_, true, true) => "One side’s lowest f is {}, so no other path can cost less than {}.",
            (_, false, false) => {
                "It goes on: the two lowest g add up to only {}, so another path may cost less than {}."
            }
            (_, false, true) => {
                "It goes on: neither side’s lowest f is above {}, so another path may cost less than {}."
            }
        };
        report.detail(words, &[least, G(self.best_cost())]).ran(if is_over { &[6] } else { &[] })
    }

    fn route(board: &Board, meeting: NodeId) -> Vec<NodeId> {
        let mut nodes: Vec<NodeId> = board.forward.way_back(meeting).collect();
        nodes.reverse();
        nodes.extend(board.backward.way_back(meeting).skip(1));
        nodes
    }
}

impl Procedure for Bidirectional {
    fn script(&self) -> &'static Script {
        if self.is_guided { &GUIDED_SCRIPT } else { &SCRIPT }
    }

    fn step(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) -> Status {
        let (side, before) = (board.turn, self.best);
        let Some((node, way)) = board.front_mut(side).take() else { return Status::NoPath };
        board.turn = side.other();
        narrator.begin(board, |report| {
            let end = Text(if side == Side::Forward { "start" } else { "goal" });
            let (words, priority) = match self.is_guided {
                true => (
                    "From the {}, it expands {}, which has the lowest f on that side: {}.",
                    Sum(way.g, way.h),
                ),
                false => (
                    "From the {}, it expands {}, which has the lowest g on that side: {}.",
                    G(way.g),
                ),
            };
            report.headline(words, &[end, Node(node), priority]).ran(&[2])
        });
        self.expand(task, board, narrator, side, (node, way));
        narrator.sum_up(if self.best == before {
            "Each neighbour already has a path that costs the same or less."
        } else {
            ""
        });

        self.tops[side as usize] = board.front_mut(side).peek().map_or(ENDLESS, |it| it.priority);
        let tops = self.tops;
        self.floor = if self.is_guided { tops[0].max(tops[1]) } else { tops[0] + tops[1] };
        narrator.tell(|report| {
            if let Some((_, meeting)) = self.best.filter(|_| self.best != before) {
                let words = match before {
                    None => "The two sides first meet at {}, for a path of {}.",
                    Some(_) => "They meet at {} for a cheaper path, of {}.",
                };
                report.detail(
                    words,
                    &[Node(meeting), Total(board.forward.g(meeting), board.backward.g(meeting))],
                );
            }
            self.tell_test(report, tops)
        });
        match (self.floor >= self.best_cost(), self.best) {
            (false, _) => Status::Searching,
            (true, Some(_)) => Status::Found,
            (true, None) => Status::NoPath,
        }
    }

    fn path(&self, task: &Task, board: &Board) -> Path {
        task.priced(Self::route(board, self.best.map_or(task.start, |(_, meeting)| meeting)))
    }

    fn show(&self, _: &Task, board: &Board, report: &mut StepReport) {
        report.gauge("Best meeting", G(self.best_cost()));
        report.gauge("Any other path, at least", F(self.floor.min(ENDLESS)));
        let Some((cost, meeting)) = self.best.filter(|_| !report.is_midway) else { return };
        report.mark(MEETING, [meeting]);
        if self.floor < cost {
            report.mark(BEST, Self::route(board, meeting));
        }
    }
}
