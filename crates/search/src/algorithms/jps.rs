//! Jump point search (Harabor and Grastien, 2011; without cut corners, 2012): A* that opens only
//! the cells where a cheapest path may have to turn.

use crate::grid::jumps::{Jumper, Pair, Scan, directions, heading, slot};
use crate::grid::{DIAGONAL, STRAIGHT};
use crate::procedure::Term::{G, Node, Sum, Text};
use crate::procedure::{
    Board, Key, Narrator, Procedure, Script, Shape, StepReport, Task, Tone, Way,
};
use crate::{
    Algorithm, Cost, Family, Guarantee, Method, Need, NodeId, Numbers, Path, Setting, Status,
    Verdict,
};

pub(super) const ALGORITHM: Algorithm = Algorithm {
    id: "jps",
    name: "Jump point search",
    summary: "A* that scans ahead, and adds only the cells where a path may turn.",
    family: Family::Special,
    numbers: Numbers::Sum,
    guarantee: Guarantee::Cheapest,
    needs: &[Need::UniformGrid, Need::Diagonals],
    knobs: &[Setting::Estimate, Setting::Ties],
    keeps_closed: true,
    reopens: None,
    order: "lowest f first",
    method: Method::own(|task, board| {
        board.forward.open(task.start, Way::summed(0, task.map.h(task.start), task.start));
        Box::new(Jps { weight: task.grid().cells()[task.start as usize].into() })
    }),
};

const SCAN: Key = Key { name: "Scan", shape: Shape::Line, tone: Tone::Plain };
const JUMP: Key = Key { name: "Jump", shape: Shape::Line, tone: Tone::Accent };
const FORCED: Key = Key { name: "Forced neighbour", shape: Shape::Diamond, tone: Tone::Bad };

const SCRIPT: Script = Script {
    plan: "In each step, it expands the cell with the lowest f, and scans on in straight lines. It adds only jump points to the frontier. Those are the cells where a path may have to turn.",
    lines: &[
        (0, "put the start on the frontier"),
        (0, "while the frontier is not empty:"),
        (1, "expand the {node} with the lowest f = g + h"),
        (1, "if it is the goal, stop"),
        (1, "scan onward, and to forced neighbours:"),
        (2, "at a wall, give up that scan"),
        (2, "stop at the goal or a forced neighbour"),
        (2, "on a diagonal, scan straight from each cell"),
        (2, "add the jump point, or lower its g"),
        (0, "there is no path"),
    ],
    keys: &[SCAN, JUMP, FORCED],
    part: "scan",
    shades_visits: false,
    is_from_goal: false,
};

#[derive(Clone)]
struct Jps {
    /// That of every free cell.
    weight: Cost,
}

fn compass(direction: Pair) -> &'static str {
    let words = [
        "up and left",
        "up",
        "up and right",
        "left",
        "",
        "right",
        "down and left",
        "down",
        "down and right",
    ];
    words[slot(direction)]
}

fn forced_neighbours(jumper: &Jumper, cell: Pair, heading: Pair) -> Vec<NodeId> {
    directions(jumper.forced(cell, heading))
        .map(|(dx, dy)| jumper.node((cell.0 + dx, cell.1 + dy)))
        .collect()
}

/// Draws one jump with the scans that it made on the way, and says why it stopped.
fn tell_scan(report: &mut StepReport, task: &Task, jumper: &Jumper, scan: Scan) {
    let mut last = scan;
    for aside in jumper.asides(scan) {
        if aside.moves > 0 {
            report.mark(SCAN, [aside.from, aside.to()].map(|cell| jumper.node(cell)));
        }
        last = if aside.has_found { aside } else { last };
    }
    let [from, to, seen] = [scan.from, scan.to(), last.to()].map(|cell| jumper.node(cell));
    let (way, is_diagonal) =
        (Text(compass(scan.direction)), scan.direction.0 * scan.direction.1 != 0);
    report.mark(if scan.has_found { JUMP } else { SCAN }, [from, to]).ran(&[4]);
    if !scan.has_found {
        report
            .headline("The scan {} ends at a wall or the edge, and finds nothing.", &[way])
            .ran(&[5]);
        return;
    }
    report.headline("The scan {} stops at the jump point {}.", &[way, Node(to)]);
    report.ran(if is_diagonal { &[6, 7] } else { &[6] });
    if seen == task.goal {
        report.detail(
            if seen == to {
                "It is the goal."
            } else {
                "A straight scan from there meets the goal."
            },
            &[],
        );
        return;
    }
    let forced = forced_neighbours(jumper, last.to(), last.direction);
    if seen != to {
        report.detail("A straight scan from there reaches {}.", &[Node(seen)]);
    }
    report.about(
        "A wall ends beside that cell, so a cheapest path to {} may have to turn there.",
        &forced,
    );
    report.mark(FORCED, forced);
}

