//! A graph's text beside its picture. What the author typed is kept through every edit.

use serde::Serialize;
use wayfront_formats::{
    has_remarks, with_remarks, without_table, write_estimate, write_scene_typed,
};
use wayfront_scene::{Draft, Opened, Scene, parse_estimate};

use crate::Edit;
use crate::puzzle::text_of;

/// What the Text tab shows.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
#[non_exhaustive]
pub struct GraphText {
    /// The author's own text, unless the graph has changed since it was typed.
    pub text: String,
    /// What its reader had to interpret.
    pub notes: Vec<String>,
    /// Why it is no graph. The scene then has the last graph that was good.
    pub fault: Option<String>,
}

impl GraphText {
    /// `None` unless the map is a graph of named nodes, or a puzzle that can be typed.
    pub fn of(scene: &Scene) -> Option<Self> {
        let written =
            |scene: &Scene| scene.map.puzzle().map_or_else(|| write_scene_typed(scene), text_of);
        let (fresh, typed) = (written(scene)?, scene.typed.clone());
        if typed.is_empty() {
            return Some(Self { text: fresh, notes: Vec::new(), fault: None });
        }
        Some(match (Edit::Type { text: typed.clone(), placed: String::new() }).apply(scene) {
            Err(fault) => Self { text: typed, notes: Vec::new(), fault: Some(fault) },
            Ok(Opened { scene: read, notes }) if written(&read)? == fresh => {
                Self { text: typed, notes, fault: None }
            }
            Ok(_) if scene.map.puzzle().is_some() => {
                Self { text: fresh, notes: Vec::new(), fault: None }
            }
            Ok(_) => {
                Self { text: with_remarks(&fresh, &typed, None), notes: Vec::new(), fault: None }
            }
        })
    }
}

/// `scene` with this text, and with its graph if it is one.
fn typed(scene: &Scene, text: &str, placed: &str) -> Scene {
    let read = |text| Edit::Type { text, placed: placed.to_owned() }.apply(scene);
    // While a first h table is being typed, the edges are drawn, so that any node can be given its h.
    let has_table = scene.map.diagram().is_some_and(|diagram| diagram.table().is_some());
    let read = read(text.to_owned()).or_else(|fault| match fault.contains(Draft::TABLE_LACKS) {
        true if !has_table => read(without_table(text)),
        _ => Err(fault),
    });
    // An empty text would mean that nothing was typed.
    let typed = if text.is_empty() { "\n" } else { text }.to_owned();
    Scene { typed, ..read.map_or_else(|_| scene.clone(), |opened| opened.scene) }
}

impl Edit {
    /// As [`apply`](Self::apply), but the scene keeps what was typed: a text with a fault, and the
    /// remarks through an edit of the picture.
    pub fn keeping_text(&self, scene: &Scene) -> Result<Scene, String> {
        let shown = match self {
            Self::Type { text, placed } => return Ok(typed(scene, text, placed)),
            Self::MoveNode { .. } | Self::Tidy | Self::Puzzle { .. } => None,
            _ => GraphText::of(scene).filter(|_| !scene.typed.is_empty()),
        };
        let Some(GraphText { text, fault, .. }) =
            shown.filter(|shown| !shown.text.trim().is_empty())
        else {
            let edited = self.apply(scene)?.scene;
            let typed = if edited.typed.trim().is_empty() { String::new() } else { edited.typed };
            return Ok(Scene { typed, ..edited });
        };
        if let Some(fault) = fault {
            let refusal = || format!("First correct the fault under Text: {fault}");
            return self.completing_table(scene, &text, &fault)?.ok_or_else(refusal);
        }
        let edited = self.apply(scene)?.scene;
        let old_name;
        let renamed = match self {
            Self::SetNode { node, name, .. } => {
                old_name = scene.map.name(*node);
                Some([old_name.as_str(), name.trim()])
            }
            _ => None,
        };
        let typed = write_scene_typed(&edited).map(|fresh| with_remarks(&fresh, &text, renamed));
        Ok(Scene { typed: typed.filter(|text| has_remarks(text)).unwrap_or_default(), ..edited })
    }

    /// If the text's h table lacks this node's h, the scene with that added to the text.
    fn completing_table(
        &self,
        scene: &Scene,
        text: &str,
        fault: &str,
    ) -> Result<Option<Scene>, String> {
        let Self::SetNode { node, name, h } = self else { return Ok(None) };
        let is_lacking = |fault: &str| fault.contains(Draft::TABLE_LACKS);
        let is_known = (*node as usize) < scene.map.node_count();
        if !is_lacking(fault) || !is_known || name.trim() != scene.map.name(*node) {
            return Ok(None);
        }
        let line = write_estimate(name.trim(), parse_estimate("h", h)?);
        let completed = typed(scene, &format!("{}\n{line}", text.trim_end()), &scene.write());
        let left = GraphText::of(&completed).and_then(|shown| shown.fault);
        Ok(left.is_none_or(|fault| is_lacking(&fault)).then_some(completed))
    }
}
