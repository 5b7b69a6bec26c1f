//! The figures of one scene, with what stands beside its map.

use serde::Deserialize;
use wayfront_scene::{MainPicture, Scene};
use wayfront_view::TableKind;

use crate::drawing::Drawing;
use crate::figure::{self, Aside, Medium};
use crate::run::Run;

/// What a figure or a slide has beside the map. A scene that has no such thing goes without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "export.ts"))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Beside {
    /// The head of the frontier, in order.
    Frontier,
    /// The search tree.
    Tree,
    /// The table of distances, or the one that takes its place.
    Table,
}

impl Beside {
    /// The scene with its tree if that is wanted, and the kind of its table if that is.
    pub(crate) fn arrange(beside: Option<Self>, mut scene: Scene) -> (Scene, Option<TableKind>) {
        let own = TableKind::of(&scene);
        let has_tree = beside == Some(Self::Tree) && own != Some(TableKind::Matrix);
        if has_tree && scene.picture == MainPicture::Map {
            scene.picture = MainPicture::Both;
        }
        let fits = scene.map.node_count() <= figure::MAX_COLUMNS;
        (scene, own.filter(|_| beside == Some(Self::Table) && fits))
    }
}

pub(crate) struct Figures<'a> {
    pub scene: &'a Scene,
    pub runs: &'a [Run],
    pub table: Option<TableKind>,
    pub beside: Option<Beside>,
    /// All that will be drawn, so that a list keeps its size from one to the next.
    pub steps: &'a [u32],
}

impl Figures<'_> {
    /// `None` for the step gives the blank question. `caption` takes the place of the scene's own.
    pub fn draw(
        &self,
        step: Option<u32>,
        medium: Medium,
        caption: Option<&str>,
    ) -> Result<Drawing, String> {
        let has_list =
            self.beside == Some(Beside::Frontier) && self.scene.algorithm.tabular().is_none();
        let aside = match (self.runs, self.table, step) {
            ([run], Some(kind), _) if kind != TableKind::Boxes => Some(Aside::Table(
                figure::table(run, kind, step.unwrap_or(self.steps[0]), step.is_none())?,
            )),
            ([run], _, Some(step)) if has_list => {
                Some(Aside::Frontier(figure::Frontier::new(run, step, self.steps)))
            }
            _ => None,
        };
        Ok(figure::draw(self.scene, self.runs, step, medium, aside, caption))
    }
}
