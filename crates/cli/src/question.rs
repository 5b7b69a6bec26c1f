//! The map, the two ends and the search, which the commands are all told in the same way.

use std::path::PathBuf;

use anyhow::{Error, Result};
use wayfront_formats::Reading;
use wayfront_import::{Choices, Imported, Layout};
use wayfront_link::View;
use wayfront_scene::{MainPicture, Named, Opened, Rule, Scene};
use wayfront_search::{Algorithm, Robot};

use crate::progress::Progress;
use crate::rules::RuleOptions;
use crate::{algorithm_parser, input};

#[derive(clap::Args)]
pub struct Question {
    /// A link, or a file: a scene, streets, an edge list, a matrix, a graph, a grid, a world or a picture. A second
    /// file is its companion: a node table, a .co or a .scen
    #[arg(required = true, value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    /// The start: X,Y from 0,0 at the top left, X,Y,Z in a world, a node's name or number, or on real streets
    /// LON,LAT or a street's name [default: the scene's]
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    from: Option<String>,
    /// The goal. Give several, and any of them ends the search [default: the scene's]
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    to: Vec<String>,
    /// Search with no goal, for the distance of every node [default: as the scene says]
    #[arg(long, conflicts_with = "to")]
    no_goal: bool,
    /// The column or the attribute that is the cost; on streets and roads, length (metres) or
    /// time (seconds) [default: the file's]
    #[arg(long, value_name = "NAME")]
    cost: Option<String>,
    /// Read an edge list as one-way
    #[arg(long)]
    directed: bool,
    /// Read it as two-way, also where its title or its costs suggest otherwise
    #[arg(long, conflicts_with = "directed")]
    undirected: bool,
    /// What the rows of a text are [default: a guess, which the ends help]
    #[arg(long = "read-as", value_name = "READING", value_parser = Reading::ALL.map(|each| each.1), ignore_case = true)]
    reading: Option<String>,
    /// What the first node of a matrix without names is called [default: as the ends suggest, or 1]
    #[arg(long, value_name = "0|1|A")]
    first_node: Option<String>,
    /// The sheet of a workbook, or the variable of a program, that holds the map [default: a guess]
    #[arg(long, value_name = "NAME", visible_alias = "sheet")]
    part: Option<String>,
    /// The moves on a grid [default: the file's, or 8]
    #[arg(long, value_name = "4|8")]
    moves: Option<u8>,
    /// In a drawing or a picture, let the walls and the free cells change places
    #[arg(long)]
    invert: bool,
    /// Whether an edge list's first row names its columns [default: a guess]
    #[arg(long, value_name = "yes|no", value_parser = clap::builder::BoolishValueParser::new())]
    header: Option<bool>,
    /// On real streets: car, bicycle or walking [default: the scene's, or car]
    #[arg(long, value_name = "ID")]
    profile: Option<String>,
    /// In DOT and GraphML, call the nodes by their labels, not their ids
    #[arg(long)]
    labels: bool,
    /// In a picture, a pixel that is darker than this, of 255, is a wall [default: to suit it]
    #[arg(long, value_name = "GREY", value_parser = clap::value_parser!(u8).range(1..))]
    threshold: Option<u8>,
    /// In a picture, the side of a cell [default: to suit it]
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(1..))]
    cell: Option<u32>,
    /// Let a robot walk the grid, seeing this many cells each way [default: the scene's]
    #[arg(long, value_name = "RANGE")]
    sensor: Option<u32>,
    /// A landmark for alt. Give one for each [default: the scene's, or its own choice]
    #[arg(long = "landmark", value_name = "PLACE")]
    landmarks: Vec<String>,
    /// The width of a bucket of delta-stepping [default: the scene's, or one that suits the map]
    #[arg(long, value_name = "COST")]
    delta: Option<String>,
    #[command(flatten)]
    rules: RuleOptions,
    /// What the page and the figures draw: map, both or tree [default: the scene's, or map]
    #[arg(long, value_name = "ID")]
    picture: Option<String>,
}

impl Question {
    /// The scene, with any road map not yet built, and the view if the input is a link. If
    /// `is_loud`, it prints what was read, before any fault of the ends, which that may explain.
    fn read(&self, is_loud: bool) -> Result<(Imported, Option<View>)> {
        let choices = Choices {
            cost: self.cost.clone(),
            is_directed: (self.directed || self.undirected).then_some(self.directed),
            profile: self.profile.clone(),
            has_labels: Some(self.labels),
            threshold: self.threshold,
            cell: self.cell,
            layouts: Some(vec![Layout { has_header: self.header, roles: None }]),
            reading: self.reading.clone(),
            first_node: self.first_node.clone(),
            moves: self.moves,
            is_inverted: self.invert.then_some(true),
            part: self.part.clone(),
            ends: Some(self.from.iter().chain(&self.to).cloned().collect()),
        };
        let (mut imported, view) = input::open(&self.inputs, &choices)?;
        let Imported { opened: Opened { scene, notes }, aliases, queries, summary } = &mut imported;
        if !summary.is_empty() && is_loud {
            eprintln!("{summary}");
        }
        let edges = scene.map.diagram().map(|diagram| diagram.edges()).unwrap_or_default();
        if self.undirected && edges.iter().any(|edge| edge.is_one_way) {
            notes.push(
                "The file itself says that some edges are one-way, and they stay so.".to_owned(),
            );
        }
        let meant = |typed: &String| {
            let alias = aliases.get(typed).filter(|_| scene.map.find("", typed).is_err());
            alias.unwrap_or(typed).clone()
        };
        let (start, goals) =
            (self.from.as_ref().map(meant), self.to.iter().map(meant).collect::<Vec<_>>());
        let ends = [start.as_deref(), goals.first().map(String::as_str)];
        if ends != [None; 2] {
            notes.extend(scene.set_ends(ends).map_err(Error::msg)?);
            *queries = None;
        }
        if goals.len() > 1 {
            let nodes = goals.iter().map(|typed| scene.map.find("goal", typed));
            nodes
                .collect::<Result<Vec<_>, _>>()
                .and_then(|nodes| scene.set_goals(&nodes))
                .map_err(Error::msg)?;
        }
        if self.no_goal {
            scene.remove_goals().map_err(Error::msg)?;
            *queries = None;
        }
        self.add_extras(scene).map_err(Error::msg)?;
        Ok((imported, view))
    }

