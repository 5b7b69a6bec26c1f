//! `wayfront export`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, bail, ensure};
use wayfront_export::{
    Beside, Format, Options, Section, Working, export, lesson_beamer, losses, omissions,
};
use wayfront_formats::Kind;
use wayfront_link::{Link, Source};
use wayfront_practice::{Lesson, Marker};
use wayfront_scene::json::Value;
use wayfront_scene::{MainPicture, Scene};

use crate::input;
use crate::output::{spare_inputs, write_all};
use crate::question::{Method, Question, parse_step};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Content {
    /// The figure, as .tex
    Tikz,
    /// The search tree in place of the map, as .svg or .tex
    Tree,
    /// An overlay for each stop, or a whole lesson, as .tex
    Beamer,
    /// The table of steps, as .md, .csv or .tex
    Trace,
    /// The table of distances, the matrix or the times, as .md, .csv or .tex, or beside the graph as .svg
    Table,
    /// The graph with that table, as .tex
    TikzTable,
    /// The label boxes of Decision Maths: on the graph as .svg or .tex, or as a table in .md or .csv
    Boxes,
    /// The label boxes as a table, in .tex
    BoxTable,
    /// The map without the search, as .json, .map, .txt, .csv, .dot, .svg or .tex
    Map,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Panel {
    Frontier,
    Tree,
    Table,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    question: Question,
    #[command(flatten)]
    method: Method,
    /// The file to write: .svg, .tex, .md, .csv, .json, .map, .txt, .dot or .geojson
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// What to write [default: by the file's ending]
    #[arg(long = "as", value_name = "CONTENT", ignore_case = true)]
    content: Option<Content>,
    /// The step to show, or "end" [default: the end, or for a figure a link's own]
    #[arg(long, value_name = "N", value_parser = parse_step)]
    step: Option<u32>,
    /// What a figure or a slide has beside the map
    #[arg(long, value_name = "PANEL", ignore_case = true)]
    beside: Option<Panel>,
    /// Greys, for a photocopier
    #[arg(long, visible_alias = "greyscale", aliases = ["gray", "grayscale"])]
    grey: bool,
    /// The question alone, for students to fill in
    #[arg(long)]
    blank: bool,
}

fn format(ending: &str, content: Option<Content>) -> Result<Format> {
    use Content::{Beamer, BoxTable, Boxes, Map, Table, Tikz, TikzTable, Trace, Tree};
    Ok(match (ending, content) {
        ("svg", None | Some(Map | Tree | Table | Boxes)) => Format::Svg,
        ("tex", None | Some(Tikz | Map | Tree | TikzTable | Boxes)) => Format::Tikz,
        ("tex", Some(Beamer)) => Format::Beamer,
        ("tex", Some(Trace | Table | BoxTable)) => Format::Latex,
        ("md", None | Some(Trace | Table | Boxes | BoxTable)) => Format::Markdown,
        ("csv", None | Some(Trace | Table | Boxes | BoxTable)) => Format::Csv,
        ("json", None | Some(Map)) => Format::Scene,
        ("map", None | Some(Map)) => Format::MovingAi,
        ("txt", None | Some(Map)) => Format::Typed,
        ("csv", Some(Map)) => Format::Edges,
        ("dot" | "gv", None | Some(Map)) => Format::Dot,
        ("geojson", None | Some(Map)) => Format::Geojson,
        ("png" | "gif" | "pptx", _) => {
            bail!("the page makes .{ending} files: open the scene there, and choose Share")
        }
        (_, Some(Tikz | Beamer | TikzTable)) => bail!("TikZ and Beamer are written to a .tex file"),
        (_, Some(Table | Boxes | BoxTable)) => {
            bail!("a table is written to a .md, .csv, .tex or .svg file")
        }
        (_, Some(Tree)) => bail!("the tree is written to a .svg or .tex file"),
        (_, Some(Trace)) => bail!("the trace is written to a .md, .csv or .tex file"),
        (_, Some(Map)) => {
            bail!("a map is written to a .json, .map, .txt, .csv, .dot, .svg or .tex file")
        }
        (_, None) => {
            bail!("the file must end in .svg, .tex, .md, .csv, .json, .map, .txt, .dot or .geojson")
        }
    })
}

/// The lesson that a link or a file holds, if it holds one.
fn lesson(input: &Path) -> Result<Option<Lesson>> {
    let is_lesson = |text: &String| {
        Value::parse(text).and_then(Value::object).is_ok_and(|file| file.has("lesson"))
    };
    let source = if input.is_file() {
        let is_small = input.metadata()?.len() <= Kind::Scene.limit();
        let is_json = input.extension().is_some_and(|it| it.eq_ignore_ascii_case("json"));
        let text = (is_small && is_json).then(|| input::text(input, Kind::Scene.limit() as usize));
        text.transpose()?.filter(is_lesson)
    } else {
        match input.to_str().filter(|text| Link::is_meant(text)).map(Link::read) {
            Some(Ok(Link { source: Source::Lesson(source), .. })) => Some(source),
            _ => None,
        }
    };
    source.map(|source| Lesson::open(&source).map_err(Error::msg)).transpose()
}

fn write_lesson(lesson: &Lesson, output: &Path, options: Options) -> Result<()> {
    let mut sections = Vec::new();
    for chapter in &lesson.chapters {
        let stops: Vec<_> =
            chapter.passages.iter().map(|it| (it.step, it.text.as_str(), it.is_question)).collect();
        let scene = Scene::read(&chapter.scene).context("a scene of the lesson")?.scene;
        sections.push(Section::new(scene, &stops, |session, step| {
            Marker::new(session).question(step).map(|it| (it.step, it.prompt))
        }));
    }
    let (text, warnings) = lesson_beamer([&lesson.title, &lesson.summary], &sections, options);
    eprintln!("note: a lesson is exported whole, and no option changes its searches");
    lesson.notes.iter().chain(&warnings).for_each(|warning| eprintln!("warning: {warning}"));
    write_all(&[(output.to_owned(), text)])
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { output, content, .. } = arguments;
    let ending = output.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let format = format(&ending, *content)?;
    spare_inputs(output, &arguments.question.inputs)?;
    let beside = arguments.beside.map(|panel| match panel {
        Panel::Frontier => Beside::Frontier,
        Panel::Tree => Beside::Tree,
        Panel::Table => Beside::Table,
    });
    if let [only] = &arguments.question.inputs[..]
        && let Some(lesson) = lesson(only)?
    {
        ensure!(
            format == Format::Beamer && !arguments.blank,
            "this is a lesson and not one scene; write it to a .tex file with --as beamer and no --blank, or open it in the page"
        );
        let options = Options { is_grey: arguments.grey, beside, ..Options::default() };
        return write_lesson(&lesson, output, options);
    }
    let (mut scene, view) = arguments.method.ask(&arguments.question)?;
    let is_figure = matches!(format, Format::Svg | Format::Tikz);
    match content {
        Some(Content::Tree) => scene.picture = MainPicture::Tree,
        Some(Content::Map) if is_figure => scene.picture = MainPicture::Map,
        _ => {}
    }
    let options = Options {
        step: arguments.step.or(view.filter(|_| is_figure).map(|view| view.step)),
        beside,
        is_grey: arguments.grey,
        is_blank: arguments.blank || *content == Some(Content::Map),
        table: match content {
            Some(Content::Table | Content::TikzTable) => Some(Working::Distances),
            Some(Content::Boxes | Content::BoxTable) => Some(Working::Boxes),
            _ => None,
        },
    };
    let text = export(&scene, format, options).map_err(Error::msg)?;
    losses(&scene, format).into_iter().for_each(|loss| eprintln!("note: {loss}"));
    omissions(&scene, format).into_iter().for_each(|omission| eprintln!("warning: {omission}"));
    write_all(&[(output.clone(), text)])
}
