//! The rules in force in plain words, for every table, figure and sheet.

use wayfront_search::grid::Movement;
use wayfront_search::{Numbers, Repeats, Selection, Setting, Ties};

use super::{Neighbours, RulesInForce, StackEnd, TieRule};
use crate::{Estimate, PuzzleMap, Scene};

/// At most this many nodes have their neighbours written out.
#[cfg(feature = "full")]
const MOST_LISTED: usize = 10;

fn direction(name: &str) -> String {
    let word = |letter| match letter {
        'N' => "up",
        'S' => "down",
        'E' => "right",
        _ => "left",
    };
    name.chars().map(word).collect::<Vec<_>>().join("-")
}

impl Scene {
    /// What the order of names is called.
    pub fn name_order(&self) -> &'static str {
        let is_unranked = |puzzle: &PuzzleMap| !puzzle.space(Estimate::ZERO).is_ranked();
        if self.in_force().neighbours == Neighbours::Natural {
            "natural order"
        } else if self.algorithm.selection().is_none() && self.map.puzzle().is_some_and(is_unranked)
        {
            "the order in which they were reached"
        } else {
            self.map.order_word()
        }
    }

    /// What the order of neighbours is called. It can follow "in".
    pub fn neighbour_order(&self) -> String {
        if let Some(puzzle) = self.map.puzzle() {
            let moves: Vec<&str> =
                self.move_order(puzzle).into_iter().map(|it| puzzle.name_of_move(it)).collect();
            let whose = if puzzle.tiles().is_some() { ", by where the blank goes" } else { "" };
            return format!("the order {}{whose}", moves.join(", "));
        }
        match self.in_force().neighbours {
            Neighbours::Compass(compass) => {
                let named: Vec<String> = compass.names().into_iter().map(direction).collect();
                let has_more = named.len() == 4
                    && self.map.grid().is_some_and(|it| it.movement() != Movement::Four);
                let more = if has_more { ", up-left, up-right, down-left, down-right" } else { "" };
                format!("the order {}{more}", named.join(", "))
            }
            Neighbours::ListedReversed if self.map.grid().is_some() => {
                "reverse reading order".to_owned()
            }
            Neighbours::ListedReversed => "the reverse order of the list of edges".to_owned(),
            Neighbours::Listed => "the order of the list of edges".to_owned(),
            _ => self.name_order().to_owned(),
        }
    }

    /// A picture does not show the list of edges, so this says what it comes to.
    #[cfg(feature = "full")]
    fn listed_order(&self, neighbours: Neighbours) -> Option<String> {
        let is_reversed = neighbours == Neighbours::ListedReversed;
        let diagram =
            self.map.diagram().filter(|_| is_reversed || neighbours == Neighbours::Listed)?;
        let order = neighbours.node_order(&self.map)?;
        let unusual = (0..diagram.nodes().len() as u32).filter_map(|node| {
            let mut moves: Vec<_> = diagram.graph().successors(node).collect();
            order.arrange(node, &mut moves);
            let is_usual = moves.is_sorted_by(|one, other| (one.0 < other.0) != is_reversed);
            let names =
                || moves.iter().map(|&(to, _)| self.map.name(to)).collect::<Vec<_>>().join(", ");
            (!is_usual).then(|| format!("{} has {}", self.map.name(node), names()))
        });
        let unusual: Vec<String> = unusual.take(MOST_LISTED + 1).collect();
        let usual = if is_reversed { "reverse name order" } else { "name order" };
        match unusual.len() {
            0 => Some(format!("in {usual}")),
            1..=MOST_LISTED => {
                Some(format!("in {usual}, with these exceptions. {}", unusual.join(". ")))
            }
            _ => None,
        }
    }

    #[cfg(not(feature = "full"))]
    fn listed_order(&self, _: Neighbours) -> Option<String> {
        None
    }

    /// The tie rule. It can follow "Ties go to".
    pub fn tie_rule(&self) -> String {
        let order = self.name_order();
        match self.in_force().ties {
            TieRule::Path => format!("the path that is first in {order}, name by name"),
            TieRule::Nodes(Ties::LowH)
                if matches!(self.algorithm.numbers, Numbers::Sum | Numbers::WeightedSum) =>
            {
                format!("the lowest h, then the first in {order}")
            }
            TieRule::Nodes(Ties::LowH | Ties::Name) => format!("the first in {order}"),
            TieRule::Nodes(Ties::Oldest) => "the oldest entry".to_owned(),
            TieRule::Nodes(Ties::Newest) => "the newest entry".to_owned(),
        }
    }

    fn repeats_rule(
        &self,
        &RulesInForce { repeats, selection, ref rules, .. }: &RulesInForce,
    ) -> &'static str {
        match (repeats, selection) {
            (Repeats::Expanded, _) => {
                "graph search. Every path joins the frontier, but one that ends in the expanded set is discarded at its turn"
            }
            (Repeats::Reached, _) => {
                "graph search. A {node} joins the frontier only once, and keeps its first path"
            }
            (Repeats::Path, _) => {
                "tree search. A path never goes back to a {node} that is already on it"
            }
            (Repeats::None, _) => {
                "tree search. Nothing is checked, so a path may go back to a {node} that is already on it"
            }
            (_, Some(Selection::Oldest)) => "graph search. A {node} joins the frontier only once",
            (_, Some(Selection::Newest | Selection::HillClimbing)) => {
                "graph search. A {node} is expanded only once. If it is met again on the frontier, the new path replaces the old one"
            }
            _ if self.algorithm.reopens_under(rules) => {
                "graph search. A {node} keeps its cheapest path, and a cheaper path reopens it after it is expanded"
            }
            _ => {
                "graph search. A {node} on the frontier keeps its cheapest path, and is expanded only once"
            }
        }
    }

    /// Each rule that bears on its search, as a name and a value, in the words of its course.
    pub fn stated_rules(&self) -> Vec<[String; 2]> {
        let in_force @ RulesInForce { selection, rules, .. } = self.in_force();
        let (vocabulary, node) = (self.vocabulary(), self.map.node_word());
        let mut all =
            Vec::from_iter(self.course.map(|it| ["Course".to_owned(), it.name.to_owned()]));
        if self.program_run().is_some() {
            let judged = self.worded(self.algorithm.name);
            all.push(["Search".to_owned(), format!("a student’s program, judged as {judged}")]);
            return all;
        }
        let worded = |name: &str, value: &str| {
            [self.worded(name), vocabulary.reword(&value.replace("{node}", node), false)]
        };
        match selection {
            Some(Selection::DepthLimited) => {
                all.push(worded("Depth limit", &in_force.depth_limit.to_string()))
            }
            Some(Selection::Beam) => all.push(worded("Beam width", &in_force.width.to_string())),
            _ => {}
        }
        all.extend(self.puzzle_estimate_rule().map(|rule| ["Heuristic".to_owned(), rule]));
        if selection.is_some() {
            all.push(worded("Repeated {node}s", self.repeats_rule(&in_force)));
            let listed = self.listed_order(in_force.neighbours);
            let end = match (selection.is_some_and(Selection::is_stack), in_force.stack) {
                (false, _) => "",
                (true, StackEnd::First) => ". The first of them is tried first",
                (true, StackEnd::Last) => ". The last of them is tried first",
            };
            let order = listed.unwrap_or_else(|| format!("in {}", self.neighbour_order()));
            let is_either = self.course.is_some_and(|it| it.accepts_reversed)
                && self.overrides.neighbours.is_none();
            let either = if is_either { ". Marking also accepts the reverse order" } else { "" };
            all.push(["Neighbours".to_owned(), order + end + either]);
        }
        if self.algorithm.heeds(Setting::Ties) {
            all.push(worded("Ties", &self.tie_rule()));
        }
        #[cfg(feature = "full")]
        all.extend(self.tabular_rules(&|| self.listed_order(in_force.neighbours)));
        if selection.is_some() && self.has_goal {
            let test = match (self.algorithm.stops_at_sight(&rules), in_force.count_goal) {
                (true, _) => "when a {node} is generated, so the goal is never expanded",
                (false, true) => "when a {node} leaves the frontier. The goal counts as expanded",
                (false, false) => {
                    "when a {node} leaves the frontier. The goal does not count as expanded"
                }
            };
            all.push(worded("Goal test", test));
        }
        all
    }

    /// The same as sentences, for all its searches. A rule that only some follow names those.
    pub fn stated_rules_text(&self) -> String {
        let searches = self.each_search();
        let mut all: Vec<([String; 2], Vec<String>)> = Vec::new();
        for search in &searches {
            for rule in search.stated_rules() {
                match all.iter_mut().find(|(known, _)| *known == rule) {
                    Some((_, names)) => names.push(search.algorithm_name()),
                    None => all.push((rule, vec![search.algorithm_name()])),
                }
            }
        }
        let sentence =
            |([name, value], who): &([String; 2], Vec<String>)| match who.len() < searches.len() {
                true => format!("{name} ({}): {value}.", who.join(", ")),
                false => format!("{name}: {value}."),
            };
        all.iter().map(sentence).collect::<Vec<_>>().join(" ")
    }
}
