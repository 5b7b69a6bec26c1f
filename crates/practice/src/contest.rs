//! Why one open node loses to another: the belief that would have made it win.

use wayfront_replay::Event;
use wayfront_search::{Cost, NodeId, Numbers, Ties, Verdict};
use wayfront_view::{Sentence, Span, say};

use crate::marker::{Past, g_of};
use crate::{Marker, Mistake};

/// Two open nodes of the shared loop: the one that was chosen, and the one that is next.
pub(crate) struct Contest<'a> {
    marker: &'a Marker<'a>,
    past: &'a Past<'a>,
    chosen: NodeId,
    right: NodeId,
    open: Vec<NodeId>,
}

type Diagnosis = (Mistake, Sentence);

impl<'a> Contest<'a> {
    pub fn new(marker: &'a Marker<'a>, past: &'a Past<'a>, chosen: NodeId, right: NodeId) -> Self {
        Self { marker, past, chosen, right, open: past.open_nodes().collect() }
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
        self.tie()
            .or_else(|| self.first_sight())
            .or_else(|| self.missed_cheaper().map(with_habit))
            .or_else(by_habit)
            .unwrap_or_else(|| self.plain())
    }

    fn names(&self) -> [Span; 2] {
        [self.chosen, self.right].map(|node| self.marker.node(node))
    }

    fn g(&self, node: NodeId) -> Cost {
        g_of(self.past, node)
    }

    fn priority(&self, node: NodeId) -> u64 {
        self.past.rank(node).map_or(u64::MAX, |rank| rank.priority)
    }

    /// The ways that a node has accepted since it was first opened.
    fn ways(&self, node: NodeId) -> Vec<Event> {
        let mut events = self.past.story(node);
        events.retain(|event| event.verdict.is_some());
        events
    }

    /// The step that gave a node its place on the open list.
    fn queued(&self, node: NodeId) -> u32 {
        let ways = self.ways(node);
        ways.iter()
            .rfind(|way| way.verdict.is_some_and(Verdict::is_queued))
            .map_or(0, |way| way.step)
    }

    /// Whether the chosen node is a lowest by this measure, and the right one is not.
    fn is_lowest<T: Ord>(&self, measure: impl Fn(NodeId) -> T) -> bool {
        let own = measure(self.chosen);
        own < measure(self.right) && self.open.iter().all(|&node| own <= measure(node))
    }

    /// "B’s 413 beats 415".
    fn beats(&self) -> Sentence {
        let (marker, [chosen, right]) = (self.marker, self.names());
        if marker.numbers() == Numbers::Arrival {
            let [early, late] = [self.right, self.chosen].map(|node| self.queued(node));
            return say![
                right,
                format!(" went on the list in step {early}, and "),
                chosen,
                format!(" in step {late}")
            ];
        }
        let [mut lower, mut higher] =
            [self.right, self.chosen].map(|node| marker.priority(node, self.g(node)));
        if lower.text() == higher.text() && marker.numbers() != Numbers::WeightedSum {
            let ruler = marker.scene.map.ruler();
            [lower, higher] = ruler
                .apart(self.priority(self.right), self.priority(self.chosen))
                .map(|text| Span::F { text });
        }
        say![right, "’s ", lower, " beats ", higher]
    }

    fn tie(&self) -> Option<Diagnosis> {
        (self.priority(self.chosen) == self.priority(self.right)).then_some(())?;
        let (marker, [chosen, right]) = (self.marker, self.names());
        let order = marker.scene.map.order_word();
        let both = say![chosen.clone(), " and ", right.clone()];
        if marker.numbers() == Numbers::Arrival {
            let step = self.queued(self.right);
            let rule =
                format!(" both went on the list in step {step}. That tie goes by {order}, so ");
            return Some((Mistake::Tie, say![both, rule, right, " comes first."]));
        }
        let [own, theirs] = [self.right, self.chosen].map(|node| self.queued(node));
        let arrivals = match own == theirs {
            true => format!(" Both got theirs in step {own}, where neighbours come in {order}."),
            false => format!(
                " It got its {} in step {own}, and the other in step {theirs}.",
                marker.letter()
            ),
        };
        let is_by_h = marker.has_f() && marker.estimate(self.right) != marker.estimate(self.chosen);
        let rule = match marker.scene.rules.ties {
            Ties::LowH if is_by_h => {
                let [lower, higher] = [self.right, self.chosen].map(|node| marker.h(node));
                say!["A tie goes to the lower h: ", right, "’s ", lower, " beats ", higher, "."]
            }
            Ties::LowH if marker.has_f() => {
                say![
                    format!("Their h is the same too, so the tie goes by {order}, to "),
                    right,
                    "."
                ]
            }
            Ties::LowH | Ties::Name => say![format!("A tie goes by {order}, to "), right, "."],
            Ties::Oldest => say!["A tie goes to the oldest, ", right, ".", arrivals],
            Ties::Newest => say!["A tie goes to the newest, ", right, ".", arrivals],
        };
        let value = marker.priority(self.right, self.g(self.right));
        Some((
            Mistake::Tie,
            say![both, format!(" tie at {} = ", marker.letter()), value, ". ", rule],
        ))
    }

