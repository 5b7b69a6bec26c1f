//! The g and the f that a step leaves each neighbour with, as a student types them.

use serde::Serialize;
use wayfront_replay::Look;
use wayfront_search::{Column, Cost, NodeId, Verdict};
use wayfront_view::{Sentence, say};

use crate::marker::g_of;
use crate::{Marker, Mistake};

/// A cell has as many.
const MAX_ASKED: usize = 8;

/// A neighbour whose numbers are asked for, and what is needed to work them out.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "practice.ts"))]
#[allow(missing_docs)]
pub struct Neighbour {
    pub node: NodeId,
    pub name: String,
    /// Of the move to it.
    pub cost: String,
    /// Its g before the step; empty if it is new.
    pub before: String,
    /// Empty if the search has no f, which is then not asked for.
    pub h: String,
}

/// The verdict on one neighbour's numbers.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
pub struct NumberMark {
    /// `None` if they are right.
    #[cfg_attr(test, ts(type = "[id: string, name: string] | null"))]
    pub mistake: Option<Mistake>,
    /// Why they are not.
    #[cfg_attr(test, ts(type = r#"import("./types").Sentence"#))]
    pub cause: Sentence,
}

/// The g that a neighbour ends the step with.
fn kept(look: &Look) -> Cost {
    look.before.filter(|_| !look.verdict.is_accepted()).map_or(look.g, |label| label.g)
}

/// A decimal comma will do, and so will minutes:seconds and ∞.
pub(crate) fn parse(typed: &str) -> Option<f64> {
    let part = |part: &str| {
        let number = part
            .trim()
            .trim_matches(['(', ')'])
            .replace(',', ".")
            .replace('∞', "inf")
            .replace(['−', '–'], "-")
            .parse::<f64>();
        number.ok().filter(|value| !value.is_nan())
    };
    let value = typed.rsplit('=').next()?;
    let term =
        |term: &str| term.split(':').try_fold(0.0, |sum, text| Some(60.0 * sum + part(text)?));
    value.split('+').map(term).sum()
}

impl Marker<'_> {
    /// Closed neighbours that stay closed would only be chores.
    fn asked(&self, step: u32) -> Vec<Look> {
        let mut looks = self.after(step).looks();
        // Each new path has its own numbers, whatever the other paths to its node have.
        if self.scene.in_force().repeats.has_duplicates() {
            looks.retain(|look| look.verdict.is_accepted());
            looks.iter_mut().for_each(|look| look.before = None);
        }
        let is_live = |look: &Look| {
            look.before.is_none_or(|label| label.is_open) || look.verdict == Verdict::Reopen
        };
        looks.retain(|look| is_live(look) && self.numbers().columns().contains(&Column::G));
        looks.truncate(MAX_ASKED);
        looks
    }

    pub(crate) fn neighbours(&self, step: u32) -> Vec<Neighbour> {
        let neighbour = |look: &Look| Neighbour {
            node: look.node,
            name: self.node(look.node).text().to_owned(),
            cost: self.text(look.cost),
            before: look.before.map(|label| self.text(label.g)).unwrap_or_default(),
            h: if self.has_f() { self.text(self.estimate(look.node)) } else { String::new() },
        };
        self.asked(step).iter().map(neighbour).collect()
    }

    /// Judges a g and an f for each of the step's [neighbours](crate::Question::neighbours), in turn.
    pub fn mark_numbers(&self, step: u32, typed: &[[String; 2]]) -> Vec<NumberMark> {
        let mark = |(look, [g, f]): (&Look, &[String; 2])| {
            let fault = self.fault_of_g(step, look, g).or_else(|| self.fault_of_f(step, look, f));
            let (mistake, cause) = fault.unzip();
            NumberMark {
                mistake,
                cause: cause.unwrap_or_default().reworded(self.scene.vocabulary()),
            }
        };
        self.asked(step).iter().zip(typed).map(mark).collect()
    }

    /// A student adds the rounded numbers on screen, so the last decimal of a rounded sum may differ.
    fn is_near(&self, typed: Option<f64>, value: f64) -> bool {
        let cost_format = self.scene.map.cost_format();
        let is_exact =
            parse(&cost_format.number(value)).is_some_and(|shown| (shown - value).abs() < 1e-7);
        let slack = if is_exact { 1e-7 } else { 1.5 * cost_format.resolution() };
        typed.is_some_and(|typed| typed == value || (typed - value).abs() <= slack)
    }

    fn fault_of_g(&self, step: u32, look: &Look, typed: &str) -> Option<(Mistake, Sentence)> {
        let (typed, past) = (parse(typed), self.after(step));
        let is = |cost: Cost| self.is_near(typed, self.scene.map.cost_format().value(cost));
        if is(kept(look)) {
            return None;
        }
        let (taken, name) = (past.current()?, self.node(look.node));
        let cost = Sentence::from(self.text(look.cost)).0.remove(0);
        let sum = Sentence::sum(self.g(g_of(&past, taken)), None, cost, self.g(look.g));
        let way = say!["The path to ", name, " through ", self.node(taken), " costs ", sum];
        let way = match (look.before.map(|label| self.g(label.g)), look.verdict) {
            (None, _) => say![way, "."],
            (Some(old), Verdict::AlreadySeen) => {
                say![
                    way,
                    ", but ",
                    self.scene.algorithm.name,
                    " keeps the first path: its g stays ",
                    old,
                    "."
                ]
            }
            (Some(old), Verdict::Promote) => {
                say![way, ", and this newest path replaces the ", old, "."]
            }
            (Some(old), verdict) if verdict.is_accepted() => {
                say![way, ". That is cheaper than ", old, ", so its g falls."]
            }
            (Some(old), _) => say![way, ". That is no cheaper, so its g stays ", old, "."],
        };
        Some(match look.before {
            _ if typed.is_none() => (Mistake::Unknown, say!["The answer must be a number. ", way]),
            Some(label) if is(label.g) => (Mistake::MissedCheaper, way),
            Some(_) if is(look.g) => (Mistake::Dearer, way),
            _ if is(look.cost) => {
                (Mistake::LastMove, say!["Count the whole path from the start. ", way])
            }
            _ if is(kept(look) + self.estimate(look.node)) && self.has_f() => {
                (Mistake::ExtraNumber, say!["That is f; g has no h in it. ", way])
            }
            _ => (Mistake::Sum, way),
        })
    }

    fn fault_of_f(&self, step: u32, look: &Look, typed: &str) -> Option<(Mistake, Sentence)> {
        let (typed, g, cost_format) = (parse(typed), kept(look), self.scene.map.cost_format());
        let past = self.after(step);
        let added = past
            .events()
            .into_iter()
            .rfind(|it| it.state.node == look.node && it.action.accepted().is_some());
        let state = added.map(|event| event.state).or_else(|| past.state(look.node))?;
        if !self.has_f() || self.is_near(typed, state.f) {
            return None;
        }
        let (h, is) =
            (self.estimate(look.node), |cost| self.is_near(typed, cost_format.value(cost)));
        let (mistake, cause) = match typed {
            None => (Mistake::Unknown, "f must be a number. "),
            _ if is(g) => (Mistake::IgnoredH, "That is g alone. "),
            _ if is(h) => (Mistake::IgnoredG, "That is h alone. "),
            _ if is(g + h) => (Mistake::IgnoredWeight, "That leaves out the weight. "),
            _ if is(look.cost.wrapping_add(h)) => {
                (Mistake::LastMove, "That counts only the last move. ")
            }
            _ => (Mistake::Sum, ""),
        };
        Some((mistake, say![cause, self.node(look.node), " has ", self.working(&state), "."]))
    }
}
