//! One entry of a table, as students type it.

use wayfront_scene::{Scene, is_infinity};
use wayfront_search::NodeId;

use crate::neighbours::parse;

/// What stands between a distance and its predecessor, or round them.
const MARKS: [char; 12] = [' ', ',', ';', ':', '/', '(', ')', '[', ']', '_', '*', '✓'];
/// What may lead in a predecessor.
const LINKING: [&str; 7] = ["from ", "via ", "-", "π=", "π = ", "pi=", "pi = "];
/// The predecessor of an entry which says that it has none.
pub(super) const NIL: NodeId = NodeId::MAX;

/// Whether `typed` says that there is no such thing.
pub(super) fn is_nothing(typed: &str) -> bool {
    ["-", "--", "–", "—", "−", "nil", "null", "none"]
        .iter()
        .any(|word| word.eq_ignore_ascii_case(typed))
}

/// The number that `typed` is. A dash and "oo" are ∞.
pub(super) fn number(typed: &str) -> Option<f64> {
    let typed = typed.trim_matches([' ', '[', ']', '*', '✓']);
    let sign = typed.trim_start_matches('+');
    if is_infinity(sign) || is_nothing(typed) || ["oo", "\\infty"].contains(&sign) {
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

/// The node that a row is about: "y", "y (5)", or the last of the settled nodes, as in "{s, y}".
pub(super) fn typed_heading(scene: &Scene, typed: &str) -> Option<NodeId> {
    let before_distance = || typed.split_once('(').and_then(|(name, _)| typed_node(scene, name));
    let last = || typed_node(scene, typed.trim_end_matches('}').rsplit([',', '{']).next()?);
    typed_node(scene, typed).or_else(before_distance).or_else(last)
}

/// Whether `typed` is one of the ways in which books write that an entry stays as it is.
pub(super) fn is_ditto(typed: &str) -> bool {
    is_nothing(typed) || ["", "\"", "✓", "x", "X", "×"].contains(&typed)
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
    // Where the nodes are numbered, only the order tells the two apart, and the distance is first.
    let pairs = joints.flat_map(move |at| {
        let (first, second) = typed.split_at(at);
        let is_name_first = parse(first.trim_matches(MARKS)).is_none();
        [(first, second)].into_iter().chain(is_name_first.then_some((second, first)))
    });
    let read = move |(value, name): (&'a str, &'a str)| {
        let (value, bare) = (value.trim_matches(MARKS), name.trim_matches(MARKS));
        let linked = || LINKING.iter().find_map(|word| typed_node(scene, bare.strip_prefix(word)?));
        let is_nil = is_nothing(bare.rsplit('=').next().unwrap_or_default().trim());
        let parent = typed_node(scene, name).or_else(linked).or(is_nil.then_some(NIL))?;
        number(value).map(|_| (value, Some(parent)))
    };
    number(typed).map(|_| (typed, None)).into_iter().chain(pairs.filter_map(read))
}
