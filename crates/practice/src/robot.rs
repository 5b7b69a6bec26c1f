//! Predicting a robot. Its next move is judged by what it knows, and not by the true map.

use wayfront_scene::{Map, Scene};
use wayfront_search::{Cost, NodeId, Rules, Space};
use wayfront_view::{Sentence, say};

use crate::{Mark, Marker, Mistake};

/// What any step of a robot does. It does not tell which kind the next step is.
pub(crate) const RULE: &str = "The robot looks round first. If it has no plan or sees something new, it stays where it is and plans. \
    Otherwise it makes one move along the cheapest path that it knows, and counts every unseen cell as free.";

impl Marker<'_> {
    fn robot_at(&self, step: u32) -> NodeId {
        self.after(step).current().unwrap_or(self.scene.start)
    }

    /// Where the robot is after `step`, and why if it does not move.
    pub(crate) fn robot_answer(&self, step: u32) -> Sentence {
        let [here, next] = [step - 1, step].map(|step| self.robot_at(step));
        let why = match step {
            _ if here != next => return say!["The robot moves to ", self.node(next), "."],
            1 => "In the first step it only looks round and plans.",
            _ if self.has_news(step) => {
                "It sees that the map has changed, so it plans again before it moves."
            }
            _ => "It knows no path to the goal, so it can only look round.",
        };
        say!["The robot stays at ", self.node(here), ". ", why]
    }

    fn has_news(&self, step: u32) -> bool {
        let [before, after] =
            [step - 1, step].map(|step| self.believed(step).map(|scene| scene.map));
        before != after
    }

    /// The scene on the grid that the robot believes in after `step`.
    fn believed(&self, step: u32) -> Option<Scene> {
        let mut search = self.scene.search();
        search.run(step, &mut ());
        let map = Map::Grid(search.runner()?.belief()?.clone());
        Some(Scene { map, rules: Rules::default(), ..self.scene.reference() })
    }

    /// The cost to the goal from `here` with a first move to `next`. The outer `None` is no such move.
    fn cost_through(believed: &Scene, here: NodeId, next: NodeId) -> Option<Option<Cost>> {
        let mut first = None;
        let space = believed.problem().space;
        space.successors(here, |node, cost| first = first.or((node == next).then_some(cost)));
        let (first, mut search) = (first?, Scene { start: next, ..believed.clone() }.search());
        search.run(u32::MAX, &mut ());
        Some(search.path().map(|path| first + path.cost))
    }

    /// Judges a cell that is not the one where `step` leaves the robot. No rule that a student could
    /// apply breaks a tie between two plans, so a move that is as cheap counts as right.
    pub(crate) fn mark_move(&self, step: u32, chosen: NodeId) -> Mark {
        let [here, next] = [step - 1, step].map(|step| self.robot_at(step));
        let wrong = |cause| Mark::wrong(Mistake::Order, cause);
        let answer = self.robot_answer(step);
        let Some(believed) = self.believed(step - 1).filter(|_| here != next) else {
            return wrong(answer);
        };
        let [own, best] = [chosen, next].map(|node| Self::cost_through(&believed, here, node));
        let name = self.node(chosen);
        let cause = match (own, best.flatten()) {
            _ if chosen == here => {
                "It has a plan and sees nothing new, so it does not stay.".into()
            }
            (Some(Some(own)), Some(best)) if own == best => {
                let tie = say![
                    "It is a tie: as far as the robot knows, the paths through ",
                    name,
                    " and through ",
                    self.node(next),
                    format!(" both cost {}. Its plan goes through ", self.text(best)),
                    self.node(next),
                    "."
                ];
                return Mark { mistake: None, cause: tie, remedy: None };
            }
            (Some(Some(own)), Some(best)) => {
                let [own, best] = self.scene.map.cost_format().apart(own, best);
                say![
                    "As far as the robot knows, the path through ",
                    name,
                    format!(" costs {own}, and the cheapest path costs {best}.")
                ]
            }
            (Some(_), _) => say!["The robot knows no path to the goal through ", name, "."],
            (None, _) => say!["The robot cannot reach ", name, " in one move."],
        };
        wrong(say![cause, " ", answer])
    }
}
