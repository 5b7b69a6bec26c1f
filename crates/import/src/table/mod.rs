//! An edge list, and perhaps a node table, as a spreadsheet saves or copies them.

mod matrix;
mod roles;
mod sheet;
mod top;
mod words;

use rustc_hash::FxHashMap;
use wayfront_scene::{Draft, Opened, Position, Scene, counted, parse_cost, quoted};
use wayfront_search::graph::{Edge, Place};
use wayfront_search::{Cost, NodeId};

use crate::input::{Source, named};
use crate::places::{on_the_earth, use_distances};
use crate::{Choices, Layout, Outcome, Preview, Role};
use roles::{Roles, direction};
use sheet::{Record, Sheet};
use top::Top;
use words::Words;

#[derive(Default)]
struct Builder {
    draft: Draft,
    /// As the file has them: with y up, or in degrees.
    places: Vec<(NodeId, Place)>,
    is_placed: Vec<bool>,
    has_degrees: bool,
    ends: [Option<String>; 2],
    /// The cost of each two-way edge, until one is found that is listed again with another.
    listed: FxHashMap<[NodeId; 2], Cost>,
    contradiction: Option<String>,
    notes: Vec<String>,
}

impl Builder {
    /// Gives a node whatever place and h a row has for it.
    fn describe(&mut self, node: NodeId, record: &mut Record, [x, y, h]: [Role; 3]) -> Outcome<()> {
        if let Some(at) = record.place([x, y])? {
            if self.has_degrees && Position::new(at).is_none() {
                return Err(format!(
                    "a longitude of {} and a latitude of {} are nowhere on the Earth",
                    at[0], at[1]
                ));
            }
            self.is_placed.resize(self.draft.nodes().len(), false);
            self.places.extend(
                (!std::mem::replace(&mut self.is_placed[node as usize], true))
                    .then_some((node, at)),
            );
        }
        match record.cost(h, "h")? {
            Some(h) if self.draft.nodes()[node as usize].h != Some(h) => {
                self.draft.estimate(node, h)
            }
            _ => Ok(()),
        }
    }

    fn watch_for_twin(&mut self, Edge { from, to, cost, .. }: Edge) {
        if self.contradiction.is_none() && from != to {
            self.listed.insert([from, to], cost);
            if self.listed.get(&[to, from]).is_some_and(|&other| other != cost) {
                let [from, to] =
                    [from, to].map(|node| quoted(&self.draft.nodes()[node as usize].name));
                self.contradiction = Some(format!(
                    "{from} and {to} are listed both ways with different costs. The edges were read as two-way; if they are one-way, say so (--directed)."
                ));
            }
        }
    }

    fn edge(
        &mut self,
        record: &mut Record,
        has: &dyn Fn(Role) -> bool,
        is_directed: Option<bool>,
    ) -> Outcome<bool> {
        for (end, role) in self.ends.iter_mut().zip([Role::Start, Role::Goal]) {
            *end = end.take().or(record.name(role));
        }
        let [from, to] = match [Role::From, Role::To].map(|end| record.name(end)) {
            [Some(from), Some(to)] => [self.draft.node(&from)?, self.draft.node(&to)?],
            // Wayfront writes a node that has no edge so.
            [Some(alone), None] if has(Role::Start) && record.text(Role::Cost).is_none() => {
                let node = self.draft.node(&alone)?;
                return self
                    .describe(node, record, [Role::FromX, Role::FromY, Role::FromH])
                    .map(|()| true);
            }
            _ if record.row.filled().count() == 1 || record.is_total() => return Ok(false),
            _ => return Err("an edge needs both its ends, and a cell is empty".to_owned()),
        };
        self.describe(from, record, [Role::FromX, Role::FromY, Role::FromH])?;
        self.describe(to, record, [Role::ToX, Role::ToY, Role::ToH])?;
        let cost = match record.cost(Role::Cost, "the cost")? {
            None if has(Role::Cost) => {
                return Err("this edge has no cost, and others have".to_owned());
            }
            cost => cost.map_or_else(|| parse_cost("the cost", "1"), Ok)?,
        };
        let told = record.text(Role::OneWay).map(|cell| {
            direction(cell)
                .ok_or_else(|| format!("one-way must be yes or no, not {}", quoted(cell)))
        });
        let (is_one_way, is_reversed) = told.unwrap_or(Ok((is_directed == Some(true), false)))?;
        let edge = if is_reversed {
            Edge { from: to, to: from, cost, is_one_way }
        } else {
            Edge { from, to, cost, is_one_way }
        };
        if is_directed.is_none() && !has(Role::OneWay) {
            self.watch_for_twin(edge);
        }
        self.draft.join(edge).map(|()| true)
    }

