//! What a problem of one's own adds to the language: comparisons, `and`, `or` and `not`.
//!
//! True is 1 and false is 0. As in Python, `0 <= n <= 3` is two comparisons, and the right side
//! of `and` or `or` is worked out only if it matters.

use super::parse::Parser;
use super::{Fault, Operation};

/// These cannot be names.
pub(crate) const KEYWORDS: [&str; 4] = ["and", "or", "not", "mod"];

/// A sign comes before any that it begins with.
const COMPARISONS: [(&str, Operation); 11] = [
    ("==", Operation::Equal),
    ("!=", Operation::Unequal),
    ("<>", Operation::Unequal),
    ("≠", Operation::Unequal),
    ("<=", Operation::AtMost),
    ("≤", Operation::AtMost),
    (">=", Operation::AtLeast),
    ("≥", Operation::AtLeast),
    ("<", Operation::Less),
    (">", Operation::Greater),
    ("=", Operation::Equal),
];

impl Parser<'_> {
    pub(super) fn disjunction(&mut self) -> Result<(), Fault> {
        self.conjunction()?;
        while let Some(at) = self.keyword("or").or_else(|| self.take("||")) {
            self.if_it_matters(true, at, Self::conjunction)?;
        }
        Ok(())
    }

    fn conjunction(&mut self) -> Result<(), Fault> {
        self.negation()?;
        while let Some(at) = self.keyword("and").or_else(|| self.take("&&")) {
            self.if_it_matters(false, at, Self::negation)?;
        }
        Ok(())
    }

    /// Reads a right side that is left out if the left side has the truth `settled_by`.
    fn if_it_matters(
        &mut self,
        settled_by: bool,
        at: usize,
        right: impl FnOnce(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let first = self.operations.len();
        right(self)?;
        let count = self.operations.len() - first;
        self.operations.insert(first, (Operation::Skip { settled_by, count }, at));
        self.operations.push((Operation::Truth, at));
        Ok(())
    }

    fn negation(&mut self) -> Result<(), Fault> {
        let nots: Vec<usize> = std::iter::from_fn(|| self.keyword("not")).collect();
        self.comparison()?;
        self.operations.extend(nots.into_iter().map(|at| (Operation::Not, at)));
        Ok(())
    }

    fn comparison(&mut self) -> Result<(), Fault> {
        self.sum()?;
        let Some(first) = self.sign(&COMPARISONS) else { return Ok(()) };
        let mut middle = self.right_side(first)?;
        while let Some(next) = self.sign(&COMPARISONS) {
            // A copy of a copy would double the work at each level of brackets.
            if middle.iter().any(|(operation, _)| matches!(operation, Operation::Skip { .. })) {
                return Err(Fault::new(next.1, "join these comparisons with “and”"));
            }
            self.if_it_matters(false, next.1, |parser| {
                parser.operations.append(&mut middle);
                parser.right_side(next).map(|right| middle = right)
            })?;
        }
        Ok(())
    }

    /// Finishes a comparison, and returns the operations of its right side.
    fn right_side(&mut self, sign: (Operation, usize)) -> Result<Vec<(Operation, usize)>, Fault> {
        let first = self.operations.len();
        self.sum()?;
        let right = self.operations[first..].to_vec();
        self.operations.push(sign);
        Ok(right)
    }
}
