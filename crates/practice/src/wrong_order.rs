//! Why one open node loses to another: the belief that would have made it win.

use wayfront_replay::{NodeState, StepEvent};
use wayfront_scene::TieRule;
use wayfront_search::procedure::Side;
use wayfront_search::{Column, Cost, Numbers, Selection, Setting, Ties, Verdict};
use wayfront_view::{Sentence, Span, say};

use crate::marker::Past;
use crate::{Marker, Mistake};

/// Two nodes on one open list: the one that was chosen, and the one that is next.
pub(crate) struct WrongOrder<'a> {
    marker: &'a Marker<'a>,
    past: &'a Past<'a>,
    chosen: NodeState,
    right: NodeState,
    open: Vec<NodeState>,
}

type Diagnosis = (Mistake, Sentence);

/// The step that gave an open node its place on the list.
pub(crate) fn queued(past: &Past, state: &NodeState) -> u32 {
    let is_queueing = |event: &&StepEvent| {
        // A stack may hold several ways to one node.
        let is_this_way = match state.path {
            0 => event.state.parent == state.parent || !past.is_newest_first(),
            // A path that only changes its parent keeps the place of the one before it.
            path => event.state.path <= path,
        };
        event.action.accepted().is_some_and(Verdict::is_queued)
            && event.state.side == state.side
            && is_this_way
    };
    past.history(state.node).iter().rfind(is_queueing).map_or(0, |event| event.step)
}

impl<'a> WrongOrder<'a> {
    pub fn new(
        marker: &'a Marker<'a>,
        past: &'a Past<'a>,
        chosen: NodeState,
        right: NodeState,
    ) -> Self {
        let live = past.open_nodes().filter(|&node| !marker.is_stale(past, node));
        let open = live.filter_map(|node| past.open_state(node)).collect();
        Self { marker, past, chosen, right, open }
    }

    /// Where several beliefs fit, the one that fits fewest other answers comes first.
    pub fn diagnose(&self) -> Diagnosis {
        let with_habit = |(mistake, cause): Diagnosis| match self.habit() {
            Some((Mistake::IgnoredG | Mistake::IgnoredH, habit, _)) if self.marker.has_f() => {
                (mistake, say![cause, " Also, ", habit])
            }
            _ => (mistake, cause),
        };
        let by_habit = || {
            let (mistake, habit, rule) = self.habit()?;
            Some((mistake, say![habit, " ", rule, ": ", self.beats(), "."]))
        };
        self.wrong_level()
            .or_else(|| self.tie())
            .or_else(|| self.first_sight())
            .or_else(|| self.missed_cheaper().map(with_habit))
            .or_else(by_habit)
            .unwrap_or_else(|| self.plain())
    }

    fn names(&self) -> [Span; 2] {
        [self.chosen, self.right].map(|state| self.marker.node(state.node))
    }

    /// The ways that a node has accepted since it was first opened.
    fn ways(&self, state: &NodeState) -> Vec<StepEvent> {
        let mut events = self.past.history(state.node);
        events.retain(|event| event.action.accepted().is_some() && event.state.side == state.side);
        events
    }

    fn queued(&self, state: &NodeState) -> u32 {
        queued(self.past, state)
    }

    /// Whether the chosen node is a lowest by this measure, and the right one is not.
    fn is_lowest<T: Ord>(&self, measure: impl Fn(&NodeState) -> T) -> bool {
        let own = measure(&self.chosen);
        own < measure(&self.right) && self.open.iter().all(|state| own <= measure(state))
    }

    /// "B’s 413 is lower than 415".
    fn beats(&self) -> Sentence {
        let (marker, [chosen, right]) = (self.marker, self.names());
        if marker.goes_by_arrival() {
            let [early, late] = [self.right, self.chosen].map(|state| self.queued(&state));
            return say![
                right,
                format!(" joined the frontier in step {early}, and "),
                chosen,
                format!(" in step {late}")
            ];
        }
        let [mut lower, mut higher] =
            [self.right, self.chosen].map(|state| marker.priority(&state));
        if lower.text() == higher.text() && marker.numbers() != Numbers::WeightedSum {
            let cost_format = marker.scene.map.cost_format();
            [lower, higher] = cost_format
                .apart(self.right.priority, self.chosen.priority)
                .map(|text| Span::F { text });
        }
        say![right, "’s ", lower, " is lower than ", higher]
    }

