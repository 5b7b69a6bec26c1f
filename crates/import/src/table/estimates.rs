//! A column of h beside the edges. It may belong to either end of each edge, or to a column of names.

use wayfront_scene::{Draft, quoted};
use wayfront_search::{Cost, NodeId};

use super::sheet::Record;
use crate::{Outcome, Role};

#[derive(Default)]
pub(super) struct Estimates {
    by_edge: Vec<([NodeId; 2], Cost)>,
    by_name: Vec<(String, Cost)>,
    fault: Option<String>,
}

/// An h for each node that has one. `None` if a node has two.
fn table(count: usize, values: impl Iterator<Item = (NodeId, Cost)>) -> Option<Vec<Option<Cost>>> {
    let mut table = vec![None; count];
    for (node, h) in values {
        if table[node as usize].replace(h).is_some_and(|other| other != h) {
            return None;
        }
    }
    Some(table)
}

impl Estimates {
    pub fn add(&mut self, ends: [NodeId; 2], record: &mut Record) {
        match (record.estimate(Role::H), record.name(Role::Name)) {
            (Err(cause), _) => {
                _ = self.fault.get_or_insert(format!("on line {}, {cause}", record.row.line))
            }
            (Ok(Some(h)), Some(name)) => self.by_name.push((name, h)),
            (Ok(h), _) => self.by_edge.extend(h.map(|h| (ends, h))),
        }
    }

    /// The table, and whose h a row has.
    fn choose(self, draft: &Draft) -> Outcome<(Vec<Option<Cost>>, &'static str)> {
        self.fault.map_or(Ok(()), Err)?;
        let count = draft.nodes().len();
        if !self.by_name.is_empty() {
            let find = |(name, h): &(String, Cost)| {
                Ok((draft.find(name).ok_or_else(|| format!("{} is not a node", quoted(name)))?, *h))
            };
            let values = self.by_name.iter().map(find).collect::<Outcome<Vec<_>>>()?;
            return Ok((
                table(count, values.into_iter()).ok_or("a node has two values")?,
                "the node that is named beside it",
            ));
        }
        // The goal has an h of 0, and edges lead to it rather than from it.
        let has_zero = self.by_edge.iter().any(|&([from, to], h)| h == 0 && from != to);
        let of_end = |end: usize| {
            let table = table(count, self.by_edge.iter().map(|&(ends, h)| (ends[end], h)))?;
            Some((table, ["the first end of its edge", "the second end of its edge"][end]))
        };
        let fitting =
            [usize::from(has_zero), usize::from(!has_zero)].into_iter().filter_map(of_end);
        let best = fitting.min_by_key(|(table, _)| table.iter().filter(|h| h.is_none()).count());
        Ok(best.ok_or("its values fit neither the first nor the second end of the edges")?)
    }

    /// Gives the nodes their h, if the column has one for all but one. Returns a note either way.
    pub fn apply(self, draft: &mut Draft) -> Option<String> {
        if self.by_edge.is_empty() && self.by_name.is_empty() && self.fault.is_none() {
            return None;
        }
        let outcome = self.choose(draft).and_then(|(table, owner)| {
            let lacking = table.iter().zip(draft.nodes()).filter(|(h, _)| h.is_none());
            let names: Vec<String> = lacking.take(2).map(|(_, node)| quoted(&node.name)).collect();
            let rest = match &names[..] {
                [] => String::new(),
                [only] => format!(" {only} has none, so its h is 0."),
                _ => return Err(format!("it has no value for {}", names.join(" or "))),
            };
            (0..).zip(table).try_for_each(|(node, h)| draft.estimate(node, h.unwrap_or(0)))?;
            Ok(format!("Each h in the table was read as that of {owner}.{rest}"))
        });
        Some(outcome.unwrap_or_else(|cause| format!("The column of h is not used: {cause}.")))
    }
}
