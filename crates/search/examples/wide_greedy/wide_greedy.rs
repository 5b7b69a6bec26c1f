//! Greedy search that expands the few most promising nodes at once. Unlike beam search, it keeps
//! the rest waiting, so it always finds a path.

use wayfront_search::procedure::Term::{Count, Nodes};
use wayfront_search::procedure::{Board, Narrator, Procedure, Script, Task, Way};
use wayfront_search::{Algorithm, Family, Guarantee, Method, Numbers, Setting, Status};

const WIDTH: usize = 3;

pub const ALGORITHM: Algorithm = Algorithm {
    id: "wide-greedy",
    name: "Wide greedy search",
    summary: "Each step expands the three nodes with the lowest h.",
    family: Family::Further,
    numbers: Numbers::Estimate,
    guarantee: Guarantee::AnyPath,
    needs: &[],
    knobs: &[Setting::Estimate, Setting::Ties],
    keeps_closed: true,
    reopens: None,
    order: "lowest h first",
    method: Method::own(|task, board| {
        let h = task.map.h(task.start);
        board.forward.open(task.start, Way { g: 0, h, f: h, parent: task.start });
        Box::new(WideGreedy)
    }),
};

#[derive(Clone)]
struct WideGreedy;

impl Procedure for WideGreedy {
    fn script(&self) -> &'static Script {
        &Script {
            plan: "In each step, it expands the three {node}s with the lowest h.",
            lines: &[
                (0, "put the start on the frontier"),
                (0, "while the frontier is not empty:"),
                (1, "remove the three with the lowest h"),
                (1, "if the goal is one of them, stop"),
                (1, "add their new neighbours"),
                (0, "there is no path"),
            ],
            keys: &[],
            part: "",
            shades_visits: false,
            is_from_goal: false,
        }
    }

    fn step(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) -> Status {
        let front = &mut board.forward;
        let chosen: Vec<_> = std::iter::from_fn(|| front.take()).take(WIDTH).collect();
        narrator.tell(|report| {
            let terms = [
                Nodes(chosen.iter().map(|&(node, _)| node).collect()),
                Count(front.open_count().into()),
            ];
            report.headline("It expands {}, and leaves {} waiting.", &terms).ran(&[2])
        });
        if chosen.iter().any(|&(node, _)| node == task.goal) {
            narrator.tell(|report| report.ran(&[3]));
            return Status::Found;
        }
        for (parent, way) in chosen {
            task.neighbours(parent, |node, cost| {
                if front.way(node).is_none() {
                    let h = task.map.h(node);
                    front.open(node, Way { g: way.g + cost, h, f: h, parent });
                }
            });
        }
        narrator.tell(|report| report.ran(&[4]));
        if front.open_count() == 0 { Status::NoPath } else { Status::Searching }
    }
}