    fn edges(
        &mut self,
        source: Source,
        top: Top,
        layout: &Layout,
        choices: &Choices,
        preview: &mut Preview,
    ) -> Outcome<()> {
        if let Some(names) = matrix::names(&top).filter(|_| layout.roles.is_none()) {
            let sheet = Sheet::new(top, Roles::chosen(Vec::new(), 0));
            preview.tables.push(sheet.preview(&source.name, "matrix"));
            self.notes.push(matrix::read(
                source,
                &sheet.top,
                &names,
                choices.is_directed,
                &mut self.draft,
            )?);
            return Ok(());
        }
        let roles = layout.roles.clone().map_or_else(
            || Roles::of_edges(&top, choices.cost.as_deref()),
            |all| Roles::chosen(all, top.width),
        );
        let mut sheet = Sheet::new(top, roles);
        preview.tables.push(sheet.preview(&source.name, "edges"));
        let (Sheet { top, roles, .. }, line) =
            (&sheet, sheet.top.header.as_ref().map_or(1, |header| header.line));
        let all = roles.all.clone();
        let has = |role| all.contains(&role);
        let fault = match () {
            _ if top.rows.is_empty() => Some("the table has no rows of edges".to_owned()),
            _ if layout.roles.is_none() && Roles::is_node_table(top) => {
                Some("this is a table of nodes; open it together with its list of edges".to_owned())
            }
            _ if !has(Role::From) || !has(Role::To) => {
                Some("an edge list needs a column for each end of an edge".to_owned())
            }
            _ => roles.doubt.clone(),
        };
        // A quote that is left open hides the rows, and is the better explanation.
        if let Some(fault) = fault {
            return top
                .dialect
                .rows(source.text())
                .find_map(Result::err)
                .map_or(Err(crate::at(line, fault)), |error| Err(error.to_string()));
        }
        self.has_degrees = roles
            .column(Role::FromX)
            .is_some_and(|column| Words::of(top.name(column)).is_degrees());
        let mut notes = Vec::from_iter(
            (!has(Role::Cost)).then(|| "No column is a cost, so each edge costs 1.".to_owned()),
        );
        notes.extend(top.doubt().filter(|_| layout.has_header.is_none()));
        notes.extend(roles.leftovers(top));
        sheet.read(source, &mut notes, |record| self.edge(record, &has, choices.is_directed))?;
        self.notes.extend(
            notes.into_iter().chain(self.contradiction.take()).chain(self.draft.lookalike()),
        );
        self.listed = FxHashMap::default();
        Ok(())
    }

    fn nodes(
        &mut self,
        source: Source,
        top: Top,
        layout: &Layout,
        preview: &mut Preview,
    ) -> Outcome<()> {
        let roles = layout.roles.clone().map_or_else(
            || Roles::of_nodes(&top, &self.draft),
            |all| Roles::chosen(all, top.width),
        );
        let mut sheet = Sheet::new(top, roles);
        preview.tables.push(sheet.preview(&source.name, "nodes"));
        let has = |role| sheet.roles.column(role).is_some();
        if !has(Role::Name) {
            return Err("a node table needs a column of names".to_owned());
        }
        self.has_degrees = has(Role::Longitude) || has(Role::Latitude);
        let details = if self.has_degrees {
            [Role::Longitude, Role::Latitude, Role::H]
        } else {
            [Role::X, Role::Y, Role::H]
        };
        let (known, mut matches) = (self.draft.nodes().len(), 0);
        let mut notes = Vec::from_iter(sheet.roles.leftovers(&sheet.top));
        sheet.read(source, &mut notes, |record| {
            let Some(name) = record.name(Role::Name) else { return Ok(false) };
            let node = match self.draft.find(&name) {
                None if record.row.filled().count() == 1 || record.is_total() => return Ok(false),
                found => found.map_or_else(|| self.draft.node(&name), Ok)?,
            };
            matches += usize::from((node as usize) < known);
            if self.is_placed.get(node as usize) == Some(&true) {
                return Err(format!("{} is listed twice", quoted(&name)));
            }
            self.describe(node, record, details).map(|()| true)
        })?;
        if matches == 0 {
            return Err("none of these nodes is in the list of edges".to_owned());
        }
        if let Some(first) = self.draft.nodes().get(known) {
            let count = counted((self.draft.nodes().len() - known) as u64, "node");
            notes.push(format!(
                "No edge leads to {count} of the node table, such as {}.",
                quoted(&first.name)
            ));
        }
        self.notes.extend(notes);
        self.draft.check_table()
    }

    fn finish(mut self) -> Outcome<Opened> {
        let positions: Vec<Position> =
            self.places.iter().filter_map(|&(_, at)| Position::new(at)).collect();
        let upright = || self.places.iter().map(|(_, [x, y])| [*x, -y]).collect();
        let flat = if self.has_degrees { on_the_earth(&positions) } else { upright() };
        self.places.iter().zip(flat).try_for_each(|(&(node, _), at)| self.draft.place(node, at))?;
        let mut scene = Scene::new(self.draft.finish()?);
        scene.set_ends(self.ends.each_ref().map(Option::as_deref))?;
        if self.has_degrees {
            use_distances(&mut scene, &mut self.notes);
        }
        Ok(Opened { scene, notes: self.notes })
    }
}

/// Of two tables, the second has the nodes, unless only the first looks so.
pub(crate) fn read<'a>(
    mut edges: Source<'a>,
    mut nodes: Option<Source<'a>>,
    choices: &Choices,
    preview: &mut Preview,
) -> Outcome<Opened> {
    let lists_nodes = |source: &Source| Roles::is_node_table(&Top::of(source, None));
    if let Some(other) = nodes.as_mut().filter(|other| lists_nodes(&edges) && !lists_nodes(other)) {
        std::mem::swap(&mut edges, other);
    }
    let layout = |index: usize| {
        choices.layouts.as_ref().and_then(|layouts| layouts.get(index).cloned()).unwrap_or_default()
    };
    let (mut builder, name) = (Builder::default(), edges.name.clone());
    let top = Top::of(&edges, layout(0).has_header);
    edges.read(|source| builder.edges(source, top, &layout(0), choices, preview))?;
    if let Some(nodes) = nodes {
        let top = Top::of(&nodes, layout(1).has_header);
        nodes.read(|source| builder.nodes(source, top, &layout(1), preview))?;
    }
    builder.finish().map_err(|cause| named(&name, cause))
}