    fn add_extras(&self, scene: &mut Scene) -> Result<(), String> {
        if let Some(range) = self.sensor {
            let changes = scene.robot.take().map(|robot| robot.changes).unwrap_or_default();
            scene.set_robot(Some(Robot { range, changes }))?;
        }
        if !self.landmarks.is_empty() {
            let nodes = self.landmarks.iter().map(|typed| scene.map.find("landmark", typed));
            scene.set_landmarks(nodes.collect::<Result<_, _>>()?)?;
        }
        let delta = self.delta.iter().map(|delta| ("delta".to_owned(), delta.clone()));
        for (id, value) in delta.chain(self.rules.pairs()?) {
            Rule::find(&id)?.set(scene, Some(&value))?;
        }
        if let Some(id) = &self.picture {
            scene.picture = MainPicture::from_id(id)?;
        }
        Ok(())
    }

    /// A sentence for each `--rule` that the search of `scene` does not follow.
    pub fn ignored_rules(&self, scene: &Scene) -> Vec<String> {
        let given = self.rules.pairs().unwrap_or_default();
        given.iter().filter_map(|(id, _)| scene.ignored_rule(Rule::find(id).ok()?)).collect()
    }

    pub fn open(&self, is_loud: bool) -> Result<Imported> {
        let (imported, _) = self.read(is_loud)?;
        if let Some(roads) = imported.opened.scene.map.roads() {
            let progress = Progress::new(100, "{wide_bar} building the roads");
            roads.build(&mut |done| progress.show((100.0 * done) as u32));
        }
        Ok(imported)
    }
}

#[derive(clap::Args)]
pub struct Method {
    /// The search [default: the scene's, or astar]
    #[arg(long, value_name = "ID", value_parser = algorithm_parser(), ignore_case = true)]
    algorithm: Option<&'static Algorithm>,
    /// The heuristic: zero; on grids manhattan, octile, euclidean or chebyshev; on graphs table, straight-line
    /// or raw-distance [default: the scene's]
    #[arg(long, value_name = "ID", visible_alias = "heuristic")]
    estimate: Option<String>,
    /// In a world: voxels or octree [default: octree for theta and lazy-theta, else voxels]
    #[arg(long, value_name = "ID")]
    space: Option<String>,
    /// A formula for h, such as "max(dx, dy)"
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "estimate")]
    formula: Option<String>,
    /// Search best-first by this formula, such as "g + 2*h"
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "algorithm")]
    priority: Option<String>,
}

impl Method {
    pub fn apply(&self, scene: &mut Scene) -> Result<()> {
        if let Some(algorithm) = self.algorithm {
            (scene.algorithm, scene.program) = (algorithm, None);
        }
        if let Some(id) = &self.estimate {
            scene.estimate = Some(scene.map.find_estimate(id).map_err(Error::msg)?);
        }
        if let Some(id) = &self.space {
            scene.space = Some(scene.map.find_space(id).map_err(Error::msg)?);
        }
        scene.use_formulas(self.formula.clone(), self.priority.clone());
        applicable(scene)
    }

    /// The scene as `question` and this have it, with the reader's notes printed as warnings.
    pub fn ask(&self, question: &Question) -> Result<(Scene, Option<View>)> {
        let (Imported { opened: Opened { mut scene, notes }, .. }, view) = question.read(true)?;
        notes.iter().for_each(|note| eprintln!("warning: {note}"));
        self.apply(&mut scene)?;
        question.ignored_rules(&scene).iter().for_each(|note| eprintln!("warning: {note}"));
        if self.space.is_some() && scene.space != scene.lattice() {
            eprintln!("warning: {} always searches the voxels", scene.algorithm.name);
        }
        Ok((scene, view))
    }
}

/// Fails with the reason, if the scene's search does not apply.
pub fn applicable(scene: &Scene) -> Result<()> {
    scene
        .refusal()
        .or_else(|| scene.unfinished_formula())
        .or_else(|| unfinished_text(scene))
        .map_or(Ok(()), |reason| Err(Error::msg(reason)))
}

/// A scene that was saved while its text had a fault holds an earlier graph or puzzle.
fn unfinished_text(scene: &Scene) -> Option<String> {
    let text = Some(&scene.typed).filter(|text| !text.trim().is_empty())?;
    if let Some(puzzle) = scene.map.puzzle() {
        let fault = puzzle.retyped(text).err()?;
        return Some(format!(
            "the puzzle's text has a fault, which you can correct in the page: {fault}"
        ));
    }
    let fault = wayfront_formats::read_graph(text).err()?;
    // An option may have had the text read as plain edges.
    wayfront_formats::read_typed(text).err()?;
    Some(format!("the graph's text has a fault, which you can correct in the page: {fault}"))
}

/// A step's number, or `end`.
pub fn parse_step(text: &str) -> Result<u32, String> {
    match text.parse::<u64>() {
        Ok(step) => Ok(step.try_into().unwrap_or(u32::MAX)),
        Err(_) if text.eq_ignore_ascii_case("end") => Ok(u32::MAX),
        Err(_) => Err("a step is a whole number from 0, or “end”".to_owned()),
    }
}
