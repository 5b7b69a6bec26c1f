//! Jump point search (Harabor and Grastien, 2011; without cut corners, 2012): A* that opens only
//! the cells where a cheapest path may have to turn.

use crate::grid::jumps::{Jumper, Pair, Scan, directions};
use crate::grid::{DIAGONAL, STRAIGHT};
use crate::procedure::Term::{G, Node, Sum, Text};
use crate::procedure::{
    Board, Key, Narrator, Procedure, Script, Shape, Standing, StepReport, Task, Tone, Way,
};
use crate::{
    Algorithm, Cost, Family, Guarantee, Method, Need, NodeId, Numbers, Path, Setting, Status,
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
        Box::new(Jps)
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
struct Jps;

fn heading(from: Pair, to: Pair) -> Pair {
    ((to.0 - from.0).signum(), (to.1 - from.1).signum())
}

fn compass((dx, dy): Pair) -> &'static str {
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
    words[(3 * dy + dx + 4) as usize]
}

fn forced_neighbours(jumper: &Jumper, cell: Pair, heading: Pair) -> Vec<NodeId> {
    directions(jumper.forced(cell, heading))
        .map(|(dx, dy)| jumper.node((cell.0 + dx, cell.1 + dy)))
        .collect()
}

/// Draws one jump with the scans that it made on the way, and says why it stopped.
fn tell_scan(report: &mut StepReport, task: &Task, jumper: &Jumper, scan: Scan) {
    let mut last = scan;
    jumper.jump(scan.from, scan.direction, |aside| {
        if aside.to != aside.from {
            report.mark(SCAN, [aside.from, aside.to].map(|cell| jumper.node(cell)));
        }
        last = if aside.has_found { aside } else { last };
    });
    let [from, to, seen] = [scan.from, scan.to, last.to].map(|cell| jumper.node(cell));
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
    let forced = forced_neighbours(jumper, last.to, last.direction);
    if seen != to {
        report.detail("A straight scan from there reaches {}.", &[Node(seen)]);
    }
    report.about(
        "A wall ends beside that cell, so a cheapest path to {} may have to turn there.",
        &forced,
    );
    report.mark(FORCED, forced);
}

impl Procedure for Jps {
    fn script(&self) -> &'static Script {
        &SCRIPT
    }

    fn step(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) -> Status {
        let Some((node, way)) = board.forward.take() else { return Status::NoPath };
        let grid = task.grid();
        let jumper = Jumper::new(grid, task.goal);
        let cell = jumper.cell(node);
        let arrival = heading(jumper.cell(way.parent), cell);
        narrator.begin(board, |report| {
            let words = "It expands {}, which has the lowest f on the frontier: {}.";
            report.headline(words, &[Node(node), Sum(way.g, way.h)]).ran(&[2])
        });
        if node == task.goal {
            narrator.tell(|report| report.detail("It is the goal.", &[]).ran(&[3]));
            return Status::Found;
        }

        let weight = Cost::from(grid.cells()[node as usize]);
        for direction in directions(jumper.worthwhile(cell, arrival)) {
            let scan = jumper.jump(cell, direction, |_| ());
            let to = jumper.node(scan.to);
            let moves = scan.to.0.abs_diff(cell.0).max(scan.to.1.abs_diff(cell.1));
            let length = if direction.0 * direction.1 == 0 { STRAIGHT } else { DIAGONAL };
            let g = way.g + Cost::from(moves) * length * weight;
            let standing = scan.has_found.then(|| board.forward.standing(to));
            let (group, outcome) = match standing {
                None => ("", ""),
                Some(Standing::Unseen) => (
                    "Its scans add {} to the frontier.",
                    "{} joins the frontier with g\u{a0}=\u{a0}{}.",
                ),
                Some(Standing::Open) if g < board.forward.g(to) => {
                    ("It lowers the g of {}.", "This path is cheaper, so the g of {} falls to {}.")
                }
                Some(_) => {
                    ("", "{} was reached before, so this path, which costs {}, is not kept.")
                }
            };
            if !group.is_empty() {
                board.forward.open(to, Way::summed(g, task.map.h(to), node));
            }
            narrator.part(board, to, group, |report| {
                tell_scan(report, task, &jumper, scan);
                if scan.has_found {
                    report.detail(outcome, &[Node(to), G(g)]);
                }
                report.ran(if group.is_empty() { &[] } else { &[8] })
            });
        }
        narrator.sum_up("Its scans find no new jump point.");
        narrator.tell(|report| {
            let forced = if node == task.start {
                Vec::new()
            } else {
                forced_neighbours(&jumper, cell, arrival)
            };
            report.about("Besides going on, it turns to {}, which a wall forces.", &forced)
        });
        if board.open_count() == 0 { Status::NoPath } else { Status::Searching }
    }

    /// Every cell between the jump points.
    fn path(&self, task: &Task, board: &Board) -> Path {
        let jumper = Jumper::new(task.grid(), task.goal);
        let (mut nodes, mut cell) = (vec![task.goal], jumper.cell(task.goal));
        for turn in board.forward.way_back(task.goal).map(|node| jumper.cell(node)) {
            let (dx, dy) = heading(cell, turn);
            while cell != turn {
                cell = (cell.0 + dx, cell.1 + dy);
                nodes.push(jumper.node(cell));
            }
        }
        nodes.reverse();
        Path { nodes, cost: board.forward.g(task.goal) }
    }
}
