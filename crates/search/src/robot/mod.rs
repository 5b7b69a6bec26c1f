//! A robot on a grid that it cannot see. It takes unseen cells to be free, walks the cheapest way
//! that it knows, and plans again whenever it learns better (Koenig and Likhachev, 2002).

mod planner;
mod senses;

use std::sync::Arc;

use planner::Planner;
use senses::{News, Senses};

use crate::algorithms::dstar_lite::{self, DStarLite};
use crate::grid::{Estimate, Grid, GridSpace, WALL};
use crate::procedure::Term::{Count, Counted, F, G, Node};
use crate::procedure::{
    Board, Key, Narrator, Procedure, STEP_LIMIT, Script, Shape, Side, Sight, StepReport, Task, Tone,
};
use crate::{Algorithm, Cost, NodeId, Path, Status};

/// A cell that gets a new value while the robot walks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// It happens at the end of this step, so the next can notice it.
    pub step: u32,
    /// The cell.
    pub node: NodeId,
    /// A wall or a weight.
    pub value: u8,
}

/// A robot's sensor, and what befalls it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Robot {
    /// It sees this many cells each way: from 1 to [`MAX_RANGE`](Self::MAX_RANGE).
    pub range: u32,
    /// In the order of their steps, on cells of the grid and with values that it can have.
    pub changes: Vec<Change>,
}

impl Robot {
    /// The farthest that a sensor sees.
    pub const MAX_RANGE: u32 = 100;
    /// The most changes in one walk.
    pub const MAX_CHANGES: usize = 10_000;

    /// Sets out on the task's grid, planning with D* Lite if that is `algorithm` and otherwise with A*.
    pub fn start(
        &self,
        algorithm: &Algorithm,
        estimate: Estimate,
        task: &Task,
        board: &mut Board,
    ) -> Box<dyn Procedure> {
        let (senses, mut fog) = Senses::new(task.grid(), self);
        senses.let_change(&mut fog, 0, task.start);
        board.fog = Some(fog);
        let planner = if *algorithm == dstar_lite::ALGORITHM {
            let belief = GridSpace::new(senses.belief.clone(), estimate, task.goal);
            Planner::Repairing(DStarLite::new(&belief, &mut board.forward, task))
        } else {
            Planner::Afresh(Default::default())
        };
        let trail = vec![task.start];
        Box::new(Walk {
            senses,
            planner,
            estimate,
            trail,
            plan: Vec::new(),
            walked: 0,
            expansions: 0,
            plans: 0,
        })
    }
}

const FOG: Key = Key { name: "Unseen", shape: Shape::Fog, tone: Tone::Plain };
const TRAIL: Key = Key { name: "Trail", shape: Shape::Band, tone: Tone::Accent };
const PLAN: Key = Key { name: "Plan", shape: Shape::Dashed, tone: Tone::Good };
const NEW: Key = Key { name: "Just found", shape: Shape::Diamond, tone: Tone::Bad };
const ROBOT: Key = Key { name: "Robot", shape: Shape::Robot, tone: Tone::Accent };

const AFRESH: Script = Script {
    plan: "The robot knows only where the goal is, and assumes that unseen cells are free. In each step it moves, looks round, and plans again if it learned anything. Draw walls while it walks.",
    lines: &[
        (0, "assume that every unseen cell is free"),
        (0, "until it is at the goal:"),
        (1, "move one cell along the plan"),
        (1, "look round; if anything is new:"),
        (2, "forget the plan, and run A* from here"),
        (0, "if there is no plan, there is no path"),
    ],
    keys: &[FOG, TRAIL, PLAN, NEW, ROBOT],
    part: "expansion",
    shades_visits: false,
    is_from_goal: false,
};
const REPAIRING: Script = Script {
    lines: &[
        AFRESH.lines[0],
        AFRESH.lines[1],
        AFRESH.lines[2],
        AFRESH.lines[3],
        (2, "mend g wherever it now differs from rhs,"),
        (2, "lowest key first: min(g, rhs) + h + offset;"),
        (2, "an old key is renewed when it comes up"),
        AFRESH.lines[5],
    ],
    ..AFRESH
};

#[derive(Clone)]
struct Walk {
    senses: Senses,
    planner: Planner,
    estimate: Estimate,
    /// Every cell that it has stood on, in order.
    trail: Vec<NodeId>,
    /// From the goal back to where it stands.
    plan: Vec<NodeId>,
    walked: Cost,
    expansions: u64,
    plans: u64,
}

impl Walk {
    fn here(&self) -> NodeId {
        self.trail[self.trail.len() - 1]
    }

    fn believed_space(&self, task: &Task) -> GridSpace {
        GridSpace::new(self.senses.belief.clone(), self.estimate, task.goal)
    }

    fn look(&mut self, task: &Task, board: &mut Board, news: &mut News) {
        let here = self.here();
        if let Some(fog) = &mut board.fog {
            self.senses.look(task.grid(), fog, here, news);
        }
    }

