//! Figures, slides and tables of a search, for other programs.
//!
//! This crate is internal to Wayfront. Programs are offered `wayfront-search`.
//!
//! ```
//! use wayfront_export::{Format, Options, export};
//!
//! let scene = wayfront_scene::Example::find("romania")?.scene();
//! let table = export(&scene, Format::Csv, Options::default())?;
//! assert!(table.contains("Bucharest,418,0,418"));
//! # Ok::<(), String>(())
//! ```

mod drawing;
mod exam_tables;
mod figure;
mod graph_file;
mod latex;
mod lesson;
mod map_file;
mod markdown;
mod plain_text;
mod route;
mod rules;
mod run;
mod slides;
mod svg;
mod table;
mod tex_memory;
mod tikz;

use serde::Deserialize;
use wayfront_scene::Scene;
use wayfront_search::grid::Movement;
use wayfront_view::TableKind;

use exam_tables::ExamTables;
use figure::Medium;
use run::Run;
use slides::Figures;
use table::Table;

pub use lesson::{Asker, Section, Slide, lesson_beamer};
pub use rules::stated_rules;
pub use slides::Beside;
pub use svg::html_text;
pub use table::csv;

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TextFormat", export, export_to = "export.ts"))]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// The figure at one step.
    Svg,
    /// The same, as a LaTeX document.
    Tikz,
    /// A frame with an overlay for each stop, and one with the rules.
    Beamer,
    /// The trace table, up to one step.
    Markdown,
    /// The same, for a spreadsheet.
    Csv,
    /// The same, as a LaTeX document.
    Latex,
    /// A scene file.
    Scene,
    /// A grid without weights, as a Moving AI map.
    MovingAi,
    /// A named graph, as one would type it.
    Typed,
    /// Any graph, as a table of its edges.
    Edges,
    /// Any graph, for Graphviz.
    Dot,
    /// The path over real streets.
    Geojson,
}

/// How a figure or a table is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TextOptions", export, export_to = "export.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Options {
    /// `None`, like any step past the end, is the last. Beamer goes by the stops.
    pub step: Option<u32>,
    /// Greys, for a photocopier.
    pub is_grey: bool,
    /// The question alone, with nothing that gives the answer away.
    pub is_blank: bool,
    /// The table of an exam, in place of the trace or beside the map.
    #[serde(default)]
    #[cfg_attr(test, ts(optional))]
    pub table: Option<Working>,
    /// What a figure or a slide has beside the map.
    #[serde(default)]
    #[cfg_attr(test, ts(optional))]
    pub beside: Option<Beside>,
}

/// How an exam wants the working of a search to be set out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "export.ts"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Working {
    /// The table of distances, or the one that takes its place.
    Distances,
    /// The label boxes of Decision Maths.
    Boxes,
}

/// The exam table that a file has. A search with no frontier has no trace, and a matrix is never left out.
fn exam_table(
    scene: &Scene,
    format: Format,
    asked: Option<Working>,
) -> Result<Option<TableKind>, String> {
    let is_table = matches!(format, Format::Markdown | Format::Csv | Format::Latex);
    let own = TableKind::of(scene).filter(|_| scene.algorithm.tabular().is_some());
    match asked {
        Some(asked) => TableKind::asked(scene, asked == Working::Boxes).map(Some),
        None if is_table => Ok(own),
        None => Ok(own.filter(|&kind| {
            kind == TableKind::Matrix && scene.map.node_count() <= figure::MAX_COLUMNS
        })),
    }
}

/// What a file of the map cannot hold of this scene, and would change its answer.
pub fn losses(scene: &Scene, format: Format) -> Option<&'static str> {
    let movement = scene.map.grid().filter(|_| format == Format::MovingAi)?.movement();
    Some(match movement {
        Movement::Eight => "A .map holds no start and goal.",
        _ => {
            "A .map holds no start and goal, and is always searched with 8 moves that cut no corners."
        }
    })
}

/// What the file leaves out of the search, in a sentence.
pub fn omissions(scene: &Scene, format: Format) -> Option<String> {
    let holds_one_goal = matches!(format, Format::Edges | Format::Dot);
    if holds_one_goal && !scene.has_goal {
        return Some(
            "This file cannot say that there is no goal. A scene file or a typed graph can."
                .to_owned(),
        );
    }
    if holds_one_goal && !scene.other_goals.is_empty() {
        return Some(
            "This file holds only the first goal. A scene file or a typed graph holds them all."
                .to_owned(),
        );
    }
    let has_stops = format == Format::Beamer && scene.stops.len() > 1;
    has_stops.then(|| scene.hidden_stops(Run::longest(&Run::all(scene))))?
}

