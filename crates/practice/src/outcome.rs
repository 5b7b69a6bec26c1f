//! Whether a path and a cost are those that the search ends with.

use wayfront_scene::{Scene, quoted};
use wayfront_search::{Cost, NodeId, Numbers, Space};

use crate::answer::{Entry, Reader};
use crate::answer_sections::without_heading;
use crate::neighbours::parse;

/// A student who takes √2 for 1.4 is out by a hundredth of each diagonal.
const ROUNDING: f64 = 0.0101;

/// The path that a search returns.
pub(crate) struct Outcome<'a> {
    pub scene: &'a Scene,
    pub nodes: &'a [NodeId],
    pub cost: Cost,
}

/// "S, A, G", or "(0, 1), (1, 1)".
pub(crate) fn written(scene: &Scene, nodes: &[NodeId]) -> String {
    nodes.iter().map(|&node| scene.map.name(node)).collect::<Vec<_>>().join(", ")
}

/// What a path costs, or the first of its moves that the map does not have.
pub(crate) fn cost_of(scene: &Scene, nodes: &[NodeId]) -> Result<Cost, [NodeId; 2]> {
    let space = scene.problem().space;
    nodes.windows(2).try_fold(0, |sum: Cost, pair| {
        let mut cost = scene.map.diagram().and_then(|it| it.move_cost(pair[0], pair[1]));
        space.successors(pair[0], |to, own| cost = cost.or((to == pair[1]).then_some(own)));
        cost.map(|cost| sum.wrapping_add(cost)).ok_or([pair[0], pair[1]])
    })
}

/// The number that a cost is typed as: "12", "3 + 9 = 12", "12 km" or "4 + 2√2".
pub(crate) fn typed_cost(typed: &str) -> Option<f64> {
    let value = typed.rsplit(['=', '≈', '~']).next()?.to_lowercase();
    let value = ["sqrt(2)", "sqrt 2", "sqrt2", "root 2", "√(2)"]
        .iter()
        .fold(value, |text, root| text.replace(root, "√2"));
    let value = value.trim_matches(|each: char| !each.is_ascii_digit() && !"√-−".contains(each));
    let term = |term: &str| match term.trim().strip_suffix("√2") {
        Some("") => Some(std::f64::consts::SQRT_2),
        Some(times) => {
            Some(parse(times.trim_end_matches([' ', '*', '×']))? * std::f64::consts::SQRT_2)
        }
        None => parse(term),
    };
    value.split('+').map(term).sum()
}

impl Reader {
    /// The nodes of a path, from the start. Words may follow it.
    pub fn read_path(&self, scene: &Scene, typed: &str) -> Result<Vec<NodeId>, String> {
        let as_moves = |text| self.read_moves(scene.map.puzzle()?, text);
        if let Some(path) = [typed].into_iter().chain(without_heading(typed)).find_map(as_moves) {
            return path;
        }
        let read = |text| {
            let mut entries: Vec<Entry> = self.read(text);
            let is_over = matches!(entries[..], [.., Ok(last), Err(_)] if scene.is_goal(last));
            entries.truncate(entries.len() - usize::from(is_over));
            entries.into_iter().collect::<Result<Vec<_>, _>>()
        };
        let is_whole =
            |nodes: &Vec<NodeId>| [nodes.first(), nodes.last()].contains(&Some(&scene.start));
        let plain = read(typed);
        let whole =
            plain.iter().cloned().chain(without_heading(typed).flat_map(read)).find(is_whole);
        let mut nodes = whole.map_or(plain, Ok)?;
        // Following the predecessors gives the path backwards.
        if nodes.last() == Some(&scene.start) {
            nodes.reverse();
        }
        Ok(nodes)
    }
}

impl Outcome<'_> {
    pub fn value(&self) -> f64 {
        self.scene.map.cost_format().value(self.cost)
    }

    pub fn cost_text(&self) -> String {
        self.scene.map.cost_format().text(self.cost)
    }

    /// How far a right cost may be from the exact one.
    pub fn tolerance(&self) -> f64 {
        match self.scene.map.diagram() {
            _ if self.value().fract() == 0.0 => 0.0,
            Some(_) => 0.005,
            None => ROUNDING * self.value().abs(),
        }
    }

    pub fn has_cost(&self, typed: f64) -> bool {
        (typed - self.value()).abs() <= self.tolerance() + 1e-9
    }

    /// A search that goes by g may be worked so that it keeps another path of the same cost.
    pub fn has_path(&self, nodes: &[NodeId]) -> bool {
        let scene = self.scene;
        let goes_by_cost = !matches!(scene.algorithm.numbers, Numbers::Arrival | Numbers::Estimate);
        nodes == self.nodes
            || goes_by_cost
                && nodes.first() == Some(&scene.start)
                && nodes.last().is_some_and(|&last| scene.is_goal(last))
                && cost_of(scene, nodes) == Ok(self.cost)
    }

    fn returned(&self) -> String {
        let path =
            if self.nodes.len() > 30 { String::new() } else { written(self.scene, self.nodes) };
        match path.as_str() {
            "" => format!("The path that the search returns costs {}.", self.cost_text()),
            path => format!("The search returns {path}, which costs {}.", self.cost_text()),
        }
    }

    /// Why `nodes` is not its path.
    pub fn path_fault(&self, nodes: &[NodeId]) -> String {
        let (scene, map) = (self.scene, &self.scene.map);
        let cause = match cost_of(scene, nodes) {
            _ if nodes.first() != Some(&scene.start) => {
                format!("A path begins at {}.", map.name(scene.start))
            }
            Err([from, to]) => {
                format!("No {} leads from {} to {}.", map.move_word(), map.name(from), map.name(to))
            }
            _ if nodes.last().is_none_or(|&last| !scene.is_goal(last)) => {
                format!("A path ends at {}.", scene.goal_names())
            }
            Ok(cost) => format!(
                "This path costs {}, but it is not the one that the search finds.",
                map.cost_format().text(cost)
            ),
        };
        format!("{cause} {}", self.returned())
    }

    /// Why `typed` is not its cost.
    pub fn cost_fault(&self, typed: &str) -> String {
        let edges = self.nodes.len() - 1;
        let cause = match typed_cost(typed) {
            None => format!("{} is not one number.", quoted(typed.trim())),
            Some(value) if value == edges as f64 => {
                format!(
                    "The path has {edges} {}s, but its cost is the sum of their costs.",
                    self.scene.map.move_word()
                )
            }
            Some(value) => {
                format!("The cost is not {}.", self.scene.map.cost_format().number(value))
            }
        };
        format!("{cause} {}", self.returned())
    }
}
