//! A formula with the values that its names have on one map.

use std::sync::{Arc, OnceLock};

use wayfront_search::procedure::ENDLESS;
use wayfront_search::{
    ALGORITHMS, Cost, Heuristic, NodeId, Observer, OwnPriority, Priority, Problem, Search, Setting,
    Space,
};

use super::{Fault, Formula, MAX_LENGTH};
use crate::{Estimate, Map, MapSpace, Scene, checked_text};

/// Weighted A* multiplies h by up to 10,000, which must still fit in 64 bits.
const HIGHEST_H: f64 = 1e15;
const HIGHEST_PRIORITY: f64 = 4e18;
/// A search of more nodes, or of more steps, would be too slow for every key that is typed.
const MOST_TRIED: usize = 100_000;

/// What a formula stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// h. In it, `h` is the map's usual estimate.
    Estimate,
    /// The priority, of `g` and `h`.
    Priority,
}

/// Passes on whatever someone may have typed in the field of a formula.
///
/// # Errors
/// If it is too long.
pub fn formula_text(text: &str) -> Result<String, String> {
    checked_text("a formula", text, MAX_LENGTH)
}

impl Purpose {
    /// A stored formula. It may have been typed for another map, so any map's names are allowed.
    ///
    /// # Errors
    /// If it is too long, or no formula.
    pub fn checked(self, text: &str) -> Result<String, String> {
        let text = formula_text(text)?;
        // Only the full core reads a formula, and a small one hands it every scene that has one.
        if !cfg!(feature = "full") {
            return Ok(text);
        }
        MapFormula::parse(self, &text, true)
            .map_err(|fault| format!("in this formula, {fault}"))?;
        Ok(text)
    }
}

#[derive(Debug)]
pub(crate) struct MapFormula {
    formula: Formula,
    map: Map,
    usual: MapSpace,
    goal: NodeId,
    highest: f64,
}

impl MapFormula {
    /// Empty text is h, or g + h.
    pub fn parse(purpose: Purpose, text: &str, has_places: bool) -> Result<Formula, Fault> {
        let (g, plain) = if purpose == Purpose::Priority { ("g", "g + h") } else { ("", "h") };
        let variables = &[g, "h", "dx", "dy", "x", "y"][..if has_places { 6 } else { 2 }];
        Formula::parse(if text.trim().is_empty() { plain } else { text }, variables)
    }

    pub fn new(scene: &Scene, purpose: Purpose, text: &str) -> Result<Self, Fault> {
        let formula = Self::parse(purpose, text, scene.map.kind().has_places())?;
        let usual = scene.map.space(scene.usual_estimate(), None, [scene.goal; 2]);
        let highest = if purpose == Purpose::Priority { HIGHEST_PRIORITY } else { HIGHEST_H };
        Ok(Self { formula, map: scene.map.clone(), usual, goal: scene.goal, highest })
    }

    pub fn cost(&self, node: NodeId, g: Cost, h: Cost) -> Result<Cost, Fault> {
        let (cost_format, unit) = (self.map.cost_format(), self.usual.unit() as f64);
        let scale = self.map.kind().scale();
        let [[x, y], [to_x, to_y]] =
            [node, self.goal].map(|node| self.map.place(node).map(|value| value * scale));
        let values =
            [cost_format.value(g), cost_format.value(h), (to_x - x).abs(), (to_y - y).abs(), x, y];
        let there =
            |Fault { at, cause }| Fault::new(at, format!("{cause} at {}", self.map.name(node)));
        // Only an h of ∞ may lead to ∞.
        let value = self.formula.value(&values, values[1].max(f64::MAX)).map_err(there)?;
        // To the nearest, so that a formula which is exact on paper is exact here.
        let (cost, whole) =
            ((value * unit).round(), self.formula.0.last().map_or(0, |last| last.1));
        match cost {
            ..0.0 => Err(there(Fault::new(
                whole,
                format!("it is negative, {},", (value * 1e6).round() / 1e6),
            ))),
            f64::INFINITY if h >= ENDLESS => Ok(ENDLESS),
            _ if cost <= self.highest => Ok(cost as Cost),
            _ => Err(there(Fault::new(whole, "it is too large"))),
        }
    }

    /// A search with this as its priority. `tell` words a fault, which ends the search.
    pub fn search<O: Observer>(
        self,
        scene: &Scene,
        problem: Problem<MapSpace>,
        tell: impl Fn(Fault) -> String + Send + Sync + 'static,
    ) -> Search<MapSpace, O> {
        let priority: Priority = Arc::new(move |node, g, h| self.cost(node, g, h).map_err(&tell));
        Search::by(scene.algorithm, problem, scene.in_force().rules, &|task, board| {
            OwnPriority::start(task, board, priority.clone())
        })
    }

    /// Tries it as an estimate on every node that is no wall.
    pub fn check(&self) -> Result<(), Fault> {
        let mut free =
            (0..self.map.node_count() as NodeId).filter(|&node| !self.usual.is_blocked(node));
        free.try_for_each(|node| self.cost(node, 0, self.usual.estimate(node)).map(drop))
    }
}

impl Heuristic for MapFormula {
    fn estimate(&self, node: NodeId) -> Cost {
        self.cost(node, 0, self.usual.estimate(node)).unwrap_or(0)
    }
}

impl Scene {
    /// What is wrong with `text` as this scene's formula. A priority can be tried only by searching.
    pub fn formula_fault(&self, purpose: Purpose, text: &str) -> Option<Fault> {
        cfg!(feature = "full").then_some(())?;
        let formula = MapFormula::new(self, purpose, text);
        formula
            .and_then(|formula| if purpose == Purpose::Estimate { formula.check() } else { Ok(()) })
            .err()
    }

    /// As [`formula_fault`](Self::formula_fault), but on a small map a priority is tried by searching.
    pub fn tried_formula_fault(&self, purpose: Purpose, text: &str) -> Option<Fault> {
        let is_tried = purpose == Purpose::Priority && self.map.node_count() <= MOST_TRIED;
        let Some(formula) = MapFormula::new(self, purpose, text).ok().filter(|_| is_tried) else {
            return self.formula_fault(purpose, text);
        };
        let first = Arc::new(OnceLock::new());
        let heard = first.clone();
        let tell = move |fault: Fault| heard.get_or_init(|| fault).to_string();
        formula.search(self, self.problem(), tell).run(MOST_TRIED as u32, &mut ());
        first.get().cloned()
    }

    /// Takes h from `formula`, and the order from `priority`, where they are given.
    pub fn use_formulas(&mut self, formula: Option<String>, priority: Option<String>) {
        if let Some(formula) = formula {
            (self.estimate, self.formula) = (Some(Estimate::Typed), formula);
        }
        if let Some(priority) = priority {
            let own = ALGORITHMS.iter().find(|algorithm| algorithm.heeds(Setting::Priority));
            (self.algorithm, self.priority) = (own.map_or(self.algorithm, |own| own), priority);
        }
    }

    /// Why the text of one of its formulas is no formula, whether or not a search uses it.
    pub fn unfinished_formula(&self) -> Option<String> {
        Purpose::Estimate
            .checked(&self.formula)
            .and(Purpose::Priority.checked(&self.priority))
            .err()
    }

    /// Whether h is the scene's formula.
    pub fn uses_formula(&self) -> bool {
        self.algorithm.heeds(Setting::Estimate) && self.estimate() == Estimate::Typed
    }
}
