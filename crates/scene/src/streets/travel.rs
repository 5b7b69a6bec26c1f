//! Who travels the streets, and what counts as cost.

use crate::choices::choice;
use crate::{Choice, Named};

/// A means of travel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Profile {
    #[default]
    Car,
    Bicycle,
    Foot,
}

/// What a street costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Measure {
    /// Metres.
    #[default]
    Length,
    /// Seconds.
    Time,
}

/// The two choices that turn a plan into a graph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Travel {
    pub profile: Profile,
    pub measure: Measure,
}

impl Travel {
    /// This, with whichever of the two is given by its id.
    pub fn with(self, profile: Option<&str>, measure: Option<&str>) -> Result<Self, String> {
        Ok(Self {
            profile: profile.map_or(Ok(self.profile), Profile::from_id)?,
            measure: measure.map_or(Ok(self.measure), Measure::from_id)?,
        })
    }
}

impl Profile {
    /// "by car".
    pub fn manner(self) -> &'static str {
        ["by car", "by bicycle", "on foot"][self as usize]
    }

    /// In millimetres an hour, where a car would go at `of_car`.
    pub(super) fn speed(self, of_car: u32) -> u32 {
        match self {
            Self::Car => of_car,
            Self::Bicycle => of_car.min(15_000_000),
            Self::Foot => 5_000_000,
        }
    }
}

impl Named for Profile {
    const KIND: &str = "profile";
    const CHOICES: &[Choice<Self>] = &[
        choice(Self::Car, "car", "Car", "At the speed limit, and one-way streets count."),
        choice(Self::Bicycle, "bicycle", "Bicycle", "At 15 km/h, on streets and cycle paths."),
        choice(Self::Foot, "walking", "Walking", "At 5 km/h, either way along any street or path."),
    ];
}

impl Named for Measure {
    const KIND: &str = "cost of streets";
    const CHOICES: &[Choice<Self>] = &[
        choice(Self::Length, "length", "Length", "The shortest route, in metres."),
        choice(Self::Time, "time", "Travel time", "The quickest route, in minutes and seconds."),
    ];
}

/// "850 m" or "2.31 km".
pub fn written_length(metres: f64) -> String {
    match metres.round() as u64 {
        whole @ ..1000 => format!("{whole}\u{a0}m"),
        _ => format!("{:.2}\u{a0}km", metres / 1e3),
    }
}

/// "45 s", "4 min 35 s" or "2 h 5 min".
pub fn written_time(seconds: f64) -> String {
    let minutes = (seconds / 60.0).round() as u64;
    let text = match seconds.round() as u64 {
        whole @ ..60 => format!("{whole} s"),
        whole @ ..3600 => format!("{} min {} s", whole / 60, whole % 60),
        _ => format!("{} h {} min", minutes / 60, minutes % 60),
    };
    text.replace(' ', "\u{a0}")
}
