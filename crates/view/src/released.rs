//! Earlier names, which stay so that programs written with them keep working.

#![allow(missing_docs, deprecated)]

use serde::{Deserialize, Serialize};
use wayfront_scene::{Named, Scene};
use wayfront_search::NodeId;

use crate::{Contender, SceneSettings, Session, Stop};

#[doc(hidden)]
#[deprecated = "use `SceneSettings`, which holds any rule"]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub diagonals: bool,
    pub cuts_corners: bool,
    pub start: NodeId,
    pub goal: NodeId,
    pub searches: Vec<Contender>,
    pub ties: String,
    pub goal_test: String,
    pub reopen: Option<bool>,
    pub weight: f64,
    pub title: String,
    pub note: String,
    pub stops: Vec<Stop>,
    pub origin: Option<(String, u32)>,
    pub delta: Option<f64>,
    pub formula: String,
    pub priority: String,
    pub landmarks: Vec<NodeId>,
    pub sensor: Option<u32>,
    pub changes: Vec<(u32, NodeId, u8)>,
}

impl Settings {
    pub fn of(scene: &Scene) -> Self {
        let SceneSettings {
            diagonals,
            cuts_corners,
            start,
            goal,
            searches,
            title,
            note,
            stops,
            origin,
            formula,
            priority,
            landmarks,
            sensor,
            changes,
            ..
        } = SceneSettings::of(scene);
        Self {
            ties: scene.rules.ties.choice().id.to_owned(),
            goal_test: scene.rules.goal_test.choice().id.to_owned(),
            reopen: scene.rules.reopen,
            weight: scene.rules.weight.value(),
            delta: scene.rules.delta.map(|millionths| millionths as f64 / 1e6),
            diagonals,
            cuts_corners,
            start,
            goal,
            searches,
            title,
            note,
            stops,
            origin,
            formula,
            priority,
            landmarks,
            sensor,
            changes,
        }
    }

    pub fn apply(self, scene: &mut Scene) -> Result<(), String> {
        let rules = [
            ("ties", Some(self.ties)),
            ("goal_test", Some(self.goal_test)),
            ("reopen", self.reopen.map(|reopen| reopen.to_string())),
            ("weight", Some(self.weight.to_string())),
            ("delta", self.delta.map(|delta| delta.to_string())),
        ];
        // What these settings do not know of stays as it is.
        let SceneSettings { rules: mut all, other_goals, picture, .. } = SceneSettings::of(scene);
        all.retain(|(id, _)| rules.iter().all(|(known, _)| known != id));
        all.extend(rules.into_iter().filter_map(|(id, value)| Some((id.to_owned(), value?))));
        let Self {
            diagonals,
            cuts_corners,
            start,
            goal,
            searches,
            title,
            note,
            stops,
            origin,
            formula,
            priority,
            landmarks,
            sensor,
            changes,
            ..
        } = self;
        SceneSettings {
            rules: all,
            has_goal: true,
            other_goals,
            picture,
            diagonals,
            cuts_corners,
            start,
            goal,
            searches,
            title,
            note,
            stops,
            origin,
            formula,
            priority,
            typed: scene.typed.clone(),
            landmarks,
            sensor,
            changes,
        }
        .apply(scene)
    }
}

impl Session {
    #[doc(hidden)]
    #[deprecated = "use `apply`"]
    pub fn configure(&mut self, settings: Settings) -> Result<(), String> {
        self.edit(|scene| settings.apply(scene))
    }

    #[doc(hidden)]
    #[deprecated = "use `missing_part`"]
    pub fn needs_full_build(&self) -> bool {
        self.missing_part().is_some()
    }
}
