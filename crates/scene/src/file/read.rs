//! From a scene file to a scene.

use wayfront_search::{MissingPart, NodeId};

use super::json::{Object, Value};
use super::maps::read_map;
use super::puzzle::read_visit;
use super::read_extras::read_extras;
use super::{LessonFile, Opened, ReadError, ReadErrorKind, VERSION};
use crate::{
    Generator, MAX_GOALS, MAX_RIVALS, MAX_STOPS, MAX_TEXT, Map, Origin, RULES, Rival, Rule,
    RuleValues, Scene, find_algorithm,
};

impl Scene {
    /// What is said of an assignment where a scene is expected.
    pub const IS_ASSIGNMENT: &str =
        "this is an assignment and not one scene; open it in the page, or give it as --assignment";

    /// Reads the text of a scene file.
    pub fn read(text: &str) -> Result<Opened, ReadError> {
        let whole = Value::parse(text)?;
        let mut file = whole.object()?;
        check_version(file.require("wayfront")?)?;
        if let Some(lesson) = file.take("lesson") {
            let error = lesson.error(LessonFile::NOT_A_SCENE);
            return Err(ReadError { kind: ReadErrorKind::Lesson, ..error });
        }
        #[cfg(feature = "full")]
        if let Some(parts) = file.take("assignment") {
            let error = parts.error(Self::IS_ASSIGNMENT);
            return Err(ReadError { kind: ReadErrorKind::Lesson, ..error });
        }
        Self::read_object(whole, file)
    }

    pub(super) fn read_object(whole: Value, mut file: Object) -> Result<Opened, ReadError> {
        let mut notes = Vec::new();
        let mut map = read_map(whole, &mut file, &mut notes)?;
        let [mut start, goal, list, visit] =
            ["start", "goal", "goals", "visit"].map(|role| file.take(role));
        match visit {
            Some(dots) if cfg!(feature = "full") => map = read_visit(&map, start.take(), dots)?,
            Some(dots) => return Err(ReadError::missing(dots.line(), MissingPart::FullCore)),
            None => {}
        }
        if let Some(end) = map.puzzle().and(start.or(goal).or(list)) {
            return Err(end.error(match visit {
                Some(_) => "a scene has “visit” or a goal, and not both",
                None => "the start and the goal of a puzzle go inside “puzzle”",
            }));
        }
        let goals =
            list.map(|list| list.at_most(MAX_GOALS, "a goal")).transpose()?.unwrap_or_default();
        let mut question =
            read_question(map, [start, goal.or(goals.first().copied())], &mut notes)?;
        if let Some(list) = list {
            read_goals(list, &goals, goal.is_some(), &mut question)?;
        }
        if let Some(course) = file.take(Rule::COURSE) {
            read_rule(&RULES[0], course, &mut question)?;
        }
        let Rival { algorithm, estimate, space } = read_search(&mut file, &question)?;
        if let Some(rules) = file.take("rules") {
            let of_course = Scene { algorithm, ..question.clone() };
            read_rules(rules, &mut question, &mut notes)?;
            notes.extend(usual_rules_note(&of_course, &Scene { algorithm, ..question.clone() }));
        }
        let rivals = file
            .take("compare")
            .map(|value| read_rivals(value, &question, &mut notes))
            .transpose()?;
        let rivals = rivals.unwrap_or_default();
        let (title, note) = (read_text(file.take("title"))?, read_text(file.take("note"))?);
        let origin = file.take("generated").map(read_origin).transpose()?;
        let mut scene =
            Scene { algorithm, estimate, space, rivals, title, note, origin, ..question };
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
        let [start, goal] =
            [start, goal].map(|end| end.and_then(|end| end.node_name_or_list().ok()));
        notes.extend(
            scene
                .set_ends([start.as_deref(), goal.as_deref()])
                .map_err(|cause| value.error(cause))?,
        );
    }
    Ok(scene)
}

fn read_goals(
    list: Value,
    goals: &[Value],
    has_goal: bool,
    scene: &mut Scene,
) -> Result<(), ReadError> {
    if has_goal {
        return Err(list.error("a scene has “goal” or “goals”, and not both"));
    }
    // On streets, reading an end may have added a node, so a lone goal stays as it was read.
    let others = goals.iter().skip(1).map(|&value| read_end(&scene.map, "goal", value));
    let nodes: Vec<NodeId> = goals
        .first()
        .map(|_| Ok(scene.goal))
        .into_iter()
        .chain(others)
        .collect::<Result<_, _>>()?;
    scene.set_goals(&nodes).map_err(|cause| list.error(cause))
}

pub(super) fn read_end(map: &Map, role: &str, value: Value) -> Result<NodeId, ReadError> {
    map.kind().read_node(role, value)
}

fn read_search(
    object: &mut Object,
    question @ Scene { map, .. }: &Scene,
) -> Result<Rival, ReadError> {
    let algorithm = object
        .take("algorithm")
        .map_or(Ok(question.usual_algorithm()), |value| value.name(find_algorithm))?;
    let estimate = object.take("estimate").map(|value| value.name(|id| map.find_estimate(id)));
    let space = object.take("space").map(|value| value.name(|id| map.find_space(id)));
    Ok(Rival { algorithm, estimate: estimate.transpose()?, space: space.transpose()? })
}

fn read_rivals(
    list: Value,
    question: &Scene,
    notes: &mut Vec<String>,
) -> Result<Vec<Rival>, ReadError> {
    let expected =
        format!("a list of at most {MAX_RIVALS} searches such as {{ \"algorithm\": \"bfs\" }}");
    if list.length(&expected)? > MAX_RIVALS {
        return Err(list.is_not(&expected));
    }
    let read = |value: Value| {
        let mut search = value.object()?;
        let rival = read_search(&mut search, question)?;
        notes.extend(search.leftovers());
        Ok(rival)
    };
    list.items("a search")?.into_iter().map(read).collect()
}

fn read_rule(rule: &Rule, value: Value, scene: &mut Scene) -> Result<(), ReadError> {
    let text = match rule.values {
        RuleValues::Names(_) => value.read("a name in quotes")?,
        RuleValues::Switch(_) => value.read::<bool>("true or false")?.to_string(),
        RuleValues::Number { expected, .. } => value.number(expected)?.to_string(),
    };
    rule.set(scene, Some(&text)).map_err(|cause| value.error(cause))
}

fn read_rules(value: Value, scene: &mut Scene, notes: &mut Vec<String>) -> Result<(), ReadError> {
    let mut given = value.object()?;
    for rule in RULES {
        let respelled = || (rule.id == "neighbours").then_some("neighbors");
        if let Some(value) = given.take(rule.id).or_else(|| given.take(respelled()?)) {
            read_rule(rule, value, scene)?;
        }
    }
    notes.extend(given.leftovers());
    Ok(())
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

/// A file with no course is saved with its usual rules. If a course is then added by hand, they override it.
fn usual_rules_note(of_course: &Scene, scene: &Scene) -> Option<String> {
    let written = || RULES.iter().filter(|rule| rule.written_default.is_some());
    let are_usual = written().all(|rule| rule.get(scene).as_deref() == rule.written_default);
    let differ = written().any(|rule| rule.in_force(scene) != rule.in_force(of_course));
    (scene.course.is_some() && are_usual && differ).then(|| {
        "The file’s rules for ties and goal_test override those of its course. To follow the course, delete them.".to_owned()
    })
}
