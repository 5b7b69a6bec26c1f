//! All of a scene but its map, as the page holds it.

use serde::{Deserialize, Serialize};
use wayfront_scene::{
    Generator, MAX_RIVALS, MAX_TEXT, MainPicture, Named, Origin, Overrides, ProgramRun, RULES,
    Rival, Rule, Scene, checked_text, find_algorithm, formula_text,
};
use wayfront_search::grid::Movement;
use wayfront_search::{Change, NodeId, Robot, Rules};

/// An algorithm, and its estimate and its space where those are not the default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[allow(missing_docs)]
pub struct Contender {
    pub algorithm: String,
    pub estimate: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub space: Option<String>,
    /// A [`ProgramRun`], which takes its place. Only the first search can have one.
    #[cfg_attr(feature = "full", serde(default, skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(not(feature = "full"), serde(skip))]
    #[cfg_attr(test, ts(optional))]
    pub run: Option<String>,
}

/// A step worth showing, and what to say there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[allow(missing_docs)]
pub struct Stop {
    pub step: u32,
    pub caption: String,
}

impl From<wayfront_scene::Stop> for Stop {
    fn from(wayfront_scene::Stop { step, caption }: wayfront_scene::Stop) -> Self {
        Self { step, caption }
    }
}

/// A scene's question and rules, by the ids of the [`Catalogue`](crate::Catalogue).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Settings", export, export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs, reason = "each field is described in Scene")]
#[non_exhaustive]
pub struct SceneSettings {
    pub diagonals: bool,
    pub cuts_corners: bool,
    pub start: NodeId,
    pub goal: NodeId,
    #[serde(default = "yes")]
    pub has_goal: bool,
    #[serde(default)]
    pub other_goals: Vec<NodeId>,
    #[cfg_attr(test, ts(type = r#""map" | "both" | "tree""#))]
    pub picture: String,
    /// The scene's own search, and then its rivals.
    pub searches: Vec<Contender>,
    /// The id and the value of each of [`RULES`] that the scene sets, in that order.
    pub rules: Vec<(String, String)>,
    pub title: String,
    pub note: String,
    pub stops: Vec<Stop>,
    /// A generator's id and its seed.
    pub origin: Option<(String, u32)>,
    pub formula: String,
    pub priority: String,
    #[serde(default)]
    pub typed: String,
    pub landmarks: Vec<NodeId>,
    /// The range of the robot's sensor, if there is a robot.
    pub sensor: Option<u32>,
    /// Each change of the robot's map: its step, its cell and its value.
    pub changes: Vec<(u32, NodeId, u8)>,
}

fn yes() -> bool {
    true
}

impl SceneSettings {
    /// The settings of `scene`.
    pub fn of(scene: &Scene) -> Self {
        let movement = scene.map.movement();
        let contender = |Rival { algorithm, estimate, space }: &Rival| Contender {
            space: space.map(|space| space.choice().id.to_owned()),
            algorithm: algorithm.id.to_owned(),
            estimate: estimate.map(|estimate| estimate.choice().id.to_owned()),
            run: None,
        };
        let mut searches: Vec<Contender> = scene.searches().iter().map(contender).collect();
        if let Some(run) = scene.program_run() {
            searches[0].run = Some(run.write());
        }
        Self {
            diagonals: movement.is_some_and(|movement| movement != Movement::Four),
            cuts_corners: movement == Some(Movement::EightCuttingCorners),
            start: scene.start,
            goal: scene.goal,
            has_goal: scene.has_goal,
            other_goals: scene.other_goals.clone(),
            picture: scene.picture.choice().id.to_owned(),
            searches,
            rules: RULES
                .iter()
                .filter_map(|rule| Some((rule.id.to_owned(), rule.get(scene)?)))
                .collect(),
            title: scene.title.clone(),
            note: scene.note.clone(),
            stops: scene.stops.iter().cloned().map(Stop::from).collect(),
            origin: scene.origin.map(|origin| (origin.generator.id.to_owned(), origin.seed)),
            formula: scene.formula.clone(),
            priority: scene.priority.clone(),
            typed: scene.typed.clone(),
            landmarks: scene.landmarks.clone(),
            sensor: scene.robot.as_ref().map(|robot| robot.range),
            changes: scene
                .robot
                .iter()
                .flat_map(|robot| &robot.changes)
                .map(|change| (change.step, change.node, change.value))
                .collect(),
        }
    }

    /// Gives `scene` these settings: all of them or, on an error, none.
    pub fn apply(self, scene: &mut Scene) -> Result<(), String> {
        let is_moved =
            scene.map.puzzle().is_some() && [self.start, self.goal] != [scene.start, scene.goal];
        if is_moved || self.start.max(self.goal) as usize >= scene.map.node_count() {
            return Err("the start and the goal must be on the map".to_owned());
        }
        let rival =
            |Contender { algorithm, estimate, space, .. }: &Contender| -> Result<Rival, String> {
                let estimate =
                    estimate.as_deref().map(|id| scene.map.find_estimate(id)).transpose()?;
                let space = space.as_deref().map(|id| scene.map.find_space(id)).transpose()?;
                Ok(Rival { algorithm: find_algorithm(algorithm)?, estimate, space })
            };
        let searches: Vec<Rival> = self.searches.iter().map(rival).collect::<Result<_, _>>()?;
        let Some((own, rivals)) =
            searches.split_first().filter(|(_, rivals)| rivals.len() <= MAX_RIVALS)
        else {
            return Err(format!("a scene has from 1 to {} searches", 1 + MAX_RIVALS));
        };
        let origin = self
            .origin
            .map(|(id, seed)| Generator::find(&id).map(|generator| Origin { generator, seed }));
        let run = self.searches[0].run.as_deref().filter(|_| cfg!(feature = "full"));
        let mut changed = Scene {
            program: run.map(ProgramRun::read).transpose()?.map(Into::into),
            start: self.start,
            goal: self.goal,
            has_goal: true,
            other_goals: Vec::new(),
            picture: MainPicture::from_id(&self.picture)?,
            course: None,
            overrides: Overrides::default(),
            algorithm: own.algorithm,
            estimate: own.estimate,
            space: own.space,
            rivals: rivals.to_vec(),
            rules: Rules::default(),
            title: checked_text("the title", &self.title, MAX_TEXT)?,
            note: checked_text("the note", &self.note, MAX_TEXT)?,
            stops: Vec::new(),
            origin: origin.transpose()?,
            formula: formula_text(&self.formula)?,
            priority: formula_text(&self.priority)?,
            typed: self.typed,
            landmarks: Vec::new(),
            robot: None,
            prepared: scene.prepared.clone(),
            map: scene.map.clone(),
        };
        let goals = [&[self.goal], &self.other_goals[..]].concat();
        changed.set_goals(if self.has_goal { &goals } else { &[] })?;
        for (id, value) in &self.rules {
            Rule::find(id)?.set(&mut changed, Some(value))?;
        }
        let changes =
            self.changes.iter().map(|&(step, node, value)| Change { step, node, value }).collect();
        changed.set_robot(self.sensor.map(|range| Robot { range, changes }))?;
        changed.set_landmarks(self.landmarks)?;
        self.stops.iter().try_for_each(|stop| changed.add_stop(stop.step, &stop.caption))?;
        *scene = changed;
        scene.map.set_movement(match (self.diagonals, self.cuts_corners) {
            (false, _) => Movement::Four,
            (true, false) => Movement::Eight,
            (true, true) => Movement::EightCuttingCorners,
        });
        Ok(())
    }
}
