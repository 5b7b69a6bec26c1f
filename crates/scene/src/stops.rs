//! What an author adds for an audience: a title, a note, and the steps worth showing.

use crate::Scene;

/// The most characters in a title or a note.
pub const MAX_TEXT: usize = 2000;
/// The most characters in a stop's caption.
pub const MAX_CAPTION: usize = 300;
/// The most stops in a scene.
pub const MAX_STOPS: usize = 200;
/// Without stops, a longer search is shown in this many strides and not step by step.
const STRIDES: u64 = 10;
const MOST_SINGLE_STEPS: u32 = 100;

/// A step worth showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    /// Past the end means the last step.
    pub step: u32,
    /// It may be empty.
    pub caption: String,
}

/// Passes on text of at most `most` characters. `role` names it in the message.
pub fn checked_text(role: &str, text: &str, most: usize) -> Result<String, String> {
    match text.chars().nth(most) {
        Some(_) => Err(format!("{role} must be text of at most {most} characters")),
        None => Ok(text.to_owned()),
    }
}

impl Scene {
    /// Adds a stop in its place among the others.
    pub fn add_stop(&mut self, step: u32, caption: &str) -> Result<(), String> {
        let caption = checked_text("a caption", caption, MAX_CAPTION)?;
        match self.stops.binary_search_by_key(&step, |stop| stop.step) {
            Ok(_) => Err(format!("step {step} is a stop twice")),
            Err(_) if self.stops.len() == MAX_STOPS => {
                Err(format!("a scene has at most {MAX_STOPS} stops"))
            }
            Err(index) => {
                self.stops.insert(index, Stop { step, caption });
                Ok(())
            }
        }
    }

    /// A warning, if a search that ends at step `last` has several stops at its end or past it.
    pub fn hidden_stops(&self, last: u32) -> Option<String> {
        let late = self.stops.iter().filter(|stop| stop.step >= last).count();
        (late > 1).then(|| {
            format!("The search ends at step {last}, and {late} stops are at that step or after it. Only the last of them is shown.")
        })
    }

    /// What a deck shows of a search that ends at step `last`: the stops, or else even strides.
    pub fn slides(&self, last: u32) -> Vec<Stop> {
        let plain = |step| Stop { step, caption: String::new() };
        let within = |stop: &Stop| Stop { step: stop.step.min(last), ..stop.clone() };
        let mut slides: Vec<Stop> = if !self.stops.is_empty() {
            self.stops.iter().map(within).collect()
        } else if last <= MOST_SINGLE_STEPS {
            (0..=last).map(plain).collect()
        } else {
            (0..=STRIDES).map(|stride| plain((u64::from(last) * stride / STRIDES) as u32)).collect()
        };
        // Of several stops that fall on the end, the last was written for it.
        slides.reverse();
        slides.dedup_by_key(|stop| stop.step);
        slides.reverse();
        slides
    }
}
