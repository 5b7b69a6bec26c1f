//! What the nodes of real streets are called: after the streets that meet there.

use std::collections::HashMap;

use wayfront_search::NodeId;

use super::{Streets, Stretch};

impl Streets {
    /// The name of a stretch's street, if it has one.
    pub fn street_name(&self, stretch: &Stretch) -> Option<&str> {
        let survey = self.plan.survey();
        Some(&survey.names[survey.ways[stretch.way as usize].name? as usize])
    }

    /// One or two names, in alphabetical order, or else the kind of way and nothing.
    fn words(&self, node: NodeId) -> [&str; 2] {
        let mut named: Vec<(u8, &str)> = self
            .around(node)
            .filter_map(|stretch| Some((2 - self.class(stretch), self.street_name(stretch)?)))
            .collect();
        named.sort_unstable();
        let Some(&(_, first)) = named.first() else {
            let word = self.around(node).next().map(|stretch| self.kind(stretch).word.as_str());
            return [word.unwrap_or("closed way"), ""];
        };
        match named.iter().find(|&&(_, name)| name != first) {
            Some(&(_, second)) => [first.min(second), first.max(second)],
            None => [first, ""],
        }
    }

    /// For each node, its number among those of the same words; 0 if it is the only one.
    fn ordinals(&self) -> &[u32] {
        self.ordinals.get_or_init(|| {
            let mut ordinals = vec![0; self.points.len()];
            let mut latest: HashMap<[&str; 2], usize> = HashMap::new();
            for node in 0..ordinals.len() {
                if let Some(before) = latest.insert(self.words(node as NodeId), node) {
                    ordinals[before] = ordinals[before].max(1);
                    ordinals[node] = ordinals[before] + 1;
                }
            }
            ordinals
        })
    }

    /// "Bulevardi & Erottajankatu", or "Bulevardi #3".
    pub fn name(&self, node: NodeId) -> String {
        let [first, second] = self.words(node);
        let joint = if second.is_empty() { "" } else { " & " };
        match self.ordinals()[node as usize] {
            0 => format!("{first}{joint}{second}"),
            ordinal => format!("{first}{joint}{second}\u{a0}#{ordinal}"),
        }
    }

    /// A node of this name, in any letter case, or else one of the middle of those on this street
    /// or at this corner. The main network comes first.
    pub(super) fn find_name(&self, typed: &str) -> Option<NodeId> {
        let plain = |text: &str| text.trim().replace('\u{a0}', " ").to_lowercase();
        let (typed, names) = (plain(typed), &self.plan.survey().names);
        let nodes = 0..self.points.len() as NodeId;
        let mut found: Vec<NodeId> = Vec::new();
        if typed.contains('#') {
            found.extend(nodes.clone().find(|&node| plain(&self.name(node)) == typed));
        }
        let is_whole = names.iter().any(|name| plain(name) == typed);
        let streets: Vec<String> =
            if is_whole { vec![typed] } else { typed.split('&').map(plain).collect() };
        let is_on = |node: NodeId, street: &String| {
            self.around(node)
                .filter_map(|stretch| self.street_name(stretch))
                .any(|name| plain(name) == *street)
        };
        found.extend(nodes.filter(|&node| streets.iter().all(|street| is_on(node, street))));
        if found.iter().any(|&node| self.is_connected(node)) {
            found.retain(|&node| self.is_connected(node));
        }
        found.get(found.len() / 2).copied()
    }
}