    fn first_sight(&self) -> Option<Diagnosis> {
        (self.chosen == self.marker.scene.goal).then_some(())?;
        let [goal, _] = self.names();
        let rule = " is open, but seeing the goal does not end the search: it must wait its turn to be taken. ";
        Some((Mistake::FirstSight, say![goal, rule, self.beats(), "."]))
    }

    /// The chosen node would be next, had the right one, or every one, kept an earlier g.
    fn missed_cheaper(&self) -> Option<Diagnosis> {
        let (marker, ways) = (self.marker, self.ways(self.right));
        let [.., before, latest] = ways[..] else { return None };
        let is_reopened = latest.verdict == Some(Verdict::Reopen);
        (is_reopened || latest.verdict == Some(Verdict::Improve)).then_some(())?;
        let stale = |node: NodeId| match self.ways(node)[..] {
            [.., latest] if latest.verdict == Some(Verdict::Reopen) => u64::MAX,
            [.., before, _] => marker.recording().search().rank(node, before.label.g, 0).priority,
            _ => self.priority(node),
        };
        let one_missed = |node| if node == self.right { stale(node) } else { self.priority(node) };
        let is_first = |rank: &dyn Fn(NodeId) -> u64| {
            let own = rank(self.chosen);
            self.open.iter().all(|&node| own <= rank(node))
        };
        (is_first(&one_missed) || is_first(&stale)).then_some(())?;
        let ([chosen, right], parent) = (self.names(), marker.node(latest.label.parent?));
        let cause = say![
            format!("Step {} found a cheaper way to ", latest.step),
            right,
            ", through ",
            parent,
            ": its g fell from ",
            marker.g(before.label.g),
            " to ",
            marker.g(latest.label.g),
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
            || marker.scene.map.diagram().is_none_or(|graph| graph.table().is_some());
        let (g, h) = (|node| self.g(node), |node| marker.estimate(node));
        let last_move = |node| {
            let parent = self.past.label(node).and_then(|label| label.parent);
            g(node).saturating_sub(parent.map_or(0, g))
        };
        let by_h = " has the lowest h, so greedy would take it.";
        let by_g = " has the lowest g, so Dijkstra would take it.";
        let by_f = " has the lowest g + h, so A* would take it.";
        let (oldest, newest) =
            (" has waited longest, so BFS would take it.", " is the newest, so DFS would take it.");
        let (mistake, habit, rule) = match numbers {
            _ if marker.has_f() && self.is_lowest(h) => (Mistake::IgnoredG, by_h, "adds g"),
            _ if marker.has_f() && self.is_lowest(g) => (Mistake::IgnoredH, by_g, "adds h"),
            Numbers::WeightedSum if self.is_lowest(|node| g(node) + h(node)) => {
                (Mistake::IgnoredWeight, by_f, "multiplies h by its weight")
            }
            Numbers::Estimate if self.is_lowest(g) => (Mistake::IgnoredH, by_g, "goes by h alone"),
            Numbers::Estimate if self.is_lowest(|node| g(node) + h(node)) => {
                (Mistake::ExtraNumber, by_f, "goes by h alone")
            }
            Numbers::Cost if has_h && self.is_lowest(h) => (
                Mistake::IgnoredG,
                " looks nearest to the goal, so greedy would take it.",
                "goes by g alone",
            ),
            Numbers::Cost if self.is_lowest(last_move) => (
                Mistake::LastMove,
                " has the cheapest last move.",
                "counts the whole way from the start",
            ),
            Numbers::Cost if has_h && self.is_lowest(|node| g(node) + h(node)) => {
                (Mistake::ExtraNumber, by_f, "goes by g alone")
            }
            Numbers::Cost if self.is_lowest(|node| self.queued(node)) => {
                (Mistake::IgnoredG, oldest, "goes by g")
            }
            Numbers::Arrival if marker.is_newest_first() => self
                .is_lowest(|node| self.queued(node))
                .then_some((Mistake::WrongEnd, oldest, "takes the newest"))?,
            Numbers::Arrival if self.is_lowest(|node| !self.queued(node)) => {
                (Mistake::WrongEnd, newest, "takes the oldest")
            }
            _ => return None,
        };
        Some((
            mistake,
            say![marker.node(self.chosen), habit],
            format!("{} {rule}", marker.scene.algorithm.name),
        ))
    }

    fn plain(&self) -> Diagnosis {
        let (marker, [chosen, _]) = (self.marker, self.names());
        let own = match marker.numbers() {
            Numbers::Arrival => Sentence::default(),
            _ => say![chosen, " has ", marker.working(self.chosen, self.g(self.chosen)), ", but "],
        };
        (Mistake::Order, say![marker.rule(), " ", own, self.beats(), "."])
    }
}
