//! Which column holds what.

use wayfront_scene::{Draft, quoted};

use super::top::Top;
use super::words::Words;
use crate::{Outcome, Role};

/// A role for each column.
pub(super) struct Roles {
    pub all: Vec<Role>,
    /// Why the cost cannot be told.
    pub doubt: Option<String>,
}

/// Whether a cell opens the way from an edge's first end to its second, and the way back. With
/// `has_codes`, single letters are those of ArcGIS and Geofabrik.
pub(super) fn directions(cell: &str, has_codes: bool) -> Option<[bool; 2]> {
    Some(match &*cell.to_lowercase().replace([' ', '-', '_'], "") {
        "1" if cell.starts_with('-') => [false, true],
        "n" if has_codes => [false; 2],
        "f" if has_codes => [true, false],
        "t" if has_codes => [false, true],
        "tf" | "reverse" | "backward" | "<" | "←" => [false, true],
        "yes" | "y" | "true" | "1" | "x" | "directed" | "oneway" | ">" | "→" | "ja" | "oui"
        | "sí" | "wahr" | "ft" | "forward" => [true, false],
        "no" | "n" | "false" | "0" | "undirected" | "twoway" | "both" | "<>" | "↔" | "nein"
        | "non" | "falsch" | "b" => [true; 2],
        _ => return None,
    })
}

impl Roles {
    pub fn chosen(mut all: Vec<Role>, width: usize) -> Self {
        all.resize(width, Role::Unused);
        Self { all, doubt: None }
    }

    pub fn column(&self, role: Role) -> Option<usize> {
        self.all.iter().position(|&own| own == role)
    }

    /// Of several columns whose names suggest a role, the one with the shortest name gets it.
    fn by_name(top: &Top, suggested: impl Fn(&Words) -> Option<Role>) -> Self {
        let mut roles = Self::chosen(Vec::new(), top.width);
        let mut named: Vec<(usize, Words)> =
            (0..top.width).map(|column| (column, Words::of(top.name(column)))).collect();
        named.sort_by_key(|(_, words)| words.count());
        for (column, words) in named {
            if let Some(role) = suggested(&words).filter(|&role| roles.column(role).is_none()) {
                roles.all[column] = role;
            }
        }
        roles
    }

    /// The columns that hold something, and have no role yet.
    fn free(&self, top: &Top) -> Vec<usize> {
        (0..top.width)
            .filter(|&column| {
                self.all[column] == Role::Unused && top.cells(column).next().is_some()
            })
            .collect()
    }

    /// As [`free`](Self::free), without one that only numbers the rows, if `needed` others are left.
    fn meaningful(&self, top: &Top, needed: usize) -> Vec<usize> {
        let (mut free, numeric) = (self.free(top), top.numeric());
        let is_numbering =
            free.first() == Some(&0) && top.counts_up() && Words::of(top.name(0)).is_row_number();
        let is_plain = top.header.is_some()
            || free.len() > needed + 1 && top.likeness(1, 2) >= top.likeness(0, 1)
            || free.iter().filter(|&&column| !numeric[column]).count() >= needed;
        if is_numbering && is_plain && free.len() > needed {
            free.remove(0);
        }
        free
    }

    fn find_cost(&self, top: &Top, asked: Option<&str>) -> Outcome<Option<usize>> {
        let listed = |columns: &[usize]| {
            columns.iter().take(12).map(|&column| top.called(column)).collect::<Vec<_>>().join(", ")
        };
        if let Some(asked) = asked {
            let by_name = (0..top.width)
                .find(|&column| top.name(column).to_lowercase() == asked.trim().to_lowercase());
            let by_number = asked
                .parse::<usize>()
                .ok()
                .and_then(|number| number.checked_sub(1))
                .filter(|&column| column < top.width);
            let all: Vec<usize> = (0..top.width).collect();
            return by_name.or(by_number).map(Some).ok_or_else(|| {
                format!("there is no column {}; there are {}", quoted(asked), listed(&all))
            });
        }
        let rank = |column: &usize| Words::of(top.name(*column)).cost_rank();
        let (free, numeric) = (self.meaningful(top, 0), top.numeric());
        let named = |wants_numbers: bool| {
            (0..top.width)
                .filter(|&column| {
                    self.all[column] == Role::Unused && (numeric[column] || !wants_numbers)
                })
                .filter_map(|column| rank(&column))
                .min()
        };
        let likely: Vec<usize> = match named(true).or(named(false)) {
            Some(best) => (0..top.width)
                .filter(|column| {
                    self.all[*column] == Role::Unused
                        && rank(column) == Some(best)
                        && (numeric[*column] || named(true).is_none())
                })
                .collect(),
            None => free
                .into_iter()
                .filter(|&column| {
                    numeric[column]
                        && (top.name(column).is_empty()
                            || !Words::of(top.name(column)).is_row_number())
                })
                .collect(),
        };
        match likely[..] {
            [] => Ok(None),
            [only] => Ok(Some(only)),
            _ => Err(format!(
                "the cost could be any of {}; choose one (--cost, by its name or its number)",
                listed(&likely)
            )),
        }
    }

