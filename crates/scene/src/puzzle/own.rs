//! A problem of one's own: a few named whole numbers, and moves that change them.

use std::cmp::Ordering;

use wayfront_search::Cost;
use wayfront_search::puzzle::{MAX_MOVES, Move, Puzzle, PuzzleEstimate, UNIT};

use super::Scenery;
use crate::formula::{Formula, is_name, reserved_words};
use crate::{Fault, quoted};

const MAX_NUMBERS: usize = 12;
const MAX_VALUE: f64 = 1e9;
const MAX_COST: f64 = 1e6;
const MAX_NAME: usize = 30;

/// One state. The numbers past the problem's own are 0.
pub type OwnState = [i32; MAX_NUMBERS];

/// A formula, and its text as it was typed.
#[derive(Clone, Debug)]
pub(crate) struct Expression {
    pub text: String,
    formula: Formula,
}

#[derive(Clone, Debug)]
pub(crate) struct OwnMove {
    pub name: String,
    pub condition: Option<Expression>,
    /// Which number changes, and to what. All are worked out from the state before the move.
    pub changes: Vec<(usize, Expression)>,
    pub cost: Option<Expression>,
}

/// The start, the goal and the moves.
#[derive(Clone, Debug)]
pub struct OwnProblem {
    pub(crate) names: Vec<String>,
    pub(crate) start: OwnState,
    pub(crate) goal: Expression,
    pub(crate) h: Option<Expression>,
    /// No move leads to a state where this is false.
    pub(crate) allow: Option<Expression>,
    pub(crate) moves: Vec<OwnMove>,
    pub(crate) scenery: Option<Scenery>,
}

impl Expression {
    fn value(&self, values: &[f64]) -> Result<f64, Fault> {
        self.formula.exact_value(values)
    }

    fn holds(&self, values: &[f64]) -> Result<bool, Fault> {
        Ok(self.value(values)? != 0.0)
    }

    fn cost(&self, values: &[f64], most: f64) -> Result<Cost, Fault> {
        match self.value(values)? {
            value if value < 0.0 => Err(Fault::new(0, format!("it is negative, {value}"))),
            value if value > most => Err(Fault::new(0, "it is too large")),
            value => Ok((value * UNIT as f64).round() as Cost),
        }
    }

    fn whole(&self, values: &[f64]) -> Result<i32, Fault> {
        match self.value(values)? {
            value if value.abs() > MAX_VALUE => {
                Err(Fault::new(0, "it passes the limit of a billion, so the states may never end"))
            }
            value if value.fract() != 0.0 => Err(Fault::new(
                0,
                format!("it is {value}, which is not a whole number; // divides and rounds down"),
            )),
            value => Ok(value as i32),
        }
    }
}

impl OwnProblem {
    /// One with no numbers and no moves yet. Its reader must give it a goal.
    pub(crate) fn empty() -> Self {
        let goal = Expression { text: String::new(), formula: Formula::default() };
        Self {
            names: Vec::new(),
            start: OwnState::default(),
            goal,
            h: None,
            allow: None,
            moves: Vec::new(),
            scenery: None,
        }
    }

    /// The names of its numbers.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// How its states are drawn, if not as their numbers.
    pub fn scenery(&self) -> Option<&Scenery> {
        self.scenery.as_ref()
    }

    /// The text of its formula for h, if it has one.
    pub fn h_text(&self) -> Option<&str> {
        Some(&self.h.as_ref()?.text)
    }

    /// The text of its test for the goal.
    pub fn goal_text(&self) -> &str {
        &self.goal.text
    }

    pub(crate) fn add_number(&mut self, name: &str, value: &str) -> Result<(), String> {
        if !is_name(name) || name.chars().count() > MAX_NAME {
            return Err(format!(
                "{} is not a name; use up to {MAX_NAME} letters, digits and _, with a letter first",
                quoted(name)
            ));
        } else if reserved_words().any(|word| word.eq_ignore_ascii_case(name)) {
            return Err(format!("{} is a word of the language; choose another name", quoted(name)));
        } else if self.number(name).is_ok() {
            return Err(format!("{} is given twice", quoted(name)));
        } else if self.names.len() == MAX_NUMBERS {
            return Err(format!("a state has at most {MAX_NUMBERS} numbers"));
        }
        let whole = crate::parse_number(&value.trim().replace('−', "-"));
        let whole = whole.filter(|value| value.fract() == 0.0 && value.abs() <= MAX_VALUE);
        let whole = whole.ok_or_else(|| {
            format!(
                "{name} must start as a whole number of at most a billion, not {}",
                quoted(value.trim())
            )
        })?;
        self.start[self.names.len()] = whole as i32;
        self.names.push(name.to_owned());
        Ok(())
    }

    /// The place of a name among its numbers.
    pub fn number(&self, name: &str) -> Result<usize, String> {
        let place = self.names.iter().position(|known| known.eq_ignore_ascii_case(name));
        place.ok_or_else(|| {
            format!("there is no number {}; the start has {}", quoted(name), self.names.join(", "))
        })
    }

    pub(crate) fn expression(&self, text: &str) -> Result<Expression, Fault> {
        let names: Vec<String> = self.names.iter().map(|name| name.to_ascii_lowercase()).collect();
        let formula = Formula::parse_with_conditions(
            text,
            &names.iter().map(String::as_str).collect::<Vec<_>>(),
        )?;
        Ok(Expression { text: text.split_whitespace().collect::<Vec<_>>().join(" "), formula })
    }

