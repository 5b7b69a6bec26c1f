//! The points of each row of answers.

use std::collections::HashMap;

use wayfront_scene::Scene;

use super::Key;
use super::review::{Linked, MatchedRow, Review};
use crate::assignment::{Score, Task, Variants, rounded};
use crate::batches::{Progress, each};
use crate::table::{TypedRow, filled_in};
use crate::{Ask, Assignment, Checker, Part, Reply, Role};

/// The scores of one part.
pub(super) struct PartScores {
    /// Empty if it is the only part.
    pub subject: String,
    pub scene: Scene,
    pub scores: Vec<Score>,
}

/// One row that has an answer.
pub(super) struct Marked {
    pub parts: Vec<PartScores>,
    pub points: f64,
    pub out_of: f64,
    /// As it is shown in the results.
    pub answer: String,
}

/// `Ok(None)` if it has no answer, and an error if it cannot be marked.
pub(super) type Verdict = Result<Option<Marked>, String>;

/// Each assignment of the links and the key, by its file with no student.
struct Known(HashMap<String, Result<Variants, String>>);

fn shared(assignment: &Assignment) -> String {
    Assignment { student: String::new(), ..assignment.clone() }.write()
}

/// A typed answer to each part: the text of its column, and any columns of a path and a cost after that.
fn typed_parts(row: &MatchedRow) -> Vec<[&str; 3]> {
    let mut parts: Vec<[&str; 3]> = Vec::new();
    let first = row.person.answers.iter().position(|it| it.0 == Role::Answer).unwrap_or(0);
    let (before, after) = row.person.answers.split_at(first);
    for (role, text) in after.iter().take(1).chain(before).chain(after.iter().skip(1)) {
        match (role, parts.last_mut()) {
            (Role::Path, Some(part)) => part[1] = text,
            (Role::Cost, Some(part)) => part[2] = text,
            _ => parts.push([text, "", ""]),
        }
    }
    parts
}

fn reply(task: &Task, checker: &Checker, [text, path, cost]: [&str; 3]) -> Result<Reply, String> {
    let mut reply = task.read_reply(checker, text)?;
    for (ask, text) in
        [(Ask::Path, path), (Ask::Cost, cost)].into_iter().filter(|it| !it.1.is_empty())
    {
        reply.set(ask, text);
    }
    Ok(reply)
}

fn typed_text(row: &MatchedRow) -> String {
    let labelled = |(role, text): &(Role, String)| match role {
        Role::Answer => text.clone(),
        role => format!("{}: {text}", role.name()),
    };
    row.person
        .answers
        .iter()
        .filter(|it| !it.1.is_empty())
        .map(labelled)
        .collect::<Vec<_>>()
        .join("\n")
}

/// A link that is only a map asks for the order. A path or a cost counts only where it is given.
fn on_scene(scene: &Scene, checker: &Checker, row: &MatchedRow) -> Verdict {
    if row.hand_in.is_some() {
        return Err("this is the hand-in text of an assignment; mark it with that (--assignment)"
            .to_owned());
    }
    let mut part = Part::new(Some(scene.algorithm.id.to_owned()), Vec::new());
    let out_of: f64 = part.points.iter().map(|it| it.1).sum();
    let parts = typed_parts(row);
    let [typed] = parts[..] else {
        return Err("there is one question, but several columns of answers".to_owned());
    };
    let reply = reply(&Task { number: None, part: &part, scene: scene.clone() }, checker, typed)?;
    let has_path = checker.outcomes().next().is_some();
    part.points.retain(|it| it.0 == Ask::Order || has_path && !reply.get(it.0).is_empty());
    let scale = out_of / part.points.iter().map(|it| it.1).sum::<f64>();
    part.points.iter_mut().for_each(|it| it.1 *= scale);
    let scores = Task { number: None, part: &part, scene: scene.clone() }.score(checker, &reply)?;
    let parts = vec![PartScores { subject: String::new(), scene: scene.clone(), scores }];
    Ok(Some(Marked::of(parts, out_of, typed_text(row))))
}