    pub fn of_edges(top: &Top, cost: Option<&str>) -> Self {
        let mut roles =
            Self::by_name(top, |words| words.in_edge_list().filter(|&role| role != Role::Cost));
        let numeric = top.numeric();
        // In a header such as "Place, Goal, km", one end's name tells nothing of the other's.
        let needed = [Role::From, Role::To]
            .into_iter()
            .filter(|&end| roles.column(end).is_none())
            .collect::<Vec<_>>();
        let mut ends = roles.meaningful(top, needed.len());
        ends.retain(|&column| Words::of(top.name(column)).cost_rank().is_none());
        let is_worded = ends.iter().filter(|&&column| !numeric[column]).count() >= needed.len();
        if is_worded && ends.iter().take(needed.len()).any(|&column| !numeric[column]) {
            ends.retain(|&column| !numeric[column]);
        }
        ends.into_iter().zip(needed).for_each(|(column, end)| roles.all[column] = end);

        // As in Gephi's column "Type".
        let tells_way = |&column: &usize| {
            top.cells(column).all(|cell| cell.len() > 5 && directions(cell, false).is_some())
        };
        if let Some(column) = roles
            .free(top)
            .into_iter()
            .find(tells_way)
            .filter(|_| roles.column(Role::OneWay).is_none())
        {
            roles.all[column] = Role::OneWay;
        }
        let words: Vec<Words> = (0..top.width).map(|column| Words::of(top.name(column))).collect();
        let named = |roles: &Self, role| {
            roles.free(top).into_iter().find(|&column| words[column].in_node_table() == Some(role))
        };
        // These are set aside, unless nothing else could be the cost.
        let mut aside = Self::chosen(roles.all.clone(), top.width);
        let h = named(&roles, Role::H).filter(|&column| words[column].cost_rank().is_none());
        let reversed = (0..top.width).filter(|&column| words[column].unreversed().is_some());
        reversed.chain(h).for_each(|column| aside.all[column] = Role::H);
        match aside.find_cost(top, cost).and_then(|found| {
            found.map_or_else(|| roles.find_cost(top, cost), |column| Ok(Some(column)))
        }) {
            Ok(None) => {}
            Ok(Some(column)) => {
                roles.all[column] = Role::Cost;
                let back = words
                    .iter()
                    .position(|other| other.unreversed().is_some_and(|own| own == words[column]));
                back.into_iter().for_each(|back| roles.all[back] = Role::ReverseCost);
            }
            Err(doubt) => roles.doubt = Some(doubt),
        }
        if let Some(h) = h.filter(|&h| {
            roles.all[h] == Role::Unused
                && roles.column(Role::FromH).or(roles.column(Role::ToH)).is_none()
        }) {
            roles.all[h] = Role::H;
            let is_beside = |&column: &usize| {
                column + 1 == h && words[column].in_node_table() == Some(Role::Name)
            };
            roles
                .free(top)
                .into_iter()
                .filter(is_beside)
                .for_each(|column| roles.all[column] = Role::Name);
        }
        roles
    }

    /// The names are in the column that has most of the graph's.
    pub fn of_nodes(top: &Top, graph: &Draft) -> Self {
        let mut roles =
            Self::by_name(top, |words| words.in_node_table().filter(|&role| role != Role::Name));
        let (has_values, numeric) =
            (roles.all.iter().any(|&role| role != Role::Unused), top.numeric());
        let merit = |&column: &usize| {
            (top.cells(column).filter(|cell| graph.find(cell).is_some()).count(), !numeric[column])
        };
        if let Some(column) = roles.free(top).into_iter().rev().max_by_key(merit) {
            roles.all[column] = Role::Name;
        }
        let is_label =
            |&column: &usize| ["label", "name"].contains(&&*top.name(column).to_lowercase());
        if let Some(column) = roles.free(top).into_iter().find(is_label) {
            roles.all[column] = Role::Label;
        }
        let mut numbers = roles.meaningful(top, 1);
        numbers.retain(|&column| numeric[column] && !has_values);
        let by_count: &[Role] = match numbers.len() {
            1 if top.header.is_none() || Words::of(top.name(numbers[0])).cost_rank().is_some() => {
                &[Role::H]
            }
            2 if top.header.is_none() => &[Role::X, Role::Y],
            3 if top.header.is_none() => &[Role::X, Role::Y, Role::H],
            _ => &[],
        };
        numbers.into_iter().zip(by_count).for_each(|(column, &role)| roles.all[column] = role);
        roles
    }

    /// Whether a table lists nodes, not edges, as far as its header or its shape tells.
    pub fn is_node_table(top: &Top) -> bool {
        let numeric = top.numeric();
        let (edges, nodes) =
            (Self::by_name(top, Words::in_edge_list), Self::by_name(top, Words::in_node_table));
        let has_ends = edges.column(Role::From).and(edges.column(Role::To)).is_some();
        let words = numeric
            .iter()
            .copied()
            .enumerate()
            .filter(|&(column, is_numeric)| !is_numeric && top.cells(column).next().is_some())
            .count();
        let has_values =
            nodes.all.iter().zip(&numeric).any(|(role, &is_numeric)| {
                is_numeric && ![Role::Unused, Role::Name].contains(role)
            });
        !has_ends
            && (has_values
                || ["id", "label"].iter().all(|name| {
                    (0..top.width).any(|column| top.name(column).eq_ignore_ascii_case(name))
                })
                || top.header.is_none() && words == 1 && !numeric[0] && top.width > 1 && numeric[1])
    }

    /// A note of the columns that were left out.
    pub fn leftovers(&self, top: &Top) -> Option<String> {
        let mut unused =
            if top.header.is_some() { self.meaningful(top, 0) } else { self.free(top) };
        unused.retain(|&column| !top.name(column).eq_ignore_ascii_case("credit"));
        let names: Vec<String> = unused.iter().take(8).map(|&column| top.called(column)).collect();
        let more = if unused.len() > names.len() { " and more" } else { "" };
        (!names.is_empty()).then(|| format!("Not used: {}{more}.", names.join(", ")))
    }
}