    /// Hill climbing and beam search compare h only within one level.
    fn wrong_level(&self) -> Option<Diagnosis> {
        let [chosen, right] = self.names();
        let [theirs, own] =
            [self.chosen, self.right].map(|state| self.past.path_back(&state, None).count());
        let cause = match self.marker.scene.in_force().selection.filter(|_| own != theirs)? {
            Selection::HillClimbing => {
                " is higher up the tree. Hill climbing first tries the newest children, and the best of those is "
            }
            Selection::Beam => {
                " is in the next level. Beam search first finishes this level, where the best that is left is "
            }
            _ => return None,
        };
        Some((Mistake::Order, say![chosen, cause, right, "."]))
    }

    fn tie(&self) -> Option<Diagnosis> {
        let (marker, [chosen, right]) = (self.marker, self.names());
        let [own, theirs] = [self.right, self.chosen].map(|state| self.queued(&state));
        let (order, neighbours) = (marker.scene.name_order(), marker.scene.neighbour_order());
        let both = say![chosen.clone(), " and ", right.clone()];
        if marker.goes_by_arrival() {
            let rule = format!(
                " both joined the frontier in step {own}. That tie goes to {}, so ",
                marker.trying_order()
            );
            return (own == theirs)
                .then(|| (Mistake::Tie, say![both, rule, right, " comes first."]));
        }
        (self.chosen.priority == self.right.priority).then_some(())?;
        let arrivals = match own == theirs {
            true => {
                format!(" Both got theirs in step {own}, where neighbours come in {neighbours}.")
            }
            false => format!(
                " It got its {} in step {own}, and the other in step {theirs}.",
                marker.letter()
            ),
        };
        let rule = match marker.scene.in_force().ties {
            _ if !marker.scene.algorithm.heeds(Setting::Ties) => {
                "This search breaks ties by a rule of its own.".into()
            }
            TieRule::Nodes(Ties::LowH) if self.uses_g_and_h() && self.right.h != self.chosen.h => {
                let [lower, higher] =
                    [self.right, self.chosen].map(|state| Span::H { text: marker.text(state.h) });
                say![
                    "A tie goes to the lower h: ",
                    right,
                    "’s ",
                    lower,
                    " is lower than ",
                    higher,
                    "."
                ]
            }
            TieRule::Nodes(Ties::LowH) if self.uses_g_and_h() => {
                say![
                    format!("Their h is the same too, so the tie goes by {order}, to "),
                    right,
                    "."
                ]
            }
            TieRule::Nodes(Ties::LowH | Ties::Name) => {
                say![format!("A tie goes by {order}, to "), right, "."]
            }
            TieRule::Nodes(Ties::Oldest) => {
                say!["A tie goes to the oldest, ", right, ".", arrivals]
            }
            TieRule::Nodes(Ties::Newest) => {
                say!["A tie goes to the newest, ", right, ".", arrivals]
            }
            _ => say![
                format!("A tie goes to {}. That is the path to ", marker.scene.tie_rule()),
                right,
                "."
            ],
        };
        let value = marker.priority(&self.right);
        Some((
            Mistake::Tie,
            say![both, format!(" tie at {} = ", marker.letter()), value, ". ", rule],
        ))
    }

    fn uses_g_and_h(&self) -> bool {
        [Column::G, Column::H].iter().all(|column| self.marker.numbers().columns().contains(column))
    }

    fn first_sight(&self) -> Option<Diagnosis> {
        let scene = self.marker.scene;
        let is_from_goal =
            self.chosen.side == Side::Backward || self.past.is_from_goal(self.chosen.node);
        let [end, _] = self.names();
        let node = self.chosen.node;
        let (is_aim, name) = if is_from_goal {
            (node == scene.start, "start")
        } else {
            (scene.is_goal(node), "goal")
        };
        let rule = format!(
            " is on the frontier, but seeing the {name} does not end the search. The {name} must wait for its turn. "
        );
        is_aim.then(|| (Mistake::FirstSight, say![end, rule, self.beats(), "."]))
    }

    /// The chosen node would be next, had the right one, or every one, kept an earlier g.
    fn missed_cheaper(&self) -> Option<Diagnosis> {
        let (marker, ways) = (self.marker, self.ways(&self.right));
        let [.., before, latest] = ways[..] else { return None };
        let is_reopened = latest.action.accepted() == Some(Verdict::Reopen);
        (is_reopened || latest.action.accepted() == Some(Verdict::Improve)).then_some(())?;
        let stale = |state: &NodeState| match self.ways(state)[..] {
            [.., latest] if latest.action.accepted() == Some(Verdict::Reopen) => u64::MAX,
            [.., before, _] => before.state.priority,
            _ => state.priority,
        };
        let one_missed = |state: &NodeState| {
            if state.node == self.right.node { stale(state) } else { state.priority }
        };
        let is_first = |rank: &dyn Fn(&NodeState) -> u64| {
            let own = rank(&self.chosen);
            self.open.iter().all(|state| own <= rank(state))
        };
        (is_first(&one_missed) || is_first(&stale)).then_some(())?;
        let ([chosen, right], parent) = (self.names(), marker.node(latest.state.parent?));
        let cause = say![
            format!("Step {} found a cheaper path to ", latest.step),
            right,
            ", through ",
            parent,
            ": its g fell from ",
            marker.g(before.state.g),
            " to ",
            marker.g(latest.state.g),
            if is_reopened { ", which reopened it. So " } else { ". So " },
            chosen,
            " must wait: ",
            self.beats(),
            "."
        ];
        Some((Mistake::MissedCheaper, cause))
    }

