//! Text in which a user wrote a graph or a grid, and the table of nodes that may come with it.

use wayfront_formats::{
    Decision, Found, Kind, Numbering, Reading, blame_encoding, find_typed, understand,
};
use wayfront_scene::{Map, Plan};

use crate::input::named;
use crate::table::{self, is_node_table};
use crate::{Choices, Imported, Outcome, Preview, ReadingPreview};

/// A larger map makes no picture that one could choose by.
const MOST_PREVIEWED: [usize; 2] = [300, 250_000];

/// A file or a sheet that is in memory.
pub(crate) struct Text {
    pub name: String,
    pub kind: Kind,
    pub content: String,
}

fn offer(reading: Reading, found: &Found) -> ReadingPreview {
    let scene = &found.opened.scene;
    let is_small =
        scene.map.node_count() <= MOST_PREVIEWED[usize::from(scene.map.grid().is_some())];
    ReadingPreview {
        id: reading.id(),
        name: reading.name(),
        size: scene.map.description(),
        scene: is_small.then(|| scene.write()),
    }
}

fn show(Decision { reading, outcome, others, .. }: &Decision, preview: &mut Preview) {
    let chosen = outcome.iter().map(|found| offer(*reading, found));
    preview.readings =
        chosen.chain(others.iter().map(|(other, found)| offer(*other, found))).collect();
    if preview.readings.iter().any(|it| it.id == Reading::SignedMatrix.id()) {
        let is_plain = |id| [Reading::Matrix, Reading::NamedMatrix].map(Reading::id).contains(&id);
        let plain = preview.readings.iter_mut().filter(|it| is_plain(it.id));
        plain.for_each(|it| it.name = "a matrix in which −1 means no edge");
    }
    preview.reading = Some(reading.id());
    preview.tables.retain(|_| *reading == Reading::Edges);
    preview.can_invert = *reading == Reading::Maze;
    let Ok(Found { opened, numbering, .. }) = outcome else { return };
    preview.first_node = numbering.map(|numbering: Numbering| numbering.name(0));
    preview.can_direct = matches!(opened.scene.map, Map::Diagram(_));
}

/// Of two texts, the second has the nodes, unless only the first looks so.
pub(crate) fn read(
    mut map: Text,
    mut nodes: Option<Text>,
    choices: &Choices,
    preview: &mut Preview,
) -> Outcome<Imported> {
    if let Some(other) = nodes.as_mut().filter(|other| is_node_table(&map) && !is_node_table(other))
    {
        std::mem::swap(&mut map, other);
    }
    let (mut hints, layout) = (choices.hints()?, choices.layout(0));
    let has_columns =
        map.kind != Kind::Program && (choices.cost.is_some() || layout.roles.is_some());
    hints.reading = hints.reading.or(has_columns.then_some(Reading::Edges));
    let is_table = map.kind == Kind::Table || has_columns;
    let decision = understand(&map.content, map.kind, &hints, &mut |is_directed| {
        let mut as_table =
            || table::read_edges(&map, &layout, choices.cost.as_deref(), is_directed, preview);
        match (is_table, &nodes) {
            (true, _) => as_table(),
            (false, Some(_)) => find_typed(&map.content, is_directed).or_else(|_| as_table()),
            (false, None) => find_typed(&map.content, is_directed),
        }
    });
    show(&decision, preview);
    let found = decision.outcome.map_err(|error| named(&map.name, error.to_string()))?;
    if choices.is_inverted == Some(true) && !preview.can_invert {
        return Err(named(&map.name, "only a drawing or a picture can be inverted".to_owned()));
    }
    let mut imported = match nodes {
        Some(nodes) => table::add_nodes(found, &nodes, choices, preview).map_err(|error| {
            named(&nodes.name, blame_encoding(&nodes.content, error).to_string())
        })?,
        None => found.into(),
    };
    if map.kind == Kind::Table && wayfront_formats::head_of(&map.content).contains(Plan::OSM_CREDIT)
    {
        imported.opened.scene.note = Plan::OSM_CREDIT.to_owned();
    }
    Ok(imported)
}
