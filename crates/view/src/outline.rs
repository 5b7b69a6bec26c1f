//! What the page keeps of a map, besides a grid's cells.

use serde::Serialize;
use wayfront_scene::{Diagram, Editing, Map, Measure, Named, Profile, Scene};
use wayfront_search::graph::Place;
use wayfront_search::world::Lattice;

use crate::atlas::measure;
use crate::catalogue::Entry;
use crate::puzzle::{PuzzleOutline, puzzle_question};
use crate::world::Projection;

/// Past these, a graph's labels no longer fit on a screen, and it is only shown.
pub(crate) const MAX_EDITABLE: [usize; 2] = [200, 600];

pub(crate) fn is_editable(diagram: &Diagram) -> bool {
    diagram.nodes().len() <= MAX_EDITABLE[0] && diagram.edges().len() <= MAX_EDITABLE[1]
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct RoadRecipe {
    nodes: u32,
    links: u32,
    seed: u32,
    costs: &'static str,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct StreetChoices {
    profile: &'static str,
    profiles: Vec<Entry>,
    measure: &'static str,
    measures: Vec<Entry>,
    /// To be shown on the map; it may be empty.
    credit: String,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct WorldShape {
    size: [u32; 3],
    /// The lowest and the highest voxel of each box of the obstacles.
    blocks: Vec<u32>,
    spaces: Vec<Entry>,
    /// Of the layers across x, across y and across z.
    projections: [Projection; 3],
}

/// What menus and sentences need to know of any map.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct MapChoices {
    /// The ids of the estimates that it can have.
    estimates: Vec<&'static str>,
    /// The one to show until a frame says which is in force.
    estimate: &'static str,
    /// The ids of the searches that a comparison suggests, in order.
    comparison: &'static [&'static str],
    node_word: &'static str,
    /// Whether its nodes have names, which can head the columns of a table.
    has_names: bool,
    has_negative_edge: bool,
}

impl MapChoices {
    /// Those of `map`.
    pub fn of(map: &Map) -> Self {
        Self {
            estimates: map.estimates().map(|estimate| estimate.choice().id).collect(),
            estimate: map.default_estimate().choice().id,
            comparison: map.usual_comparison().0,
            node_word: map.node_word(),
            has_names: map.diagram().is_some(),
            has_negative_edge: map.has_negative_edge(),
        }
    }
}

/// A graph or a world as text from which a worker can make it again, and its measurements.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
pub struct Outline {
    /// A diagram can be edited, and a network is only shown.
    #[cfg_attr(test, ts(type = r#""diagram" | "network" | "world" | "puzzle" | "dots""#))]
    kind: &'static str,
    /// A scene file. The page's settings replace those in it.
    source: String,
    /// The lowest and the highest corner.
    bounds: [Place; 2],
    /// The usual distance between neighbours.
    spacing: f64,
    /// What it was generated from, if it was.
    recipe: Option<RoadRecipe>,
    /// How it is travelled, if it is of real streets.
    streets: Option<StreetChoices>,
    /// What is drawn of a world.
    world: Option<WorldShape>,
    /// What menus and editors need of a puzzle.
    #[cfg_attr(not(feature = "full"), serde(skip))]
    puzzle: Option<PuzzleOutline>,
}

impl Outline {
    /// `None` for a grid.
    pub fn of(scene: &Scene) -> Option<Self> {
        let map = &scene.map;
        let flat = || measure(map).map(|(bounds, spacing)| (bounds.0, spacing));
        let size = puzzle_question(scene).map(|picture| picture.size.map(f64::from));
        let size = size.or(map.world().map(|_| [1.0; 2]));
        let (bounds, spacing) = size.map_or_else(flat, |size| Some(([[0.0; 2], size], 1.0)))?;
        let recipe = map.roads().map(|roads| roads.recipe());
        Some(Self {
            kind: match map.editing() {
                Editing::NodesAndEdges if map.diagram().is_some_and(is_editable) => "diagram",
                Editing::Voxels => "world",
                Editing::Puzzle if map.movement().is_some() => "dots",
                Editing::Puzzle => "puzzle",
                _ => "network",
            },
            puzzle: PuzzleOutline::of(scene),
            world: map.world().map(|world| WorldShape {
                size: world.size(),
                blocks: world.blocked().blocks().into_flattened().into_flattened(),
                spaces: Entry::all::<Lattice>(),
                projections: [0, 1, 2].map(|axis| Projection::across(world, axis)),
            }),
            source: scene.write(),
            bounds,
            spacing,
            streets: map.streets().map(|streets| StreetChoices {
                profile: streets.travel().profile.choice().id,
                profiles: Entry::all::<Profile>(),
                measure: streets.travel().measure.choice().id,
                measures: Entry::all::<Measure>(),
                credit: map.credit().to_owned(),
            }),
            recipe: recipe.map(|recipe| RoadRecipe {
                nodes: recipe.nodes,
                links: recipe.links,
                seed: recipe.seed,
                costs: recipe.costs.choice().id,
            }),
        })
    }
}
