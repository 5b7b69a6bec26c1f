//! The small language in which a student writes an estimate or a priority.
//!
//! It uses only arithmetic that every machine rounds alike, so a link shows the same steps on all.

mod on_map;
mod parse;

#[cfg(feature = "full")]
pub(crate) use on_map::MapFormula;
pub use on_map::{Purpose, formula_text};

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
    fn new(at: usize, cause: impl ToString) -> Self {
        Self { at, cause: cause.to_string() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Variable {
    G,
    H,
    Dx,
    Dy,
    X,
    Y,
}

impl Variable {
    fn name(self) -> &'static str {
        ["g", "h", "dx", "dy", "x", "y"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Operation {
    Number(f64),
    Read(Variable),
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
}

/// Operations on a stack, each with its place in the text.
#[derive(Clone, Debug)]
pub(crate) struct Formula(Vec<(Operation, usize)>);

impl Formula {
    /// `values` are those of the [`Variable`]s, in their order.
    fn value(&self, values: &[f64; 6]) -> Result<f64, Fault> {
        use Operation::*;
        // Each level of nesting leaves at most an argument, a term and a factor waiting.
        let (mut stack, mut height) = ([0.0f64; 3 * MAX_DEPTH + 1], 0);
        for &(operation, at) in &self.0 {
            height -= match operation {
                Number(_) | Read(_) => 0,
                Negate | Abs | Sqrt => 1,
                _ => 2,
            };
            let [a, b] = [height, height + 1].map(|index| stack.get(index).copied().unwrap_or(0.0));
            let fault = |cause| Err(Fault::new(at, cause));
            stack[height] = match operation {
                Number(value) => value,
                Read(variable) => values[variable as usize],
                Negate => -a,
                Abs => a.abs(),
                Sqrt if a < 0.0 => return fault("it takes the root of a negative number"),
                Sqrt => a.sqrt(),
                Add => a + b,
                Subtract => a - b,
                Multiply => a * b,
                Divide if b == 0.0 => return fault("it divides by zero"),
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
            };
            // Only an h of ∞ may lead to ∞.
            if stack[height].is_nan()
                || stack[height].is_infinite() && values[Variable::H as usize].is_finite()
            {
                return fault("it is too large");
            }
            height += 1;
        }
        Ok(stack[0])
    }
}
