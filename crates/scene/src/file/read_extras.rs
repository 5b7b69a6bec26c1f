//! The parts of a scene file that only some scenes have: the picture, typed text, landmarks, the robot and a run.

use wayfront_search::grid::{MAX_WEIGHT, WALL};
use wayfront_search::{Change, MissingPart, Robot};

use super::ReadError;
use super::json::{Object, Value};
use super::read::read_end;
use crate::{MAX_LANDMARKS, MainPicture, Named, ProgramRun, Purpose, Scene, formula_text};

pub(super) fn read_extras(
    file: &mut Object,
    scene: &mut Scene,
    notes: &mut Vec<String>,
) -> Result<(), ReadError> {
    let is_unfinished =
        file.take("unfinished").map_or(Ok(false), |value| value.read("true or false"))?;
    let read_formula = |value: Value, purpose: Purpose| {
        let text: String = value.read("a formula in quotes")?;
        let checked = if is_unfinished { formula_text(&text) } else { purpose.checked(&text) };
        checked.map_err(|cause| value.error(cause))
    };
    if let Some(value) = file.take("picture") {
        scene.picture = value.name(MainPicture::from_id)?;
    }
    if let Some(value) = file.take("typed") {
        scene.typed = value.read("text in quotes")?;
    }
    if let Some(value) = file.take("formula") {
        scene.formula = read_formula(value, Purpose::Estimate)?;
    }
    if let Some(value) = file.take("priority") {
        scene.priority = read_formula(value, Purpose::Priority)?;
    }
    if let Some(list) = file.take("landmarks") {
        let items = list.at_most(MAX_LANDMARKS, "a landmark")?;
        let nodes = items.into_iter().map(|value| read_end(&scene.map, "landmark", value));
        let nodes = nodes.collect::<Result<_, _>>()?;
        scene.set_landmarks(nodes).map_err(|cause| list.error(cause))?;
    }
    if let Some(value) = file.take("robot") {
        let mut robot = value.object()?;
        let range = robot.take("range").map_or(Ok(1), |range| range.read("a whole number"))?;
        let mut changes = Vec::new();
        if let Some(list) = robot.take("changes") {
            for change in list.at_most(Robot::MAX_CHANGES, "a change")? {
                changes.push(read_change(change, scene, notes)?);
            }
        }
        notes.extend(robot.leftovers());
        scene.set_robot(Some(Robot { range, changes })).map_err(|cause| value.error(cause))?;
    }
    match file.take("run") {
        Some(run) if cfg!(feature = "full") => {
            let read = ProgramRun::read(run.raw()).map_err(|cause| run.error(cause))?;
            scene.program = Some(read.into());
        }
        Some(run) => return Err(ReadError::missing(run.line(), MissingPart::FullCore)),
        None => {}
    }
    Ok(())
}

fn read_change(value: Value, scene: &Scene, notes: &mut Vec<String>) -> Result<Change, ReadError> {
    let mut change = value.object()?;
    let step = change.require("step")?.read("a whole number, from 0")?;
    let node = read_end(&scene.map, "change", change.require("at")?)?;
    let cell = change.require("to")?;
    let value = match cell.raw().trim_matches('"').as_bytes() {
        b"@" => WALL,
        b"." => 1,
        &[digit] if (b'1'..=b'0' + MAX_WEIGHT).contains(&digit) => digit - b'0',
        _ => return Err(cell.is_not("“@”, “.” or a weight from 1 to 9")),
    };
    notes.extend(change.leftovers());
    Ok(Change { step, node, value })
}
