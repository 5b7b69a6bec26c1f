//! What a link says of its scene, one statement after another, in Postcard's wire format.

use serde::{Deserialize, Serialize};
use wayfront_search::grid::Movement;
use wayfront_search::procedure::ENDLESS;
use wayfront_search::{Cost, NodeId};

use crate::LinkError;

/// A variant's place is its number in links, so variants are only ever added at the end.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Field<'a> {
    Example(&'a str),
    File(&'a str),
    Generated { generator: &'a str, width: u32, height: u32, seed: u32 },
    Blank { width: u32, height: u32 },
    Roads { nodes: u32, links: u32, seed: u32, costs: &'a str },
    Node { name: &'a str, h: Option<Decimal>, at: Option<[Coordinate; 2]> },
    Edge { from: NodeId, to: NodeId, cost: Decimal, is_one_way: bool },
    Runs(&'a [u8]),
    Cells { values: &'a [u8], packed: &'a [u8] },
    Moves(u8),
    Ends([NodeId; 2]),
    Search { algorithm: &'a str, estimate: Option<&'a str> },
    Ties(&'a str),
    GoalTest(&'a str),
    Reopen(Option<bool>),
    Weight(u32),
    Title(&'a str),
    Note(&'a str),
    Stop { step: u32, caption: &'a str },
    Delta(Option<u64>),
    Formula(&'a str),
    Priority(&'a str),
    Landmark(NodeId),
    Robot(Option<u32>),
    Change { step: u32, node: NodeId, value: u8 },
    City { id: &'a str, travel: Travelling<'a> },
    Plan { packed: &'a [u8], travel: Travelling<'a> },
    Lesson(&'a str),
    World { size: [u32; 3], blueprint: Option<(&'a str, u32)>, carvings: [&'a [u8]; 2] },
    Space { search: u8, id: &'a str },
    Rule { id: &'a str, value: Option<&'a str> },
    MapFile(&'a str),
    OtherGoal(NodeId),
    Picture(&'a str),
    NegativeEdge { from: NodeId, to: NodeId, size: Decimal, is_one_way: bool },
    NoGoal,
    Assignment(&'a str),
    Run(&'a str),
}

/// A profile, a kind of cost and the pins.
pub(crate) type Travelling<'a> = (&'a str, &'a str, [Option<u32>; 2]);

/// How many kinds of [`Field`] there are.
pub(crate) const KINDS: u8 = 38;
/// The kind of the first field that may follow a map.
pub(crate) const AFTER_MAP: u8 = 7;
/// By their number in [`Field::Moves`].
pub(crate) const MOVEMENTS: [Movement; 3] =
    [Movement::Four, Movement::Eight, Movement::EightCuttingCorners];

/// A cost in millionths, as its digits × 8 + the count of zeros after them. All ones is ∞.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Decimal(u64);

impl Decimal {
    pub fn of(cost: Cost) -> Self {
        let zeros = (0..8).rfind(|&zeros| cost.is_multiple_of(10u64.pow(zeros))).unwrap_or(0);
        Self((cost / 10u64.pow(zeros)).saturating_mul(8) | u64::from(zeros))
    }

    pub fn cost(self) -> Cost {
        (self.0 / 8).saturating_mul(10u64.pow((self.0 % 8) as u32)).min(ENDLESS)
    }
}

/// The same number exactly, in whichever form is shortest.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Coordinate {
    Whole(i64),
    Hundredths(i64),
    Float(f64),
}

impl Coordinate {
    pub fn of(value: f64) -> Self {
        let short = [Self::Whole(value as i64), Self::Hundredths((value * 100.0).round() as i64)];
        short.into_iter().find(|form| form.value() == value).unwrap_or(Self::Float(value))
    }

    pub fn value(self) -> f64 {
        match self {
            Self::Whole(value) => value as f64,
            Self::Hundredths(value) => value as f64 / 100.0,
            Self::Float(value) => value,
        }
    }
}

pub(crate) fn append<T: Serialize>(bytes: Vec<u8>, item: &T) -> Vec<u8> {
    postcard::to_extend(item, bytes).unwrap_or_else(|_| unreachable!("a vector takes any bytes"))
}

pub(crate) fn join<T: Serialize>(items: &[T]) -> Vec<u8> {
    items.iter().fold(Vec::new(), append)
}

/// Takes one item off the front of `bytes`.
pub(crate) fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T, LinkError> {
    let (item, rest) = postcard::take_from_bytes(bytes)
        .map_err(|_| LinkError::unusable("one of its fields is malformed"))?;
    *bytes = rest;
    Ok(item)
}

/// Takes the next field and its kind. A kind from `kinds` on was added by a later version.
pub(crate) fn next<'a, T: Deserialize<'a>>(
    bytes: &mut &'a [u8],
    kinds: u8,
) -> Result<Option<(u8, T)>, LinkError> {
    match bytes.first() {
        None => Ok(None),
        Some(&kind) if kind >= kinds => Err(LinkError::Newer),
        Some(&kind) => Ok(Some((kind, take(bytes)?))),
    }
}
