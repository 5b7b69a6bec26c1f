//! An assignment's file. `docs/homework.md` has the format.

use serde_json::to_string;
use wayfront_scene::json::{Object, Value};
use wayfront_scene::{MAX_TEXT, ReadError, Rule, checked_text, quoted};

use super::{Ask, Assignment, MAX_PARTS, Part};
use crate::{Exercise, STEPS, Shape, Want};

const MAX_BYTES: usize = 100_000;

/// A slip in a key could change a grade, so it is not passed over.
fn finish(object: &Object) -> Result<(), ReadError> {
    let unknown =
        |(key, value): &(String, Value)| value.error(format!("{} is not a known key", quoted(key)));
    object.entries.first().map(unknown).map_or(Ok(()), Err)
}

fn text(value: Option<Value>, what: &str) -> Result<Option<String>, ReadError> {
    let read = |value: Value| {
        let text: String = value.read("text in quotes")?;
        checked_text(what, &text, MAX_TEXT).map_err(|cause| value.error(cause))?;
        Ok(text)
    };
    value.map(read).transpose()
}

fn read_part(value: Value, exercise: &Exercise) -> Result<Part, ReadError> {
    let (mut object, mut points) = (value.object()?, Vec::new());
    let search = text(object.take("search"), "a search")?;
    for ask in Ask::ALL {
        points.extend(
            object.take(ask.id()).map(|it| it.number("a number")).transpose()?.map(|it| (ask, it)),
        );
    }
    finish(&object)?;
    if search.is_none() && points.is_empty() {
        return Err(value.error("each part must ask for something"));
    }
    Part::new(search, points).checked(exercise).map_err(|cause| value.error(cause))
}

fn read_exercise(file: &mut Object) -> Result<Exercise, ReadError> {
    let mut exercise = Exercise::default();
    exercise.title = text(file.take("title"), "the title")?.unwrap_or(exercise.title);
    let course = file.take("course").map(|value| (Rule::COURSE.to_owned(), value));
    let rules = file.take("rules").map(|it| it.entries("a rule", 64)).transpose()?;
    for (id, value) in course.into_iter().chain(rules.unwrap_or_default()) {
        exercise.rules.push((id, value.raw().trim_matches('"').to_owned()));
        exercise.search().map_err(|cause| value.error(cause))?;
    }
    if let Some(value) = file.take("map") {
        exercise.shape = value.name(|name| match name.to_lowercase().as_str() {
            "graph" => Ok(Shape::Graph),
            "grid" => Ok(Shape::Grid),
            "tiles" => Ok(Shape::Tiles),
            _ => Err(format!("the map must be “graph”, “grid” or “tiles”, not {}", quoted(name))),
        })?;
    }
    if let Some(value) = file.take("moves") {
        exercise.has_diagonals = match value.read("4 or 8")? {
            moves @ (4 | 8) => moves == 8,
            _ => return Err(value.is_not("4 or 8")),
        };
    }
    if let Some(value) = file.take("steps") {
        let expected = format!("a whole number from {} to {}", STEPS.start(), STEPS.end());
        exercise.steps = Some(value.read(&expected)?)
            .filter(|it| STEPS.contains(it))
            .ok_or_else(|| value.is_not(&expected))?;
    }
    if let Some(value) = file.take("set") {
        exercise.set = value.read("a whole number, from 0")?;
    }
    for value in
        file.take("with").map(|it| it.at_most(20, "a property")).transpose()?.unwrap_or_default()
    {
        exercise.wants.push(value.name(Want::find)?);
    }
    Ok(exercise)
}

impl Assignment {
    /// From the text of its file. It comes out [checked](Self::checked).
    pub fn read(source: &str) -> Result<Self, ReadError> {
        if source.len() > MAX_BYTES {
            return Err(ReadError::new(
                1,
                format!("an assignment has at most {} kB", MAX_BYTES / 1000),
            ));
        }
        let whole = Value::parse(source)?;
        let mut file = whole.object()?;
        let (Some(version), Some(list)) = (file.take("wayfront"), file.take("assignment")) else {
            return Err(whole.error(
                "this is not an assignment, which has the keys “wayfront” and “assignment”",
            ));
        };
        if version.read::<u64>("the number 1")? != 1 {
            return Err(
                version.error("this assignment is from a newer Wayfront; this one reads format 1")
            );
        }
        let exercise = read_exercise(&mut file)?;
        let parts =
            list.at_most(MAX_PARTS, "a part")?.into_iter().map(|it| read_part(it, &exercise));
        let assignment = Self {
            parts: parts.collect::<Result<_, _>>()?,
            is_exact: file.take("exact").map_or(Ok(true), |it| it.read("true or false"))?,
            student: text(file.take("student"), "the student")?.unwrap_or_default(),
            exercise,
        };
        finish(&file)?;
        assignment.checked().map_err(|cause| list.error(cause))
    }

    /// Each key but that of the parts, with its value; and each part.
    fn entries(&self) -> [Vec<String>; 2] {
        let Exercise { title, shape, ties, steps, wants, set, rules, has_diagonals, .. } =
            &self.exercise;
        let quote = |text: &str| to_string(text).unwrap_or_default();
        let entry = |key: &str, value: String| format!("{}: {value}", quote(key));
        let is_bare = |value: &str| value.parse::<f64>().is_ok() || value.parse::<bool>().is_ok();
        let rule = |(id, value): &(String, String)| {
            entry(id, if is_bare(value) { value.clone() } else { quote(value) })
        };
        let (course, mut others): (Vec<_>, Vec<_>) =
            rules.iter().cloned().partition(|it| it.0 == Rule::COURSE);
        others
            .extend((*ties != Exercise::default().ties).then(|| ("ties".to_owned(), ties.clone())));
        let joined = |items: Vec<String>| items.join(", ");
        let top = [
            Some(entry("wayfront", "1".to_owned())),
            Some(entry("title", quote(title))),
            course.first().map(rule),
            (!others.is_empty()).then(|| {
                entry("rules", format!("{{ {} }}", joined(others.iter().map(rule).collect())))
            }),
            (*shape == Shape::Grid).then(|| entry("map", quote("grid"))),
            (*shape == Shape::Tiles).then(|| entry("map", quote("tiles"))),
            has_diagonals.then(|| entry("moves", "8".to_owned())),
            Some(entry("steps", steps.to_string())),
            (!self.is_exact).then(|| entry("exact", "false".to_owned())),
            (!wants.is_empty()).then(|| {
                entry(
                    "with",
                    format!("[{}]", joined(wants.iter().map(|it| quote(it.id())).collect())),
                )
            }),
            Some(entry("set", set.to_string())),
            (!self.student.is_empty()).then(|| entry("student", quote(&self.student))),
        ];
        let part = |Part { search, points }: &Part| {
            let points = points.iter().map(|(ask, worth)| entry(ask.id(), worth.to_string()));
            let search = search.iter().map(|id| entry("search", quote(id)));
            format!("{{ {} }}", joined(search.chain(points).collect()))
        };
        [top.into_iter().flatten().collect(), self.parts.iter().map(part).collect()]
    }

    /// The text of its file.
    pub fn write(&self) -> String {
        let [top, parts] = self.entries();
        format!(
            "{{\n  {},\n  \"assignment\": [\n    {}\n  ]\n}}\n",
            top.join(",\n  "),
            parts.join(",\n    ")
        )
    }

    /// The same on one line. Fingerprints are made of this, so its form never changes.
    pub(super) fn compact(&self) -> String {
        let [top, parts] = self.entries();
        format!("{{{}, \"assignment\": [{}]}}", top.join(", "), parts.join(", "))
    }
}
