//! A picture as plain shapes, which the page and the exported figures both draw. y points down.

use serde::Serialize;
use wayfront_search::NodeId;

/// A colour of the page's theme, by its name there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Tint {
    Cell,
    Line,
    Ink,
    Muted,
    Wall,
    Swamp,
    Open,
    OpenEdge,
    ClosedNear,
    ClosedFar,
    Branch,
    Route,
    Goal,
    H,
    /// A pale ground for what h counts.
    #[serde(rename = "reopened")]
    Counted,
}

/// A rounded box, a text, both of those, or a line.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts", optional_fields))]
#[non_exhaustive]
pub struct Piece {
    /// The middle, the width and the height.
    pub at: [f32; 4],
    /// The radius of its corners.
    pub round: f32,
    /// Its ground.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fill: Option<Tint>,
    /// The colour and the width of its outline, or of the line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edge: Option<(Tint, f32)>,
    /// What is written in its middle, in what colour and how high.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<(String, Tint, f32)>,
    /// Present if it is a line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<Vec<[f32; 2]>>,
    /// The same thing has the same key in the picture of every state, so that it can be seen to move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<u32>,
    /// The state that it stands for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub node: Option<NodeId>,
}

/// Later pieces lie over earlier ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Illustration {
    pub size: [f32; 2],
    pub pieces: Vec<Piece>,
}

impl Illustration {
    pub(crate) fn new(size: [f32; 2]) -> Self {
        Self { size, pieces: Vec::new() }
    }

    /// Adds a piece that shows nothing yet.
    pub(crate) fn add(&mut self, [x, y]: [f32; 2], [width, height]: [f32; 2]) -> &mut Piece {
        let last = self.pieces.len();
        self.pieces.push(Piece { at: [x, y, width, height], ..Piece::default() });
        &mut self.pieces[last]
    }

    pub(crate) fn line(&mut self, points: Vec<[f32; 2]>, tint: Tint, width: f32) {
        self.add([0.0; 2], [0.0; 2]).edged(tint, width).points = Some(points);
    }
}

impl Piece {
    pub(crate) fn filled(&mut self, tint: Tint, round: f32) -> &mut Self {
        (self.fill, self.round) = (Some(tint), round);
        self
    }

    pub(crate) fn edged(&mut self, tint: Tint, width: f32) -> &mut Self {
        self.edge = Some((tint, width));
        self
    }

    /// A text that would be wider than the piece is made smaller.
    pub(crate) fn written(&mut self, text: impl ToString, tint: Tint, height: f32) -> &mut Self {
        let text = text.to_string();
        let fitting = self.at[2] / (0.64 * text.chars().count() as f32);
        self.text = Some((text, tint, height.min(fitting)));
        self
    }

    pub(crate) fn keyed(&mut self, key: usize) -> &mut Self {
        self.key = Some(key as u32);
        self
    }
}
