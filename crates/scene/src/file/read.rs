//! From a scene file to a scene.

use wayfront_search::{GoalTest, NodeId, Rules, Ties, Weight};

use super::json::{Object, Value};
use super::read_extras::read_extras;
use super::read_graph::{read_diagram, read_name, read_roads};
use super::read_grid::read_grid;
use super::streets::read_streets;
use super::world::read_world;
use super::{LessonFile, Opened, ReadError, VERSION};
use crate::scene::astar;
use crate::{
    Generator, MAX_RIVALS, MAX_STOPS, MAX_TEXT, Map, Named, Origin, Rival, Scene, checked_delta,
    find_algorithm, find_cell,
};

impl Scene {
    /// Reads the text of a scene file.
    pub fn read(text: &str) -> Result<Opened, ReadError> {
        let whole = Value::parse(text)?;
        let mut file = whole.object()?;
        check_version(file.require("wayfront")?)?;
        if let Some(lesson) = file.take("lesson") {
            return Err(lesson.error(LessonFile::NOT_A_SCENE));
        }
        Self::read_object(whole, file)
    }

    pub(super) fn read_object(whole: Value, mut file: Object) -> Result<Opened, ReadError> {
        let mut notes = Vec::new();
        let map: Map = match ["grid", "graph", "roads", "streets", "world"]
            .map(|key| file.take(key))
        {
            [Some(grid), None, None, None, None] => read_grid(grid, &mut notes)?.into(),
            [None, Some(graph), None, None, None] => read_diagram(graph, &mut notes)?.into(),
            [None, None, Some(roads), None, None] => read_roads(roads, &mut notes)?.into(),
            [None, None, None, Some(streets), None] => read_streets(streets, &mut notes)?.into(),
            [None, None, None, None, Some(world)] => read_world(world, &mut notes)?,
            _ => {
                return Err(whole.error(
                    "the scene must have one of “grid”, “graph”, “roads”, “streets” and “world”",
                ));
            }
        };
        let question =
            read_question(map, ["start", "goal"].map(|role| file.take(role)), &mut notes)?;
        let map = &question.map;

        let Rival { algorithm, estimate, space } = read_search(&mut file, map)?;
        let rules = file.take("rules").map(|value| read_rules(value, &mut notes)).transpose()?;
        let rivals =
            file.take("compare").map(|value| read_rivals(value, map, &mut notes)).transpose()?;
        let (rules, rivals) = (rules.unwrap_or_default(), rivals.unwrap_or_default());
        let (title, note) = (read_text(file.take("title"))?, read_text(file.take("note"))?);
        let origin = file.take("generated").map(read_origin).transpose()?;
        let mut scene =
            Scene { algorithm, estimate, space, rules, rivals, title, note, origin, ..question };
        if let Some(list) = file.take("stops") {
            read_stops(list, &mut scene, &mut notes)?;
        }
        read_extras(&mut file, &mut scene, &mut notes)?;
        notes.extend(file.leftovers());
        Ok(Opened { scene, notes })
    }
}

/// The title and the note alone.
pub(crate) fn read_words(text: &str) -> Result<[String; 2], ReadError> {
    let mut file = Value::parse(text)?.object()?;
    Ok([read_text(file.take("title"))?, read_text(file.take("note"))?])
}

pub(super) fn check_version(value: Value) -> Result<(), ReadError> {
    match value.read("the number 1")? {
        VERSION => Ok(()),
        0 => Err(value.is_not("the number 1")),
        newer => Err(value.error(format!(
            "this scene is in format {newer}, from a newer Wayfront; this one reads format {VERSION}"
        ))),
    }
}

fn read_question(
    map: Map,
    [start, goal]: [Option<Value>; 2],
    notes: &mut Vec<String>,
) -> Result<Scene, ReadError> {
    let end =
        |role, value: Option<Value>| value.map(|value| read_end(&map, role, value)).transpose();
    let ends = map.complete_ends([end("start", start)?, end("goal", goal)?]);
    let mut scene = Scene::between(map, ends[0], ends[1]);
    // An end between two junctions is made a node.
    if let Some(value) = start.or(goal).filter(|_| scene.map.streets().is_some()) {
        let [start, goal] = [start, goal].map(|end| end.and_then(|end| read_place(end).ok()));
        notes.extend(
            scene
                .set_ends([start.as_deref(), goal.as_deref()])
                .map_err(|cause| value.error(cause))?,
        );
    }
    Ok(scene)
}

