//! One entry of a table, as students type it.

use wayfront_scene::{Scene, is_infinity};
use wayfront_search::NodeId;

use crate::neighbours::parse;

/// What stands between a distance and its predecessor, or round them.
const MARKS: [char; 11] = [' ', ',', ';', '/', '(', ')', '[', ']', '_', '*', '✓'];

/// Whether `typed` says that there is no such thing.
pub(super) fn is_nothing(typed: &str) -> bool {
    ["-", "–", "—", "−", "nil", "null", "none"].iter().any(|word| word.eq_ignore_ascii_case(typed))
}

/// The number that `typed` is. A dash and "oo" are ∞.
pub(super) fn number(typed: &str) -> Option<f64> {
    let typed = typed.trim_matches([' ', '[', ']', '*', '✓']);
    if is_infinity(typed) || is_nothing(typed) || typed == "oo" {
        Some(f64::INFINITY)
    } else {
        parse(typed)
    }
}

/// Whether `typed` is the number that a table writes as `right`.
pub(super) fn is_value(typed: &str, right: &str) -> bool {
    number(typed)
        .zip(number(right))
        .is_some_and(|(typed, right)| typed == right || (typed - right).abs() < 1e-7)
}

pub(super) fn typed_node(scene: &Scene, typed: &str) -> Option<NodeId> {
    scene.map.find("", typed).or_else(|_| scene.map.find("", typed.trim_matches(MARKS))).ok()
}

/// Each way to read `typed` as a distance and perhaps a predecessor: "4", "4 S", "4/S", "(4, S)", "S, 4" or "∞ nil".
pub(super) fn readings<'a>(
    scene: &'a Scene,
    typed: &'a str,
) -> impl Iterator<Item = (&'a str, Option<NodeId>)> {
    let typed = typed.trim_matches(['(', ')', ' ']);
    // Two digits side by side belong to one number, and so does a point between them.
    let is_joint = move |&at: &usize| {
        let [before, after] = [typed[..at].chars().next_back(), typed[at..].chars().next()];
        ![before, after].iter().all(|it| it.is_some_and(|it| it.is_ascii_digit() || it == '.'))
    };
    let joints = typed.char_indices().take(200).skip(1).map(|(at, _)| at).filter(is_joint);
    let pairs =
        joints.flat_map(move |at| [(&typed[..at], &typed[at..]), (&typed[at..], &typed[..at])]);
    let read = move |(value, name): (&'a str, &'a str)| {
        let (value, parent) = (value.trim_matches(MARKS), typed_node(scene, name));
        (number(value).is_some() && (parent.is_some() || is_nothing(name.trim_matches(MARKS))))
            .then_some((value, parent))
    };
    number(typed).map(|_| (typed, None)).into_iter().chain(pairs.filter_map(read))
}
