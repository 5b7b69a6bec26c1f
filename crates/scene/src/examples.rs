//! The built-in maps. Each is a scene file that makes one point, which its note states.

use wayfront_search::MissingPart;

use crate::choices::find;
use crate::file::read_words;
use crate::{CITY, ReadErrorKind, Scene};

/// A built-in scene.
#[derive(Debug)]
pub struct Example {
    /// Its name in the element's `example` attribute. These never change.
    pub id: &'static str,
    /// Its point, in a few words.
    pub summary: &'static str,
    /// Its group in the gallery: `grid`, `graph`, `distances`, `roads`, `further`, `puzzle` or `world`.
    pub group: &'static str,
    pub(crate) text: &'static str,
}

macro_rules! examples {
    ($($group:literal { $($id:literal: $summary:literal,)* })*) => {
        &[$($({
            const WHOLE: &str = include_str!(concat!("../maps/", $id, ".json"));
            const WORDS: &[u8] = &words_only::<{ words_length(WHOLE) }>(WHOLE);
            let text = match str::from_utf8(WORDS) {
                Ok(words) if !has_maps($group) => words,
                _ => WHOLE,
            };
            Example { id: $id, summary: $summary, group: $group, text }
        },)*)*]
    };
}

/// Whether this build holds a group's maps. The small build cannot run these groups, so it keeps only their words.
const fn has_maps(group: &str) -> bool {
    cfg!(feature = "full")
        || !matches!(group.as_bytes(), b"distances" | b"further" | b"puzzle" | b"world")
}

/// An example's file has its title and its note in its first four lines. This is their length, to the last comma.
const fn words_length(text: &str) -> usize {
    let (mut length, mut lines) = (0, 0);
    while lines < 4 {
        lines += (text.as_bytes()[length] == b'\n') as usize;
        length += 1;
    }
    while text.as_bytes()[length - 1] != b',' {
        length -= 1;
    }
    length
}

/// Those lines as a file of their own.
const fn words_only<const LENGTH: usize>(text: &str) -> [u8; LENGTH] {
    let mut words = *text.as_bytes().first_chunk().expect("they are a part of it");
    words[LENGTH - 1] = b'}';
    words
}

/// Every example, in menu order. A first visit opens the first.
pub static EXAMPLES: &[Example] = examples! {
    "grid" {
        "wall-and-swamp": "A short path costs more than a long one",
        "open-field": "Dijkstra spreads everywhere",
        "mud": "Fewest moves, or lowest cost?",
        "greedy-trap": "Following h alone leads astray",
        "overestimate": "Manhattan, with diagonals",
        "sealed": "The frontier becomes empty",
    }
    "graph" {
        "romania": "Russell and Norvig’s road map",
        "breadth-and-depth": "BFS beside DFS",
        "first-sight": "Seeing the goal is not reaching it",
        "reopening": "With an inconsistent h, a node is expanded too early",
        "too-high": "One bad h hides the best path",
    }
    "distances" {
        "distance-table": "Dijkstra to every node, with its table",
        "label-boxes": "Dijkstra as Decision Maths writes it",
        "negative-edge": "Dijkstra settles a node too early",
        "passes": "Bellman-Ford",
        "negative-cycle": "Bellman-Ford finds no cheapest path",
        "topological-order": "Shortest paths in a DAG",
        "all-pairs": "Floyd-Warshall",
        "forest": "DFS times, and the four kinds of edge",
    }
    "roads" {
        "helsinki": "Dijkstra beside A*, on real streets",
        "roads": "5,000 places, by length",
        "main-roads": "Dijkstra beside A*, by travel time",
        "raw-distance": "Quick and wrong: metres against seconds",
        "half-million": "Dijkstra beside A*, on a whole region",
    }
    "further" {
        "first-meeting": "Bidirectional Dijkstra",
        "two-fronts": "Dijkstra from one end and from both",
        "back-door": "A* beside bidirectional A*",
        "deepening": "Iterative deepening",
        "rising-bound": "IDA*",
        "landmarks": "A* beside ALT",
        "buckets": "Δ-stepping",
        "jumps": "Jump point search",
        "any-angle": "Theta*",
        "lazy-sight": "Theta* beside Lazy Theta*",
        "repair": "D* Lite",
        "robot-maze": "It cannot see the walls",
        "own-estimate": "Type a formula for h",
    }
    "puzzle" {
        "eight-puzzle": "A* on sliding tiles",
        "fifteen-puzzle": "IDA* needs little memory",
        "dots": "The state is more than a place",
        "water-jugs": "BFS on states",
        "missionaries": "A rule that all states must keep",
        "walk-or-tram": "Moves with costs",
    }
    "world" {
        "window": "Theta* through a hole in a wall",
        "sphere": "A* on voxels beside Theta* on an octree",
        "asteroids": "Lazy Theta* in open space",
        "building": "Three floors, and two stairwells",
    }
};

impl Example {
    /// Looks up an id, in any letter case.
    pub fn find(id: &str) -> Result<&'static Self, String> {
        find("example", id, EXAMPLES, |example| example.id)
    }

    /// Whether its note is a credit, which holds whatever search is run.
    pub fn is_credited(&self) -> bool {
        self.id == "romania"
    }

    /// Whether it is on the built-in streets, which a page must fetch first.
    pub fn is_city(&self) -> bool {
        self.id == CITY
    }

    /// Whether it is a world, which takes a while to generate.
    pub fn is_world(&self) -> bool {
        self.group == "world"
    }

    /// Its title and its note, which need no map.
    pub fn words(&self) -> [String; 2] {
        read_words(self.text).unwrap_or_else(|_| unreachable!("the examples are tested"))
    }

    /// Its scene, or what a page must fetch for it.
    pub fn load(&self) -> Result<Scene, MissingPart> {
        if !has_maps(self.group) {
            return Err(MissingPart::FullCore);
        }
        Scene::read(self.text).map(|opened| opened.scene).map_err(|error| match error.kind {
            ReadErrorKind::Missing(part) => part,
            _ => unreachable!("the examples are tested"),
        })
    }

    /// As [`load`](Self::load), with the error as text.
    pub fn open(&self) -> Result<Scene, String> {
        self.load().map_err(|part| part.to_string())
    }

    /// Its scene.
    ///
    /// # Panics
    /// In WebAssembly, for a city that has not been [supplied](crate::supply_city).
    pub fn scene(&self) -> Scene {
        self.open().expect("the examples are tested")
    }
}
