//! From a student's answers to their points.

use wayfront_scene::quoted;

use super::verdicts::{verdict_in, yes_or_no};
use super::{Ask, Reply, Task};
use crate::outcome::written;
use crate::table::place_name;
use crate::{Checker, Marker, Mistake, TypedRow};

/// To two decimals, as gradebooks keep points.
pub(crate) fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0
}

pub(crate) struct Fault {
    pub kind: Mistake,
    pub cause: String,
    /// The first wrong step of an order.
    pub step: Option<u32>,
    /// The step of the search that shows it.
    pub shown: u32,
}

/// The result of one question.
pub(crate) struct Score {
    pub ask: Ask,
    pub typed: String,
    pub points: f64,
    /// An answer that is empty has none, and no points.
    pub fault: Option<Fault>,
    /// How many steps a right order has.
    pub steps: Option<u32>,
}

impl Score {
    pub fn is_blank(&self) -> bool {
        self.typed.trim().is_empty()
    }

    pub fn is_right(&self) -> bool {
        !self.is_blank() && self.fault.is_none()
    }
}

/// The share of the points that a wrong answer earns, and its fault.
type Wrong = (f64, Fault);

fn at_the_end(kind: Mistake, cause: String) -> Wrong {
    (0.0, Fault { kind, cause, step: None, shown: u32::MAX })
}

impl Task<'_> {
    fn fault_in_table(&self, checker: &Checker, typed: &str) -> Result<Option<Wrong>, String> {
        let rows = TypedRow::all_in(typed);
        let mark =
            Marker::new(&checker.session).mark_table(self.scene.in_force().has_boxes, &rows)?;
        let Some((row, column)) = mark.place else { return Ok(None) };
        let (table, steps) = (self.table(true)?, checker.session.recording().steps());
        let cause = format!("{}. {}", place_name(&table, row, column), mark.cause);
        let share = f64::from(mark.shown) / f64::from(steps.max(mark.shown + 1));
        Ok(Some((share, Fault { kind: Mistake::Table, cause, step: None, shown: mark.shown })))
    }

    fn fault_about_h(&self, ask: Ask, typed: &str) -> Option<Wrong> {
        let (holds, reason) = self.verdict_on_h(ask);
        match yes_or_no(typed) {
            Some(claim) => (claim != holds).then(|| at_the_end(Mistake::Heuristic, reason)),
            None => Some(at_the_end(
                Mistake::Unknown,
                format!("{} is neither yes nor no.", quoted(typed.trim())),
            )),
        }
    }

    /// `checker` is that of its scene.
    pub fn score(&self, checker: &Checker, reply: &Reply) -> Result<Vec<Score>, String> {
        let score = |&(ask, out_of): &(Ask, f64)| {
            let (typed, mut steps) = (reply.get(ask), None);
            let wrong = match ask {
                _ if typed.trim().is_empty() => None,
                Ask::Order => {
                    let checked = checker.check_order(typed);
                    steps = Some(checked.steps);
                    checked.step.zip(checked.kind).map(|(step, kind)| {
                        // The start is given. An order that goes on too long has one wrong step more.
                        let share = f64::from(step.saturating_sub(2))
                            / f64::from(checked.steps.max(step).max(2) - 1);
                        let cause = checked.mistake.unwrap_or_default().to_string();
                        (
                            share,
                            Fault {
                                kind,
                                cause,
                                step: Some(step),
                                shown: checked.shown.unwrap_or(0),
                            },
                        )
                    })
                }
                Ask::Path => {
                    checker.path_fault(typed).map(|cause| at_the_end(Mistake::Path, cause))
                }
                Ask::Cost => {
                    checker.cost_fault(typed).map(|cause| at_the_end(Mistake::Cost, cause))
                }
                Ask::Table => self.fault_in_table(checker, typed)?,
                Ask::Admissible | Ask::Consistent => self.fault_about_h(ask, typed),
            };
            let share = wrong.as_ref().map_or(f64::from(!typed.trim().is_empty()), |it| it.0);
            let fault = wrong.map(|(_, it)| Fault { cause: it.cause.replace('\u{a0}', " "), ..it });
            Ok(Score {
                ask,
                typed: typed.to_owned(),
                points: rounded(share * out_of),
                fault,
                steps,
            })
        };
        self.part.points.iter().map(score).collect()
    }

    /// What one text says of each question: an order with its path and its cost, or each yes or no in turn.
    pub fn read_reply(&self, checker: &Checker, typed: &str) -> Result<Reply, String> {
        let mut reply = Reply::default();
        if self.part.search.is_none() {
            let asks: Vec<Ask> = self.part.points.iter().map(|it| it.0).collect();
            for &ask in asks.iter().filter(|_| !typed.is_empty()) {
                let doubt = || {
                    format!(
                        "{} does not say clearly whether h is {}; put yes or no in its place",
                        quoted(typed),
                        ask.id()
                    )
                };
                reply.set(
                    ask,
                    if verdict_in(typed, ask, &asks).ok_or_else(doubt)? { "yes" } else { "no" },
                );
            }
            return Ok(reply);
        }
        let sections = checker.sections(typed);
        (reply.path, reply.cost) = (sections.path.to_owned(), sections.cost.to_owned());
        // A path often has its cost after it, with no label. Another number there may be anything.
        let tail = sections
            .path
            .trim_end_matches([')', '.'])
            .rsplit(['(', '='])
            .next()
            .unwrap_or_default();
        if reply.cost.is_empty()
            && tail.trim().parse::<f64>().is_ok()
            && checker.cost_fault(tail).is_none()
        {
            reply.set(Ask::Cost, tail);
        }
        match self.part.points[0].0 {
            Ask::Path if reply.path.is_empty() => reply.set(Ask::Path, sections.order),
            Ask::Path => {}
            first => reply.set(first, typed),
        }
        Ok(reply)
    }

    /// The right answer to a question that is not a table.
    pub fn right_answer(&self, checker: &Checker, ask: Ask) -> String {
        let outcome = checker.outcomes().next();
        match ask {
            Ask::Order => written(&self.scene, &checker.order()),
            Ask::Path => outcome.map(|it| written(&self.scene, it.nodes)).unwrap_or_default(),
            Ask::Cost => outcome.map(|it| it.cost_text()).unwrap_or_default(),
            Ask::Table => String::new(),
            _ => if self.verdict_on_h(ask).0 { "yes" } else { "no" }.to_owned(),
        }
    }
}
