//! Carries an author's remarks over to a text that was written afresh from the graph.

use std::collections::{HashMap, VecDeque};

use super::read::{Line, settled_lines};
use super::row::Row;
use super::tokens::remark;

/// What a line is about, however it is spelled and whatever its numbers are.
#[derive(PartialEq, Eq, Hash)]
enum Subject {
    End(usize),
    Edge([String; 2]),
    Node(String),
    Estimate(String),
}

/// The remarks on lines of their own above one line, and the one at its end.
#[derive(Default)]
struct Remarks {
    above: Vec<String>,
    beside: String,
}

fn subject(row: &Row, rename: &dyn Fn(&str) -> String) -> Option<Subject> {
    Some(match row {
        Row::End(end, _) => Subject::End(*end),
        Row::Node(name) => Subject::Node(rename(name)),
        Row::Estimates(pairs) => Subject::Estimate(rename(&pairs.first()?.0)),
        Row::Edge { from, to, .. } => {
            let mut ends = [rename(from), rename(to)];
            ends.sort();
            Subject::Edge(ends)
        }
        _ => return None,
    })
}

/// Whether a typed graph has a remark in it.
pub fn has_remarks(text: &str) -> bool {
    text.lines().any(|line| !remark(line).is_empty())
}

/// `written`, with each remark of `typed` at the line that it was about. A remark whose line is
/// gone goes to the end. `renamed` is the old and the new name of a node, if one has changed.
pub fn with_remarks(written: &str, typed: &str, renamed: Option<[&str; 2]>) -> String {
    let rename = |name: &str| {
        renamed.filter(|[old, _]| *old == name).map_or(name, |[_, new]| new).to_owned()
    };
    let (mut all, mut places) = (vec![Remarks::default()], HashMap::<_, VecDeque<usize>>::new());
    let (mut text, is_typed) = (String::new(), super::read_typed(typed).is_ok());
    for Line { text: line, row, .. } in settled_lines(typed) {
        let (last, said) = (all.len() - 1, remark(line).to_owned());
        match subject(&row, &rename) {
            Some(subject) => {
                all[last].beside = said;
                places.entry(subject).or_default().push_back(last);
                all.push(Remarks::default());
            }
            // Only a title can be unreadable in a text that was read.
            None if is_typed && matches!(row, Row::Bad(_)) => text += &format!("# {line}\n"),
            None if said.is_empty() => {}
            None if last == 0 => text += &(said + "\n"),
            None => all[last].above.push(said),
        }
    }
    for line in written.lines() {
        let place = subject(&Row::of(line), &str::to_owned)
            .and_then(|subject| places.get_mut(&subject)?.pop_front());
        let Remarks { above, beside } =
            place.map(|place| std::mem::take(&mut all[place])).unwrap_or_default();
        above.iter().for_each(|said| text.extend([said, "\n"]));
        text.extend([line, if beside.is_empty() { "" } else { "  " }, &beside, "\n"]);
    }
    let left = all.iter().flat_map(|remarks| remarks.above.iter().chain([&remarks.beside]));
    left.filter(|said| !said.is_empty()).for_each(|said| text.extend([said, "\n"]));
    text
}
