//! A lesson file: a list of scenes, each written out or begun from an example.

use super::json::Value;
use super::read::{check_version, read_text};
use super::{Opened, ReadError};
use crate::{Example, Scene};

/// What a lesson file holds, before its captions are given their numbers.
#[derive(Debug, PartialEq)]
#[allow(missing_docs)]
pub struct LessonFile {
    pub title: String,
    pub summary: String,
    /// Each with the line on which it begins.
    pub scenes: Vec<(usize, Scene)>,
    /// Anything that was left out, a sentence each.
    pub notes: Vec<String>,
}

fn read_scene(value: Value) -> Result<Opened, ReadError> {
    let mut scene = value.object()?;
    if let Some(id) = scene.take("example") {
        let example = id.name(Example::find)?;
        let mut base = Value::parse(example.text)?.object()?;
        // Its note tells of menus that a lesson does not have.
        if !example.is_credited() {
            base.take("note");
        }
        if scene.has("goals") {
            base.take("goal");
        }
        scene.inherit(base);
    }
    scene.take("wayfront").map(check_version).transpose()?;
    Scene::read_object(value, scene)
}

impl LessonFile {
    /// The most scenes in a lesson.
    pub const MAX_SCENES: usize = 50;
    /// What [`Scene::read`] says of a lesson. The page knows these words.
    pub const NOT_A_SCENE: &str = "this is a lesson and not one scene; open it in the page";

    /// Its title and its summary, which need no map.
    pub fn words(text: &str) -> Result<[String; 2], ReadError> {
        let mut file = Value::parse(text)?.object()?;
        Ok([read_text(file.take("title"))?, read_text(file.take("summary"))?])
    }

    /// Reads the text of one.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let mut file = Value::parse(text)?.object()?;
        check_version(file.require("wayfront")?)?;
        let (list, expected) =
            (file.require("lesson")?, format!("a list of 1 to {} scenes", Self::MAX_SCENES));
        if !(1..=Self::MAX_SCENES).contains(&list.length(&expected)?) {
            return Err(list.is_not(&expected));
        }
        let (mut scenes, mut notes) = (Vec::new(), Vec::new());
        for value in list.items("a scene")? {
            let opened = read_scene(value)?;
            scenes.push((value.line(), opened.scene));
            notes.extend(opened.notes);
        }
        let (title, summary) = (read_text(file.take("title"))?, read_text(file.take("summary"))?);
        notes.extend(file.leftovers());
        Ok(Self { title, summary, scenes, notes })
    }
}
