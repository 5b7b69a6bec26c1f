//! What the nodes of real streets are called: after the streets that meet there.

use std::collections::{HashMap, VecDeque};

use wayfront_search::NodeId;
use wayfront_search::graph::distance;

use super::{Streets, Stretch};

/// In metres. A way without a name is called after a street that is no further than this.
const NEAR: f64 = 200.0;

/// For comparing names as people type them.
fn plain(text: &str) -> String {
    text.trim().replace('\u{a0}', " ").replace('’', "'").to_lowercase()
}

impl Streets {
    /// The name of a stretch's street, if it has one.
    pub fn street_name(&self, stretch: &Stretch) -> Option<&str> {
        let survey = self.plan.survey();
        Some(&survey.names[survey.ways[stretch.way as usize].name? as usize])
    }

    /// For each node, one on a named street that is a few stretches away, or else itself.
    fn namesakes(&self) -> &[NodeId] {
        self.namesakes.get_or_init(|| {
            let nodes = 0..self.points.len() as NodeId;
            let is_named = |node| self.around(node).any(|way| self.street_name(way).is_some());
            let mut is_done: Vec<bool> = nodes.clone().map(is_named).collect();
            let mut namesakes: Vec<NodeId> = nodes.clone().collect();
            let mut queue: VecDeque<NodeId> =
                nodes.filter(|&node| is_done[node as usize]).collect();
            while let Some(node) = queue.pop_front() {
                let namesake = namesakes[node as usize];
                for next in self.around(node).flat_map(|stretch| stretch.ends) {
                    let is_near = || {
                        distance(self.places[next as usize], self.places[namesake as usize]) <= NEAR
                    };
                    if !is_done[next as usize] && is_near() {
                        (is_done[next as usize], namesakes[next as usize]) = (true, namesake);
                        queue.push_back(next);
                    }
                }
            }
            namesakes
        })
    }

    /// A name's three parts: two streets in alphabetical order, one, or a kind of way near one.
    fn words(&self, node: NodeId) -> [&str; 3] {
        let namesake = self.namesakes()[node as usize];
        let mut named: Vec<(u8, &str)> = self
            .around(namesake)
            .filter_map(|stretch| Some((2 - self.class(stretch), self.street_name(stretch)?)))
            .collect();
        named.sort_unstable();
        let kind = self.around(node).next().map_or("closed way", |way| &self.kind(way).word);
        let Some(&(_, first)) = named.first() else { return [kind, "", ""] };
        match named.iter().find(|&&(_, name)| name != first) {
            _ if namesake != node => [kind, " near ", first],
            Some(&(_, second)) => [first.min(second), " & ", first.max(second)],
            None => [first, "", ""],
        }
    }

    /// For each node, its number among those of the same words; 0 if it is the only one.
    fn ordinals(&self) -> &[u32] {
        self.ordinals.get_or_init(|| {
            let mut ordinals = vec![0; self.points.len()];
            let mut latest: HashMap<[&str; 3], usize> = HashMap::new();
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
        let words = self.words(node).concat();
        match self.ordinals()[node as usize] {
            0 => words,
            ordinal => format!("{words}\u{a0}#{ordinal}"),
        }
    }

    /// The shortest name of a street that has this in it.
    pub(super) fn likely_name(&self, typed: &str) -> Option<&String> {
        let (typed, names) = (plain(typed), self.plan.survey().names.iter());
        names.filter(|name| plain(name).contains(&typed)).min_by_key(|name| name.len())
    }

    /// A node of this name, in any letter case, or else one of the middle of those on this street
    /// or at this corner. The main network comes first.
    pub(super) fn find_name(&self, typed: &str) -> Option<NodeId> {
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