    /// Returns whether it had a plan to follow.
    fn advance(&mut self) -> bool {
        let [.., next, here] = self.plan[..] else { return false };
        self.plan.pop();
        let cost = self.senses.belief.span(here, next);
        self.walked += cost;
        self.trail.push(next);
        self.planner.moved_to(next, cost / Cost::from(self.senses.belief.cells()[next as usize]));
        true
    }

    fn replan(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator, news: &News) {
        narrator.tell(|report| {
            let found = |is_wall: bool| -> Vec<NodeId> {
                let cells = news.nodes.iter().zip(&news.values);
                cells
                    .filter(|&(_, &value)| (value == WALL) == is_wall)
                    .map(|(&node, _)| node)
                    .collect()
            };
            report.about("It finds {} blocked.", &found(true));
            report.about("It finds {} passable, at a cost that it did not expect.", &found(false));
            report.mark(NEW, news.nodes.iter().copied()).ran(&[3, 4])
        });
        self.plan = self.planner.plan(
            task,
            self.believed_space(task),
            (self.here(), &news.nodes),
            board,
            narrator,
        );
        let count = board.taken().count() as u64;
        (self.expansions, self.plans) = (self.expansions + count, self.plans + 1);
        narrator.tell(|report| {
            let words = match (&self.planner, self.plans, count) {
                (_, 1, _) => "Its first plan takes {}.",
                (Planner::Repairing(_), _, 0) => {
                    return report.detail(
                        "That leaves the plan as it is, so D* Lite has nothing to repair.",
                        &[],
                    );
                }
                (Planner::Repairing(_), ..) => "D* Lite repairs the plan with {}.",
                (Planner::Afresh(_), ..) => "A* plans afresh, with {}.",
            };
            report.detail(words, &[Counted(count, "expansion")])
        });
    }
}

fn tell_no_way<'a>(report: &'a mut StepReport, board: &Board) -> &'a mut StepReport {
    let is_stale = |fog: &crate::procedure::Fog| {
        fog.changed.keys().any(|&node| fog.sight.get(node) == Sight::Stale)
    };
    match board.fog.as_ref().is_some_and(is_stale) {
        true => report.detail(
            "As far as it knows there is no path, but the map has changed out of its sight.",
            &[],
        ),
        false => report.detail("The walls that it has seen cut it off, so there is no path.", &[]),
    }
}

impl Procedure for Walk {
    fn script(&self) -> &'static Script {
        if matches!(self.planner, Planner::Repairing(_)) { &REPAIRING } else { &AFRESH }
    }

    fn step(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) -> Status {
        // A wall may have fallen in its way since the last step.
        let mut news = News::default();
        self.look(task, board, &mut news);
        let has_moved = news.nodes.is_empty() && self.advance();
        let here = self.here();
        board.current = Some((Side::Forward, here));
        narrator.tell(|report| match has_moved {
            true => report.headline("The robot moves to {}.", &[Node(here)]).ran(&[2]),
            false => report.headline("The robot looks round from {}.", &[Node(here)]).ran(&[3]),
        });
        if has_moved {
            self.look(task, board, &mut news);
        }
        if here == task.goal {
            narrator.tell(|report| report.detail("It is at the goal.", &[]).ran(&[1]));
            return Status::Found;
        }
        if self.plans == 0 || !news.nodes.is_empty() {
            self.replan(task, board, narrator, &news);
        } else {
            narrator.tell(|report| {
                report.detail(
                    "It sees nothing that it did not expect, so it need not plan again.",
                    &[],
                )
            });
        }

        let step = board.step();
        board.fog.iter_mut().for_each(|fog| self.senses.let_change(fog, step, here));
        let is_changing = self.senses.will_change(step..STEP_LIMIT);
        if self.plan.is_empty() && is_changing {
            narrator.tell(|report| {
                report.detail("It knows no path, and waits while the map is changing.", &[])
            });
        }
        if self.plan.is_empty() && !is_changing {
            narrator.tell(|report| tell_no_way(report, board));
            Status::NoPath
        } else if step >= STEP_LIMIT {
            board.give_up("The robot gave up at its limit of a million steps.");
            Status::GaveUp
        } else {
            Status::Searching
        }
    }

    /// Where it walked.
    fn path(&self, _: &Task, _: &Board) -> Path {
        Path { nodes: self.trail.clone(), cost: self.walked }
    }

    fn cost_so_far(&self) -> Option<Cost> {
        Some(self.walked)
    }

    fn belief(&self) -> Option<&Arc<Grid>> {
        Some(&self.senses.belief)
    }

    fn show(&self, _: &Task, _: &Board, report: &mut StepReport) {
        report.gauge("Expansions", Count(self.expansions)).gauge("Plans", Count(self.plans));
        report.gauge("Walked", G(self.walked));
        if let Planner::Repairing(search) = &self.planner {
            report.gauge("Key offset", F(search.offset));
        }
        report.mark(TRAIL, self.trail.iter().copied()).mark(ROBOT, [self.here()]);
        if !report.is_midway {
            report.mark(PLAN, self.plan.iter().rev().copied());
        }
    }
}
