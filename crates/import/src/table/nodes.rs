//! A table that gives the nodes of a graph their places, their h and their labels.

use std::collections::{HashMap, HashSet};

use wayfront_formats::{Found, Kind};
use wayfront_scene::{Draft, ReadError, Scene, counted, quoted};

use super::builder::Builder;
use super::roles::Roles;
use super::sheet::Sheet;
use super::top::Top;
use crate::notation::Text;
use crate::{Choices, Imported, Outcome, Preview, Role};

pub(crate) fn is_node_table(text: &Text) -> bool {
    matches!(text.kind, Kind::Table | Kind::Typed)
        && Roles::is_node_table(&Top::of(&text.content, None))
}

/// Calls the nodes by their labels if that is wanted, and no two are alike. Returns their other names.
fn relabel(
    scene: &mut Scene,
    labels: HashMap<String, String>,
    is_wanted: bool,
) -> Outcome<HashMap<String, String>> {
    let Some(diagram) = scene.map.diagram().filter(|_| !labels.is_empty()) else {
        return Ok(HashMap::new());
    };
    let label = |name| labels.get(name).map_or(name, String::as_str);
    if diagram.nodes().iter().map(|node| label(&node.name)).collect::<HashSet<_>>().len()
        < diagram.nodes().len()
    {
        return Ok(HashMap::new());
    } else if !is_wanted {
        return Ok(labels.into_iter().map(|(id, label)| (label, id)).collect());
    }
    let ends =
        [scene.start, scene.goal].map(|end| label(&diagram.nodes()[end as usize].name).to_owned());
    *scene = Scene { estimate: scene.estimate, ..Scene::new(Draft::of(diagram, label)?.finish()?) };
    scene.set_ends(ends.each_ref().map(|end| Some(end.as_str())))?;
    Ok(labels)
}

pub(crate) fn add_nodes(
    mut found: Found,
    text: &Text,
    choices: &Choices,
    preview: &mut Preview,
) -> Result<Imported, ReadError> {
    let (scene, layout, fault) =
        (&found.opened.scene, choices.layout(1), |cause| ReadError::new(1, cause));
    let diagram =
        scene.map.diagram().ok_or_else(|| fault("a grid takes no table of nodes".to_owned()))?;
    let mut builder = Builder::default();
    builder.draft = Draft::of(diagram, |name| name).map_err(fault)?;
    builder.ends = [scene.start, scene.goal].map(|end| Some(scene.map.name(end)));
    let top = Top::of(&text.content, layout.has_header);
    let roles = layout
        .roles
        .map_or_else(|| Roles::of_nodes(&top, &builder.draft), |all| Roles::chosen(all, top.width));
    let mut sheet = Sheet::new(top, roles);
    preview.tables.push(sheet.preview(&text.name, "nodes"));
    let has = |role| sheet.roles.column(role).is_some();
    if !has(Role::Name) {
        return Err(fault("a node table needs a column of names".to_owned()));
    }
    builder.has_degrees = has(Role::Longitude) || has(Role::Latitude);
    let details = if builder.has_degrees {
        [Role::Longitude, Role::Latitude, Role::H]
    } else {
        [Role::X, Role::Y, Role::H]
    };
    let (known, mut matches, mut labels) = (builder.draft.nodes().len(), 0, HashMap::new());
    let mut notes = found.opened.notes.clone();
    notes.extend(sheet.roles.leftovers(&sheet.top));
    sheet.read(&text.content, &mut notes, |record| {
        let Some(name) = record.name(Role::Name) else { return Ok(false) };
        let node = match builder.draft.find(&name) {
            None if record.row.filled().count() == 1 || record.is_total() => return Ok(false),
            found => found.map_or_else(|| builder.draft.node(&name), Ok)?,
        };
        matches += usize::from((node as usize) < known);
        if builder.is_placed(node) {
            return Err(format!("{} is listed twice", quoted(&name)));
        }
        let label = record.name(Role::Label).filter(|label| Draft::is_name(label));
        labels
            .extend(label.map(|label| (builder.draft.nodes()[node as usize].name.clone(), label)));
        builder.describe(node, record, details).map(|()| true)
    })?;
    if matches == 0 {
        return Err(fault("none of these nodes is in the list of edges".to_owned()));
    }
    if let Some(first) = builder.draft.nodes().get(known) {
        let count = counted((builder.draft.nodes().len() - known) as u64, "node");
        notes.push(format!(
            "No edge leads to {count} of the node table, such as {}.",
            quoted(&first.name)
        ));
    }
    builder.notes = notes;
    let estimate = scene.estimate;
    found.opened = builder.finish().map_err(fault)?;
    let scene = &mut found.opened.scene;
    scene.estimate = scene
        .estimate
        .or(estimate.filter(|_| scene.map.diagram().is_some_and(|graph| graph.table().is_none())));
    let aliases = relabel(scene, labels, choices.has_labels == Some(true)).map_err(fault)?;
    Ok(Imported { aliases, ..found.into() })
}