    pub(crate) fn add_move(&mut self, mut added: OwnMove) -> Result<(), String> {
        added.name = added.name.split_whitespace().collect::<Vec<_>>().join(" ");
        let changes = &added.changes;
        let twice =
            (0..changes.len()).find(|&at| changes[..at].iter().any(|it| it.0 == changes[at].0));
        if added.name.is_empty()
            || added.name.chars().count() > MAX_NAME
            || added.name.contains(|mark: char| ":#".contains(mark) || mark.is_control())
        {
            return Err(format!(
                "a move needs a name of up to {MAX_NAME} characters, with no : or # in it"
            ));
        } else if self.moves.len() == MAX_MOVES {
            return Err(format!("a problem has at most {MAX_MOVES} moves"));
        } else if changes.is_empty() {
            return Err(format!("the move {} changes no number", quoted(&added.name)));
        } else if let Some(at) = twice {
            return Err(format!(
                "the move {} sets {} twice",
                quoted(&added.name),
                self.names[changes[at].0]
            ));
        }
        self.moves.push(added);
        Ok(())
    }

    /// Why its goal or its h has no value at the start, if that is so.
    pub(crate) fn check_start(&self) -> Result<(), String> {
        self.check(&self.start)
            .map_err(|fault| fault.trim_end_matches('.').replacen("The", "the", 1))
    }

    fn failure(&self, what: &str, state: &OwnState, Fault { cause, .. }: Fault) -> String {
        format!("The {what} fails at {}: {cause}.", self.spelled(state).join(", "))
    }

    fn check(&self, state: &OwnState) -> Result<(), String> {
        let values = state.map(f64::from);
        self.goal
            .holds(&values)
            .map_err(|fault| self.failure("test for the goal", state, fault))?;
        let h = self.h.as_ref().map(|h| h.cost(&values, MAX_VALUE)).transpose();
        h.map(drop).map_err(|fault| self.failure("formula for h", state, fault))
    }

    /// The state after a move and its cost, if the move can be made.
    fn made(&self, each: &OwnMove, state: &OwnState) -> Result<Option<(OwnState, Cost)>, Fault> {
        let (values, mut next) = (state.map(f64::from), *state);
        let holds = |test: &Option<Expression>, values: &[f64]| {
            test.as_ref().map_or(Ok(true), |test| test.holds(values))
        };
        if !holds(&each.condition, &values)? {
            return Ok(None);
        }
        for (number, change) in &each.changes {
            let named = |Fault { at, cause }| {
                Fault::new(at, format!("for {}, {cause}", self.names[*number]))
            };
            next[*number] = change.whole(&values).map_err(named)?;
        }
        if next == *state || !holds(&self.allow, &next.map(f64::from))? {
            return Ok(None);
        }
        let of_cost = |Fault { at, cause }| Fault::new(at, format!("for its cost, {cause}"));
        let cost = each
            .cost
            .as_ref()
            .map_or(Ok(UNIT), |cost| cost.cost(&values, MAX_COST).map_err(of_cost))?;
        Ok(Some((next, cost)))
    }

    /// "a = 4", for each number.
    pub fn spelled(&self, state: &OwnState) -> Vec<String> {
        self.names.iter().zip(state).map(|(name, value)| format!("{name} = {value}")).collect()
    }

    /// "n=3", or "(4, 0)".
    pub(crate) fn name(&self, state: &OwnState) -> String {
        let values: Vec<String> =
            state[..self.names.len()].iter().map(ToString::to_string).collect();
        match &self.names[..] {
            [name] => format!("{name}={}", values[0]),
            _ => format!("({})", values.join(",\u{a0}")),
        }
    }

    /// Whether some move may cost other than 1.
    pub(crate) fn has_costs(&self) -> bool {
        self.moves.iter().any(|each| each.cost.as_ref().is_some_and(|cost| cost.text != "1"))
    }
}

impl Puzzle for OwnProblem {
    type State = OwnState;

    fn start(&self) -> OwnState {
        self.start
    }

    fn is_goal(&self, state: &OwnState) -> bool {
        self.goal.holds(&state.map(f64::from)) == Ok(true)
    }

    /// Of several moves to one state, only the first of the cheapest counts.
    fn moves(&self, state: &OwnState, visit: impl FnMut(Move<OwnState>)) -> Result<(), String> {
        let mut moves: Vec<Move<OwnState>> = Vec::with_capacity(self.moves.len());
        for (which, each) in (0..).zip(&self.moves) {
            let failure =
                |fault| self.failure(&format!("move {}", quoted(&each.name)), state, fault);
            let Some((to, cost)) = self.made(each, state).map_err(failure)? else { continue };
            self.check(&to)?;
            moves.retain(|known| known.to != to || known.cost <= cost);
            if moves.iter().all(|known| known.to != to) {
                moves.push(Move::new(which, to, cost));
            }
        }
        moves.into_iter().for_each(visit);
        Ok(())
    }

    fn estimate(&self, kind: PuzzleEstimate, state: &OwnState) -> Cost {
        let h = self.h.as_ref().filter(|_| kind == PuzzleEstimate::Given);
        h.and_then(|h| h.cost(&state.map(f64::from), MAX_VALUE).ok()).unwrap_or(0)
    }

    fn compare(&self, one: &OwnState, other: &OwnState) -> Ordering {
        one.cmp(other)
    }
}