    /// Another search's rule that picks the chosen node: what that is, and what this one does.
    fn habit(&self) -> Option<(Mistake, Sentence, String)> {
        let (marker, numbers) = (self.marker, self.marker.numbers());
        let has_h = numbers.has_estimate()
            || self.right.side == Side::Forward
                && marker.scene.map.diagram().is_none_or(|graph| graph.table().is_some());
        let g = |state: &NodeState| state.g;
        let h = |state: &NodeState| {
            if numbers.has_estimate() { state.h } else { marker.estimate(state.node) }
        };
        let f = |state: &NodeState| g(state) + h(state);
        let last_move = |state: &NodeState| -> Cost {
            let parent = state.parent.and_then(|parent| self.past.state_on(state.side, parent));
            state.g.saturating_sub(parent.as_ref().map_or(0, g))
        };
        let by_h = " has the lowest h, so greedy search would expand it.";
        let by_g = " has the lowest g, so Dijkstra would expand it.";
        let by_f = " has the lowest g + h, so A* would expand it.";
        let (oldest, newest) = (
            " has waited longest, so BFS would expand it.",
            " is the newest, so DFS would expand it.",
        );
        let own = "goes by your formula";
        let (mistake, habit, rule) = match numbers {
            _ if marker.goes_by_arrival() => match self.past.is_newest_first() {
                true if self.is_lowest(|state| self.queued(state)) => {
                    (Mistake::WrongEnd, oldest, "expands the newest")
                }
                true if marker.has_f() && self.is_lowest(f) => (
                    Mistake::ExtraNumber,
                    by_f,
                    "uses f only for its bound, and expands the newest",
                ),
                false if self.is_lowest(|state| !self.queued(state)) => {
                    (Mistake::WrongEnd, newest, "expands the oldest")
                }
                _ => return None,
            },
            _ if marker.has_f() && self.is_lowest(h) => (Mistake::IgnoredG, by_h, "adds g"),
            _ if marker.has_f() && self.is_lowest(g) => (Mistake::IgnoredH, by_g, "adds h"),
            Numbers::Own(_) if self.uses_g_and_h() && self.is_lowest(h) => {
                (Mistake::IgnoredG, by_h, own)
            }
            Numbers::Own(_) if self.uses_g_and_h() && self.is_lowest(g) => {
                (Mistake::IgnoredH, by_g, own)
            }
            Numbers::WeightedSum if self.is_lowest(f) => {
                (Mistake::IgnoredWeight, by_f, "multiplies h by its weight")
            }
            Numbers::Estimate if self.is_lowest(g) => (Mistake::IgnoredH, by_g, "goes by h alone"),
            Numbers::Estimate if self.is_lowest(f) => {
                (Mistake::ExtraNumber, by_f, "goes by h alone")
            }
            Numbers::Cost if has_h && self.is_lowest(h) => (
                Mistake::IgnoredG,
                " looks nearest to the goal, so greedy search would expand it.",
                "goes by g alone",
            ),
            Numbers::Cost if self.is_lowest(last_move) => (
                Mistake::LastMove,
                " has the cheapest last move.",
                "counts the whole path from the start",
            ),
            Numbers::Cost if has_h && self.is_lowest(f) => {
                (Mistake::ExtraNumber, by_f, "goes by g alone")
            }
            Numbers::Cost if self.is_lowest(|state| self.queued(state)) => {
                (Mistake::IgnoredG, oldest, "goes by g")
            }
            _ => return None,
        };
        Some((
            mistake,
            say![marker.node(self.chosen.node), habit],
            format!("{} {rule}", marker.scene.algorithm.name),
        ))
    }

    fn plain(&self) -> Diagnosis {
        let (marker, [chosen, _]) = (self.marker, self.names());
        let own = match marker.goes_by_arrival() {
            true => Sentence::default(),
            false => say![chosen, " has ", marker.working(&self.chosen), ", but "],
        };
        (Mistake::Order, say![marker.rule(), " ", own, self.beats(), "."])
    }
}
