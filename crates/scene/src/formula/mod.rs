//! The small language in which a student writes an estimate, a priority or a problem.
//!
//! It uses only arithmetic that every machine rounds alike, so a link shows the same steps on all.

mod conditions;
mod on_map;
mod parse;

#[cfg(feature = "full")]
pub(crate) use on_map::MapFormula;
pub use on_map::{Purpose, formula_text};
pub(crate) use parse::{is_in_name, is_name, reserved_words};

/// The most characters in a formula.
pub const MAX_LENGTH: usize = 200;
const MAX_DEPTH: usize = 20;
const HIGHEST_POWER: f64 = 16.0;

/// Why a formula has no value, and where in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at character {}, {cause}", at + 1)]
pub struct Fault {
    /// How many characters come before the place.
    pub at: usize,
    /// What is wrong there.
    pub cause: String,
}

impl Fault {
    pub(crate) fn new(at: usize, cause: impl ToString) -> Self {
        Self { at, cause: cause.to_string() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operation {
    Number(f64),
    /// The value of the name at this place.
    Read(usize),
    Negate,
    Abs,
    Sqrt,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Min,
    Max,
    Remainder,
    Quotient,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Not,
    /// 1 in place of any value but 0.
    Truth,
    /// If the top value has this truth, it stays, and so many operations are left out. Otherwise it is dropped.
    Skip {
        settled_by: bool,
        count: usize,
    },
}

/// Operations on a stack, each with its place in the text.
#[derive(Clone, Debug, Default)]
pub(crate) struct Formula(Vec<(Operation, usize)>);

impl Formula {
    /// As [`value`](Self::value), but it fails where whole numbers would no longer be exact.
    pub(crate) fn exact_value(&self, values: &[f64]) -> Result<f64, Fault> {
        self.value(values, 9e15)
    }

    /// `values` are those of its names, in their order. It fails if any result is beyond `most`.
    fn value(&self, values: &[f64], most: f64) -> Result<f64, Fault> {
        use Operation::*;
        // Each level of nesting leaves at most an argument, a side, a term and a factor waiting.
        let (mut stack, mut height) = ([0.0f64; 4 * MAX_DEPTH + 1], 0);
        let mut operations = self.0.iter();
        while let Some(&(operation, at)) = operations.next() {
            height -= match operation {
                Number(_) | Read(_) => 0,
                Negate | Abs | Sqrt | Not | Truth | Skip { .. } => 1,
                _ => 2,
            };
            let [a, b] = [height, height + 1].map(|index| stack.get(index).copied().unwrap_or(0.0));
            let fault = |cause| Err(Fault::new(at, cause));
            stack[height] = match operation {
                Number(value) => value,
                Read(place) => values[place],
                Negate => -a,
                Abs => a.abs(),
                Sqrt if a < 0.0 => return fault("it takes the root of a negative number"),
                Sqrt => a.sqrt(),
                Add => a + b,
                Subtract => a - b,
                Multiply => a * b,
                Divide | Remainder | Quotient if b == 0.0 => return fault("it divides by zero"),
                Divide => a / b,
                Power if (2.0 * b).fract() != 0.0 || !(0.0..=HIGHEST_POWER).contains(&b) => {
                    return fault(
                        "a power must be a whole number or a half, from 0 to 16, such as 2 or 0.5",
                    );
                }
                Power if b.fract() != 0.0 && a < 0.0 => {
                    return fault("it takes the root of a negative number");
                }
                // Every machine rounds a square root alike, which is not so for other powers.
                Power => {
                    let root = if b.fract() == 0.0 { 1.0 } else { a.sqrt() };
                    (0..b as u32).fold(root, |product, _| product * a)
                }
                Min => a.min(b),
                Max => a.max(b),
                // These two round down, as in Python.
                Quotient => (a / b).floor(),
                Remainder => a - b * (a / b).floor(),
                Equal => (a == b).into(),
                Unequal => (a != b).into(),
                Less => (a < b).into(),
                AtMost => (a <= b).into(),
                Greater => (a > b).into(),
                AtLeast => (a >= b).into(),
                Not => (a == 0.0).into(),
                Truth => (a != 0.0).into(),
                Skip { settled_by, count } if (a != 0.0) == settled_by => {
                    operations.nth(count - 1);
                    a
                }
                Skip { .. } => continue,
            };
            if stack[height].is_nan() || stack[height].abs() > most {
                return fault("it is too large");
            }
            height += 1;
        }
        Ok(stack[0])
    }
}
