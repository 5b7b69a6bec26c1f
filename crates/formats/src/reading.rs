//! The things that one text can mean, what a user can say about that, and what was read.

use wayfront_scene::{Draft, Map, Opened, Scene, counted, grouped, quoted};
use wayfront_search::signed;

/// One way to understand rows of numbers or names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reading {
    /// Each row is an edge.
    Edges,
    /// The first row counts the nodes and the edges, and each other row is an edge.
    Counted,
    /// An adjacency matrix, in which every number is a cost.
    Matrix,
    /// An adjacency matrix whose first row or first column holds the names.
    NamedMatrix,
    /// Each row is a node and its neighbours.
    Neighbours,
    /// As `Neighbours`, with a cost after each neighbour.
    WeightedNeighbours,
    /// A grid that is drawn in characters. Of zeros and ones, 1 is a wall.
    Maze,
    /// A grid with a weight in each cell. 0 is a wall.
    Weights,
    /// An adjacency matrix, with names or not, in which −1 is a cost. In the other two it is no edge.
    SignedMatrix,
}

impl Reading {
    /// Each with its id, and its name in a sentence.
    pub const ALL: [(Self, &str, &str); 9] = [
        (Self::Edges, "edges", "a list of edges"),
        (Self::Counted, "counted", "a line of counts and a list of edges"),
        (Self::Matrix, "matrix", "an adjacency matrix"),
        (Self::NamedMatrix, "named-matrix", "an adjacency matrix with names"),
        (Self::Neighbours, "neighbours", "an adjacency list"),
        (Self::WeightedNeighbours, "weighted-neighbours", "an adjacency list with costs"),
        (Self::Maze, "maze", "a maze"),
        (Self::Weights, "weights", "a grid of weights"),
        (Self::SignedMatrix, "signed-matrix", "a matrix in which −1 is a cost"),
    ];

    /// As `--read-as` takes it.
    pub fn id(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// Such as "an adjacency matrix".
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].2
    }

    /// The reading with this id, in any letter case.
    pub fn from_id(id: &str) -> Result<Self, String> {
        let wanted = id.to_ascii_lowercase().replace("neighbors", "neighbours");
        Self::ALL.iter().find(|each| each.1 == wanted).map(|each| each.0).ok_or_else(|| {
            let ids = Self::ALL.map(|each| each.1).join(", ");
            format!("a file cannot be read as {}; choose one of {ids}", quoted(id))
        })
    }

    pub(crate) fn is_grid(self) -> bool {
        matches!(self, Self::Maze | Self::Weights)
    }
}

/// What the nodes are called where a file gives them no names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Numbering {
    /// 0, 1, 2…
    FromZero,
    /// 1, 2, 3…
    FromOne,
    /// A, B, C…, and AA after Z.
    Letters,
}

impl Numbering {
    /// The numbering that begins with this name.
    pub fn from_first(first: &str) -> Result<Self, String> {
        match first.trim() {
            "0" => Ok(Self::FromZero),
            "1" => Ok(Self::FromOne),
            "A" | "a" => Ok(Self::Letters),
            other => Err(format!("the first node is called 0, 1 or A, not {}", quoted(other))),
        }
    }

    /// The name of the node at `index`, from 0.
    pub fn name(self, index: usize) -> String {
        match self {
            Self::FromZero => index.to_string(),
            Self::FromOne => (index + 1).to_string(),
            Self::Letters => {
                let before = (index / 26).checked_sub(1).map(|rest| self.name(rest));
                format!("{}{}", before.unwrap_or_default(), char::from(b'A' + (index % 26) as u8))
            }
        }
    }
}

/// What a user has said about a text. What is left out is guessed.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Hints {
    /// What the rows are.
    pub reading: Option<Reading>,
    /// Whether the edges are one-way, where they do not say so themselves.
    pub is_directed: Option<bool>,
    /// For a matrix without names.
    pub numbering: Option<Numbering>,
    /// The start and the goal as they were typed. A reading that lacks them is not meant.
    pub ends: Vec<String>,
    /// Whether the walls and the free cells of a drawing change places.
    pub is_inverted: bool,
    /// The variable of a program that holds the map.
    pub part: Option<String>,
    /// Whether a grid is out of the question.
    pub needs_graph: bool,
}

impl Hints {
    /// The one that was asked for, or else the one that the ends are named in.
    pub(crate) fn numbering(&self) -> Option<Numbering> {
        let has = |test: fn(&str) -> bool| self.ends.iter().any(|end| test(end.trim()));
        let is_letter = |end: &str| end.len() == 1 && end.starts_with(char::is_alphabetic);
        self.numbering
            .or(has(|end| end == "0").then_some(Numbering::FromZero))
            .or(has(is_letter).then_some(Numbering::Letters))
    }
}

/// A map that was read, and how.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Found {
    /// The scene, and what was skipped or interpreted.
    pub opened: Opened,
    /// What the text was taken for, such as "an adjacency matrix".
    pub form: &'static str,
    /// Where the costs are from, such as "the column “km”". It is empty if each edge costs 1.
    pub costs: String,
    /// Whether the text named the start, and the goal.
    pub named_ends: [bool; 2],
    /// What the nodes were called, if the text gave them no names.
    pub numbering: Option<Numbering>,
}

impl Found {
    /// A map whose text had names for its nodes, and named no ends.
    pub fn new(opened: Opened, form: &'static str, costs: impl Into<String>) -> Self {
        Self { opened, form, costs: costs.into(), named_ends: [false; 2], numbering: None }
    }

    pub(crate) fn of_draft(
        draft: Draft,
        mut notes: Vec<String>,
        form: &'static str,
        costs: &str,
    ) -> Result<Self, String> {
        notes.extend(draft.lookalike());
        Ok(Self::new(Opened { scene: Scene::new(draft.finish()?), notes }, form, costs))
    }

    /// One line that says what was read: its size, its direction, and where the costs are from.
    pub fn summary(&self) -> String {
        let (form, map) = (self.form, &self.opened.scene.map);
        let Map::Diagram(diagram) = map else {
            let costs = match &*self.costs {
                "" => String::new(),
                source => format!(" The costs are from {source}."),
            };
            return format!("Read {form}: {}{costs}", map.description());
        };
        let all = diagram.edges().len() as u64;
        let edges = match diagram.edges().iter().filter(|edge| edge.is_one_way).count() as u64 {
            0 => counted(all, "two-way edge"),
            one_way if one_way == all => counted(all, "one-way edge"),
            one_way => format!("{} ({} one-way)", counted(all, "edge"), grouped(one_way)),
        };
        let costs = match &*self.costs {
            "" => "Each edge costs 1.".to_owned(),
            source => format!("The costs are from {source}."),
        };
        let table = if diagram.table().is_some() { ", with an h table" } else { "" };
        let nodes = counted(map.node_count() as u64, "node");
        let negative = match diagram.edges().iter().filter(|edge| signed(edge.cost) < 0).count() {
            0 => String::new(),
            1 => " One is negative.".to_owned(),
            many => format!(" {} are negative.", grouped(many as u64)),
        };
        format!("Read {form}: {nodes} and {edges}{table}. {costs}{negative}")
    }
}