/// A node may be a list: a longitude and a latitude, or a voxel.
fn read_place(value: Value) -> Result<String, ReadError> {
    if value.raw().starts_with('[') {
        Ok(value.raw().replace(['\n', '\r', '\t'], " "))
    } else {
        read_name(value)
    }
}

pub(super) fn read_end(map: &Map, role: &str, value: Value) -> Result<NodeId, ReadError> {
    match map.grid() {
        Some(grid) => find_cell(grid, role, value.read("a point such as [3, 0]")?),
        None if map.streets().is_some() || map.world().is_some() => {
            map.find(role, &read_place(value)?)
        }
        None => map.find(role, &read_name(value)?),
    }
    .map_err(|cause| value.error(cause))
}

fn read_search(object: &mut Object, map: &Map) -> Result<Rival, ReadError> {
    let algorithm =
        object.take("algorithm").map_or(Ok(astar()), |value| value.name(find_algorithm))?;
    let estimate = object.take("estimate").map(|value| value.name(|id| map.find_estimate(id)));
    let space = object.take("space").map(|value| value.name(|id| map.find_space(id)));
    Ok(Rival { algorithm, estimate: estimate.transpose()?, space: space.transpose()? })
}

fn read_rivals(list: Value, map: &Map, notes: &mut Vec<String>) -> Result<Vec<Rival>, ReadError> {
    let expected =
        format!("a list of at most {MAX_RIVALS} searches such as {{ \"algorithm\": \"bfs\" }}");
    if list.length(&expected)? > MAX_RIVALS {
        return Err(list.is_not(&expected));
    }
    let read = |value: Value| {
        let mut search = value.object()?;
        let rival = read_search(&mut search, map)?;
        notes.extend(search.leftovers());
        Ok(rival)
    };
    list.items("a search")?.into_iter().map(read).collect()
}

fn read_rules(value: Value, notes: &mut Vec<String>) -> Result<Rules, ReadError> {
    let (mut given, mut rules) = (value.object()?, Rules::default());
    if let Some(value) = given.take("ties") {
        rules.ties = value.name(Ties::from_id)?;
    }
    if let Some(value) = given.take("goal_test") {
        rules.goal_test = value.name(GoalTest::from_id)?;
    }
    rules.reopen = given.take("reopen").map(|value| value.read("true or false")).transpose()?;
    if let Some(value) = given.take("weight") {
        rules.weight =
            Weight::new(value.number(Weight::RANGE)?).ok_or_else(|| value.is_not(Weight::RANGE))?;
    }
    if let Some(value) = given.take("delta") {
        rules.delta =
            Some(checked_delta(value.number("a number")?).map_err(|cause| value.error(cause))?);
    }
    notes.extend(given.leftovers());
    Ok(rules)
}

pub(super) fn read_text(value: Option<Value>) -> Result<String, ReadError> {
    let Some(value) = value else { return Ok(String::new()) };
    let expected = format!("text of at most {MAX_TEXT} characters");
    let text: String = value.read(&expected)?;
    if text.chars().count() > MAX_TEXT { Err(value.is_not(&expected)) } else { Ok(text) }
}

fn read_origin(value: Value) -> Result<Origin, ReadError> {
    let mut origin = value.object()?;
    let generator = origin.require("by")?.name(Generator::find)?;
    Ok(Origin { generator, seed: origin.require("seed")?.read("a whole number")? })
}

fn read_stops(list: Value, scene: &mut Scene, notes: &mut Vec<String>) -> Result<(), ReadError> {
    let expected = format!("a list of at most {MAX_STOPS} steps such as [0, 3, 7]");
    if list.length(&expected)? > MAX_STOPS {
        return Err(list.is_not(&expected));
    }
    for value in list.items("a stop")? {
        let (mut step, mut caption) = (value, String::new());
        if value.raw().starts_with('{') {
            let mut stop = value.object()?;
            (step, caption) = (stop.require("step")?, read_text(stop.take("caption"))?);
            notes.extend(stop.leftovers());
        }
        let step = step.read("a whole number, from 0")?;
        scene.add_stop(step, &caption).map_err(|cause| value.error(cause))?;
    }
    Ok(())
}
