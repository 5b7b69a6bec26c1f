//! Whether a typed answer says that h is admissible, or that it is consistent.

use super::Ask;

pub(super) fn yes_or_no(typed: &str) -> Option<bool> {
    match typed.trim_matches(|each: char| !each.is_alphabetic()).to_lowercase().as_str() {
        "yes" | "y" | "true" => Some(true),
        "no" | "n" | "false" => Some(false),
        _ => None,
    }
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|each: char| !each.is_alphabetic()).filter(|it| !it.is_empty())
}

/// What stands beside the name of the property: "not consistent", "inconsistent" or "consistent: no".
fn beside_name(text: &str, ask: Ask) -> Option<bool> {
    let (before, after) = text.split_once(ask.id())?;
    let (before, is_opposite) =
        before.strip_suffix("in").map_or((before, false), |rest| (rest, true));
    let clause = before.rsplit([',', '.', ';', ':', '\n']).next()?;
    // In "not admissible but consistent" the denial is about the other.
    let near = words(clause)
        .rev()
        .take_while(|word| !Ask::ALL.iter().any(|it| word.ends_with(it.id())))
        .take(2);
    let is_denied =
        near.into_iter().any(|word| ["not", "no", "neither", "nor", "non", "t"].contains(&word));
    let is_asked = after.trim_start().starts_with([':', '?', '=', '-', '–']);
    let said = words(after).next().and_then(yes_or_no).filter(|_| is_asked);
    Some((is_denied == is_opposite) == said.unwrap_or(true))
}

/// `asks` are all the questions that the text answers. It is `None` where that is in doubt.
pub(super) fn verdict_in(typed: &str, ask: Ask, asks: &[Ask]) -> Option<bool> {
    let text = typed.to_lowercase();
    let leading: Vec<bool> = words(&text).filter(|&it| it != "and").map_while(yes_or_no).collect();
    let by_place = (leading.len() >= asks.len())
        .then(|| leading[asks.iter().position(|&it| it == ask).unwrap_or(0)]);
    match (by_place, beside_name(&text, ask)) {
        // A reason after a "no" may well use the word, as in "No, a consistent h would not fall so".
        (Some(true), Some(false)) => None,
        (by_place, by_name) => by_place.or(by_name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reason_does_not_turn_the_verdict_round() {
        for (typed, expected) in [
            ("No. Consistency fails on one edge.", Some(false)),
            ("No, h violates consistency at A", Some(false)),
            ("No, only admissible", Some(false)),
            ("h is not a consistent heuristic", Some(false)),
            ("inconsistent", Some(false)),
            ("Consistent? No", Some(false)),
            ("Yes, there is no inconsistent edge", Some(true)),
            ("Yes, and so it is admissible", Some(true)),
            ("It is consistent, no violations", Some(true)),
            ("not admissible but consistent", Some(true)),
            ("Yes, admissible but not consistent", None),
            ("Consistency fails", None),
        ] {
            assert_eq!(verdict_in(typed, Ask::Consistent, &[Ask::Consistent]), expected, "{typed}");
        }
    }
}
