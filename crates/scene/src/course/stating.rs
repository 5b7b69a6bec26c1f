//! The rules in force in plain words, for every table, figure and sheet.

use wayfront_search::grid::Movement;
use wayfront_search::{Numbers, Repeats, Selection, Setting, Ties};

use super::{Neighbours, RulesInForce, StackEnd, TieRule};
use crate::{Estimate, PuzzleMap, Scene};

/// At most this many nodes have their neighbours written out.
#[cfg(feature = "full")]
const MOST_LISTED: usize = 10;

const NATURAL_ORDER: &str = "natural order";
const NATURAL_MEANING: &str =
    "In natural order, numbers come first, by their value. Letters follow, as in 2, 10, A, B.";

/// One rule. A list has its name and its value, and a sentence has its lead and its value.
#[derive(PartialEq)]
pub(crate) struct StatedRule {
    name: String,
    lead: String,
    value: String,
}

impl StatedRule {
    pub(crate) fn new(name: &str, lead: &str, value: &str) -> Self {
        Self { name: name.to_owned(), lead: lead.to_owned(), value: value.to_owned() }
    }

    pub(crate) fn neighbours(order: &str) -> Self {
        Self::new("Neighbours", "Neighbours come", order)
    }
}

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
            NATURAL_ORDER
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
            (!is_usual).then(|| format!("of {} come in the order {}", self.map.name(node), names()))
        });
        let unusual: Vec<String> = unusual.take(MOST_LISTED + 1).collect();
        let usual = if is_reversed { "reverse name order" } else { "name order" };
        match unusual.len() {
            0 => Some(format!("in {usual}")),
            1..=MOST_LISTED => {
                Some(format!("in {usual}. But the neighbours {}", unusual.join(". Those ")))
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

    fn each_rule(&self) -> Vec<StatedRule> {
        let in_force @ RulesInForce { selection, rules, .. } = self.in_force();
        let (vocabulary, node) = (self.vocabulary(), self.map.node_word());
        let course =
            self.course.map(|it| StatedRule::new("Course", "The rules are those of", it.name));
        let mut all = Vec::from_iter(course);
        if self.program_run().is_some() {
            let judged =
                format!("a student’s program, judged as {}", self.worded(self.algorithm.name));
            all.push(StatedRule::new("Search", "The search is", &judged));
            return all;
        }
        let worded = |name: &str, lead: &str, value: &str| StatedRule {
            name: self.worded(name),
            lead: self.worded(lead),
            value: vocabulary.reword(&value.replace("{node}", node), false),
        };
        all.extend(match selection {
            Some(Selection::DepthLimited) => {
                Some(worded("Depth limit", "The depth limit is", &in_force.depth_limit.to_string()))
            }
            Some(Selection::Beam) => {
                Some(worded("Beam width", "The beam width is", &in_force.width.to_string()))
            }
            _ => None,
        });
        let estimate = self.puzzle_estimate_rule();
        all.extend(estimate.map(|rule| StatedRule::new("Heuristic", "The heuristic is", &rule)));
        let has_labels = self.speaks_of_labels();
        if selection.is_some() {
            all.push(match has_labels {
                true => StatedRule::new(
                    "Working values",
                    "A working value is",
                    "replaced only by a lower one. A final label never changes",
                ),
                false => worded("Repeated {node}s", "This is", self.repeats_rule(&in_force)),
            });
            let listed = self.listed_order(in_force.neighbours);
            let end = match (selection.is_some_and(Selection::is_stack), in_force.stack) {
                (false, _) => "",
                (true, StackEnd::First) => ". The first neighbour is tried first",
                (true, StackEnd::Last) => ". The last neighbour is tried first",
            };
            let order = listed.unwrap_or_else(|| format!("in {}", self.neighbour_order()));
            all.push(StatedRule::neighbours(&(order + end)));
        }
        if self.algorithm.heeds(Setting::Ties) {
            all.push(worded("Ties", "A tie goes to", &self.tie_rule()));
        }
        #[cfg(feature = "full")]
        all.extend(self.tabular_rules(&|| self.listed_order(in_force.neighbours)));
        if selection.is_some() && self.has_goal {
            let test = |when| worded("Goal test", "The search tests for the goal", when);
            all.push(match (self.algorithm.stops_at_sight(&rules), in_force.count_goal) {
                (true, _) => test("when a {node} is generated, so the goal is never expanded"),
                (false, true) if has_labels => {
                    StatedRule::new("End", "The search ends", "when the goal gets its final label")
                }
                (false, true) => {
                    test("when a {node} leaves the frontier. The goal counts as expanded")
                }
                (false, false) => {
                    test("when a {node} leaves the frontier. The goal does not count as expanded")
                }
            });
        }
        all
    }

    /// The rules of all its searches. A rule that only some follow has their names.
    fn rules_of_all(&self) -> Vec<(StatedRule, Option<String>)> {
        let searches = self.each_search();
        let mut all: Vec<(StatedRule, Vec<String>)> = Vec::new();
        for search in &searches {
            for rule in search.each_rule() {
                match all.iter_mut().find(|(known, _)| *known == rule) {
                    Some((_, names)) => names.push(search.algorithm_name()),
                    None => all.push((rule, vec![search.algorithm_name()])),
                }
            }
        }
        let named = |who: Vec<String>| (who.len() < searches.len()).then(|| who.join(", "));
        all.into_iter().map(|(rule, who)| (rule, named(who))).collect()
    }

    /// Each rule that bears on its search, as a name and a value, in the words of its course.
    pub fn stated_rules(&self) -> Vec<[String; 2]> {
        self.each_rule().into_iter().map(|rule| [rule.name, rule.value]).collect()
    }

    /// The same as one paragraph, for all its searches.
    pub fn stated_rules_text(&self) -> String {
        let item = |(StatedRule { name, value, .. }, who)| match who {
            Some(who) => format!("{name} ({who}): {value}."),
            None => format!("{name}: {value}."),
        };
        self.rules_of_all().into_iter().map(item).collect::<Vec<_>>().join(" ")
    }

    /// The same in whole sentences, with a paragraph for each rule.
    pub fn rules_in_sentences(&self) -> Vec<String> {
        let paragraph = |(StatedRule { lead, value, .. }, who)| match who {
            Some(who) => format!("{who}: {lead} {value}."),
            None => format!("{lead} {value}."),
        };
        let rules = self.rules_of_all();
        let is_natural = rules.iter().any(|(rule, _)| rule.value.contains(NATURAL_ORDER));
        let meaning = is_natural.then(|| NATURAL_MEANING.to_owned());
        rules.into_iter().map(paragraph).chain(meaning).collect()
    }
}
