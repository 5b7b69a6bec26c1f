//! Costs as people read them.

use wayfront_search::procedure::ENDLESS;
use wayfront_search::{Cost, signed};

/// Turns one map's exact costs into numbers and text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CostFormat {
    pub(crate) unit: Cost,
    pub(crate) decimals: i32,
    /// Whether costs are seconds, to be written as minutes and seconds.
    pub(crate) is_clock: bool,
}

impl CostFormat {
    pub(crate) fn new(unit: Cost, decimals: i32) -> Self {
        Self { unit, decimals, is_clock: false }
    }

    fn rounded(self, value: f64, decimals: i32) -> String {
        let scale = 10f64.powi(decimals);
        let ticks = (value * scale).round();
        if value.is_infinite() {
            "∞".to_owned()
        } else if self.is_clock {
            let (sign, minute) = (if ticks < 0.0 { "-" } else { "" }, 60.0 * scale);
            let (minutes, seconds) = ((ticks.abs() / minute).floor(), ticks.abs() % minute / scale);
            format!("{sign}{minutes}:{}{seconds}", if seconds < 10.0 { "0" } else { "" })
        } else {
            format!("{}{}", if ticks < 0.0 { "−" } else { "" }, ticks.abs() / scale)
        }
    }

    /// A cost as a number.
    pub fn value(self, cost: Cost) -> f64 {
        match signed(cost) {
            value if value >= ENDLESS as i64 => f64::INFINITY,
            value => value as f64 / self.unit as f64,
        }
    }

    /// The cost whose value is this whole number.
    pub fn cost(self, value: u64) -> Cost {
        value.saturating_mul(self.unit)
    }

    /// A number with the decimals that suit the map, and no needless zeros.
    pub fn number(self, value: f64) -> String {
        self.rounded(value, self.decimals)
    }

    /// The value of the last decimal that it shows.
    pub fn resolution(self) -> f64 {
        10f64.powi(-self.decimals)
    }

    /// A cost as such a number.
    pub fn text(self, cost: Cost) -> String {
        self.number(self.value(cost))
    }

    /// Two costs, with as many decimals as it takes to show that they differ.
    pub fn apart(self, one: Cost, other: Cost) -> [String; 2] {
        let at = |decimals| [one, other].map(|cost| self.rounded(self.value(cost), decimals));
        let differing = (self.decimals..=6).map(at).find(|[one, other]| one != other);
        differing.unwrap_or_else(|| at(self.decimals))
    }
}

/// "1 edge" or "15,000 edges".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// "15,000".
pub fn grouped(count: u64) -> String {
    thousands::Separable::separate_with_commas(&count)
}