/// `seed` is that of the student's own link, if they had one.
fn on_assignment(variants: &Variants, seed: Option<&str>, row: &MatchedRow) -> Verdict {
    let (assignment, typed) = (&variants.assignment, typed_parts(row));
    let hand_in = row.hand_in.clone().transpose()?;
    if hand_in.as_ref().is_some_and(|it| it.fingerprint != assignment.fingerprint()) {
        return Err("this hand-in text is for another assignment, or for this one with other maps"
            .to_owned());
    }
    let lacks_seed = "this is not a hand-in text, so its map is not known; a typed answer needs the list of links";
    let variant = variants.of(hand_in
        .as_ref()
        .map(|it| it.student.as_str())
        .or(seed)
        .ok_or(lacks_seed)?)?;
    if hand_in.is_none() && typed.len() != assignment.parts.len() {
        return Err(format!(
            "typed answers need one column for each part, and the assignment has {}",
            assignment.size()
        ));
    }
    if hand_in.is_none() && assignment.parts.iter().any(|part| part.asks(Ask::Table)) {
        return Err("a table can be marked only from a hand-in text".to_owned());
    }
    let scored = |(index, task): (usize, &Task)| {
        let checker = Checker::new(&task.scene)?;
        let reply = match &hand_in {
            Some(hand_in) => hand_in.replies.get(index).cloned().unwrap_or_default(),
            None => reply(task, &checker, typed[index])?,
        };
        let subject = task.number.map(|_| task.subject()).unwrap_or_default();
        Ok(PartScores { subject, scene: task.scene.clone(), scores: task.score(&checker, &reply)? })
    };
    let parts: Vec<PartScores> =
        variant.tasks.iter().enumerate().map(scored).collect::<Result<_, String>>()?;
    let lines = parts.iter().zip(&variant.tasks).flat_map(|(part, task)| {
        let given = part.scores.iter().filter(|it| !it.is_blank());
        given.map(|it| {
            let label = part.label(it.ask);
            match (it.ask == Ask::Table).then(|| task.table(true).ok()).flatten() {
                Some(table) => {
                    format!("{label}:{}", filled_in(&table, &TypedRow::all_in(&it.typed)))
                }
                None => format!("{label}: {}", it.typed.replace('\t', " | ")),
            }
        })
    });
    let answer =
        if hand_in.is_some() { lines.collect::<Vec<_>>().join("\n") } else { typed_text(row) };
    Ok(Some(Marked::of(parts, assignment.out_of(), answer)))
}

impl PartScores {
    /// "A* path", or with one part "path".
    pub fn label(&self, ask: Ask) -> String {
        format!("{} {}", self.subject, ask.id()).trim_start().to_owned()
    }
}

impl Marked {
    fn of(parts: Vec<PartScores>, out_of: f64, answer: String) -> Self {
        let scores = || parts.iter().flat_map(|part| &part.scores);
        let points = if scores().all(Score::is_right) {
            out_of
        } else {
            rounded(scores().map(|it| it.points).sum())
        };
        Self { parts, points, out_of, answer }
    }
}

impl Review<'_> {
    /// The link that says what the student of a row was asked.
    fn link_of<'a>(&'a self, row: &'a MatchedRow) -> Option<&'a str> {
        let listed = row.student.map(|place| self.people[place as usize].link.as_str());
        let own = Some(row.person.link.as_str()).filter(|_| !matches!(self.key, Key::Links(_)));
        own.into_iter().chain(listed).find(|link| !link.is_empty())
    }

    fn verdict(
        &self,
        row: &MatchedRow,
        known: &Known,
        shared_checker: Option<&Checker>,
    ) -> Verdict {
        if row.student.is_none() {
            return Err(row.how.clone());
        }
        if row.person.answers.iter().all(|it| it.1.is_empty()) {
            return Ok(None);
        }
        let variants = |assignment| known.0[&shared(assignment)].as_ref().map_err(Clone::clone);
        let linked = self.link_of(row).map(Linked::read);
        match (self.key, shared_checker, linked) {
            (Key::Scene(scene), Some(checker), _) => on_scene(scene, checker, row),
            (Key::Assignment(assignment), _, linked) => {
                let variants = variants(assignment)?;
                let seed = match linked {
                    Some(Ok(Linked::Assignment(own)))
                        if own.fingerprint() == variants.assignment.fingerprint() =>
                    {
                        Some(own.student)
                    }
                    _ => None,
                };
                on_assignment(variants, seed.as_deref().filter(|it| !it.is_empty()), row)
            }
            (_, _, linked) => match linked.ok_or("this student has no link")?? {
                Linked::Scene(scene) => on_scene(&scene, &Checker::new(&scene)?, row),
                Linked::Assignment(own) => {
                    let variants = known.0[&shared(&own)].as_ref().map_err(Clone::clone)?;
                    on_assignment(
                        variants,
                        Some(own.student.as_str()).filter(|it| !it.is_empty()),
                        row,
                    )
                }
            },
        }
    }
}

/// One for each row.
pub(super) fn all(review: &Review, progress: Progress) -> Result<Vec<Verdict>, String> {
    let mut known = Known(HashMap::new());
    let mut learn = |assignment: &Assignment| {
        known.0.entry(shared(assignment)).or_insert_with(|| Variants::new(assignment, false));
    };
    match review.key {
        Key::Scene(scene) => {
            let checker = Checker::new(scene)?;
            return Ok(review
                .rows
                .iter()
                .map(|row| review.verdict(row, &known, Some(&checker)))
                .collect());
        }
        Key::Assignment(assignment) => learn(assignment),
        _ => {
            for link in review.rows.iter().filter_map(|row| review.link_of(row)) {
                if let Ok(Linked::Assignment(assignment)) = Linked::read(link) {
                    learn(&assignment);
                }
            }
        }
    }
    each(&review.rows, progress, |row| Ok(review.verdict(row, &known, None)))
}