/// The sentence of the whole step for a scan's verdict, and that of the scan itself.
fn outcome(verdict: Verdict) -> (&'static str, &'static str) {
    match verdict {
        Verdict::Open => {
            ("Its scans add {} to the frontier.", "{} joins the frontier with g\u{a0}=\u{a0}{}.")
        }
        Verdict::Improve => {
            ("It lowers the g of {}.", "This path is cheaper, so the g of {} falls to {}.")
        }
        _ => ("", "{} was reached before, so this path, which costs {}, is not kept."),
    }
}

impl Jps {
    /// It is apart, so that the words take no room in the quick step.
    #[inline(never)]
    fn expand_heard(&self, task: &Task, board: &mut Board, narrator: &mut Narrator) -> Status {
        self.expand::<true>(task, board, narrator)
    }

    /// One step. It is compiled twice, so that a step which nobody hears pays nothing for the words.
    #[inline(always)]
    fn expand<const IS_HEARD: bool>(
        &self,
        task: &Task,
        board: &mut Board,
        narrator: &mut Narrator,
    ) -> Status {
        let Some((node, way)) = board.forward.take() else { return Status::NoPath };
        if IS_HEARD {
            narrator.begin(board, |report| {
                let words = "It expands {}, which has the lowest f on the frontier: {}.";
                report.headline(words, &[Node(node), Sum(way.g, way.h)]).ran(&[2])
            });
        }
        if node == task.goal {
            narrator.tell(|report| report.detail("It is the goal.", &[]).ran(&[3]));
            return Status::Found;
        }

        let jumper = Jumper::new(task.grid(), task.goal);
        let cell = jumper.cell(node);
        let arrival = heading(jumper.cell(way.parent), cell);
        // A scan that finds nothing changes nothing, so it is made only to be told of.
        let wanted = match IS_HEARD {
            true => jumper.worthwhile(node, arrival),
            false => jumper.promising(node, cell, arrival),
        };
        for direction in directions(wanted) {
            let scan = jumper.jump(cell, direction);
            let to = jumper.node(scan.to());
            let length = if direction.0 * direction.1 == 0 { STRAIGHT } else { DIAGONAL };
            let g = way.g + Cost::from(scan.moves) * length * self.weight;
            let verdict =
                scan.has_found.then(|| board.forward.offer(to, g, node, || task.map.h(to)));
            if IS_HEARD {
                let (group, words) = verdict.map(outcome).unwrap_or_default();
                narrator.part(board, to, group, |report| {
                    tell_scan(report, task, &jumper, scan);
                    if scan.has_found {
                        report.detail(words, &[Node(to), G(g)]);
                    }
                    report.ran(if group.is_empty() { &[] } else { &[8] })
                });
            }
        }
        if IS_HEARD {
            narrator.sum_up("Its scans find no new jump point.");
        }
        if IS_HEARD && node != task.start {
            let words = "Besides going on, it turns to {}, which a wall forces.";
            narrator.tell(|report| report.about(words, &forced_neighbours(&jumper, cell, arrival)));
        }
        if board.forward.open_count() == 0 { Status::NoPath } else { Status::Searching }
    }
}

impl Procedure for Jps {
    fn script(&self) -> &'static Script {
        &SCRIPT
    }

    fn step(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) -> Status {
        match narrator.is_heard() {
            true => self.expand_heard(task, board, narrator),
            false => self.expand::<false>(task, board, narrator),
        }
    }

    /// Every cell between the jump points.
    fn path(&self, task: &Task, board: &Board) -> Path {
        let jumper = Jumper::new(task.grid(), task.goal);
        let (mut nodes, mut cell) = (vec![task.goal], jumper.cell(task.goal));
        for turn in board.forward.way_back(task.goal).map(|node| jumper.cell(node)) {
            let (dx, dy) = heading(cell, turn);
            let moves = (turn.0 - cell.0).abs().max((turn.1 - cell.1).abs());
            nodes.extend(
                (1..moves + 1).map(|nth| jumper.node((cell.0 + nth * dx, cell.1 + nth * dy))),
            );
            cell = turn;
        }
        nodes.reverse();
        Path { nodes, cost: board.forward.g(task.goal) }
    }
}