/// The text of the file, or why this scene does not fit in one.
pub fn export(scene: &Scene, format: Format, options: Options) -> Result<String, String> {
    let step = options.step.unwrap_or(u32::MAX);
    let is_map = matches!(
        format,
        Format::Scene | Format::MovingAi | Format::Typed | Format::Edges | Format::Dot
    );
    if !is_map && !options.is_blank {
        scene.each_search().iter().find_map(Scene::refusal).map_or(Ok(()), Err)?;
    }
    let kind = if is_map { None } else { exam_table(scene, format, options.table)? };
    let beside = options.beside.filter(|_| !is_map);
    let (mut scene, asked) = Beside::arrange(beside, scene.clone());
    let beside_map = kind.or(asked);
    scene.overrides.boxes =
        (kind == Some(TableKind::Boxes)).then_some(true).or(scene.overrides.boxes);
    // A table is that of one search.
    scene.rivals.retain(|_| options.table.is_none() || is_map);
    let scene = &scene;
    let figures = |steps: &dyn Fn(&[Run]) -> Vec<u32>| {
        figure::check_size(scene)?;
        let runs = Run::all(scene);
        let steps = steps(&runs);
        let figures = Figures { scene, runs: &runs, table: beside_map, beside, steps: &steps };
        let shown = |step: &u32| Some(*step).filter(|_| !options.is_blank);
        let medium = match format {
            Format::Beamer => figure::slide_medium(&runs, &Vec::from_iter(steps.iter().map(shown))),
            _ => Medium::Page,
        };
        let draw = |step| figures.draw(shown(step), medium, None);
        let mut memory = tex_memory::Memory::default();
        let counted = |drawing: Result<drawing::Drawing, String>| {
            let drawing = drawing?;
            if format != Format::Svg {
                memory.admit(&drawing, format == Format::Beamer)?;
            }
            Ok(drawing)
        };
        steps.iter().map(draw).map(counted).collect::<Result<Vec<_>, String>>()
    };
    let slides = |runs: &[Run]| match options.is_blank {
        true => vec![u32::MAX],
        false => scene.slides(Run::longest(runs)).iter().map(|stop| stop.step).collect(),
    };
    let table = || Table::new(&Run::new(scene.clone()), step, options.is_blank);
    let exam = |kind| ExamTables::new(&Run::new(scene.clone()), kind, step, options.is_blank);
    Ok(match format {
        Format::Svg => svg::write(&figures(&|_| vec![step])?[0], options.is_grey),
        Format::Tikz => tikz::figure(&figures(&|_| vec![step])?[0], options.is_grey),
        Format::Beamer => tikz::beamer(
            &scene.title,
            &figures(&slides)?,
            &scene.rules_in_sentences(),
            options.is_grey,
        ),
        Format::Markdown => {
            kind.map_or_else(|| table().map(|it| it.markdown()), |kind| Ok(exam(kind)?.markdown()))?
        }
        Format::Csv => {
            kind.map_or_else(|| table().map(|it| it.csv()), |kind| Ok(exam(kind)?.csv()))?
        }
        Format::Latex => {
            kind.map_or_else(|| table().map(|it| it.latex()), |kind| exam(kind)?.latex())?
        }
        Format::Scene => scene.write(),
        Format::MovingAi => map_file::moving_ai(scene)?,
        Format::Typed => map_file::typed(scene)?,
        Format::Edges => graph_file::edge_list(scene)?,
        Format::Dot => graph_file::dot(scene)?,
        Format::Geojson => route::geojson(scene)?,
    })
}

/// For a sheet in HTML: the figure at the end, in greys, and the trace table; or both left blank.
pub fn worksheet(scene: &Scene, is_blank: bool) -> Result<[String; 2], String> {
    figure::check_size(scene)?;
    scene.refusal().map_or(Ok(()), Err)?;
    let runs = Run::all(scene);
    let figure =
        figure::draw(scene, &runs, (!is_blank).then_some(u32::MAX), Medium::Worksheet, None, None);
    Ok([svg::write(&figure, true), Table::new(&runs[0], u32::MAX, is_blank)?.html()])
}

/// As SVG: the map before any search, with no heading, so that it can serve several questions.
pub fn bare_map(scene: &Scene) -> Result<String, String> {
    figure::check_size(scene)?;
    Ok(svg::write(&figure::bare_map(&Run::new(scene.clone())), true))
}

/// As HTML: the whole trace table.
pub fn trace_html(scene: &Scene) -> Result<String, String> {
    Ok(Table::new(&Run::new(scene.clone()), u32::MAX, false)?.html())
}
