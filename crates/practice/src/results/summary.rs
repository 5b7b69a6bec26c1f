//! From the points of each row to the table of results, the grades and the common mistakes.

use std::collections::HashMap;

use wayfront_export::csv;
use wayfront_formats::guarded;
use wayfront_link::{Packed, View};
use wayfront_scene::{MAX_TEXT, Scene, quoted};

use super::marked::{Marked, PartScores, Verdict};
use super::review::{MatchedRow, Review};
use super::{Attempt, CommonMistake, Grade, Results};
use crate::assignment::{Fault, Score, rounded};
use crate::exercise::plain_seed;
use crate::roster::Student;
use crate::{Ask, Mistake};

const HEADER: [&str; 11] = [
    "id",
    "name",
    "answer",
    "result",
    "first wrong step",
    "steps right",
    "steps",
    "kind",
    "mistake",
    "points",
    "out of",
];

/// The results while they are added up.
struct Summary<'a> {
    review: &'a Review<'a>,
    results: Results,
    rows: Vec<Vec<String>>,
    /// After [`HEADER`]: the points of each question of an assignment.
    more_columns: Vec<String>,
    out_of: Option<f64>,
}

fn scores(marked: &Marked) -> impl Iterator<Item = (&PartScores, &Score)> + Clone {
    marked.parts.iter().flat_map(|part| part.scores.iter().map(move |score| (part, score)))
}

impl Summary<'_> {
    fn add_row(&mut self, student: &Student, answer: &str, result: &str, rest: &[(usize, String)]) {
        let mut cells = [&student.id, &student.name, answer, result].map(str::to_owned).to_vec();
        cells.resize(HEADER.len() + self.more_columns.len(), String::new());
        rest.iter().for_each(|(place, text)| cells[*place].clone_from(text));
        self.rows.push(cells);
    }

    fn add_unmarked(&mut self, row: &MatchedRow, cause: &str) {
        let note = format!("Line {} was not marked: {}.", row.line, cause.trim_end_matches('.'));
        let answer = row.person.answers.iter().map(|it| it.1.as_str()).find(|it| !it.is_empty());
        self.add_row(
            &row.person.student,
            answer.unwrap_or_default(),
            "not marked",
            &[(8, note.clone())],
        );
        self.results.unmarked += 1;
        self.results.notes.push(note);
    }

    fn add_missing(&mut self, student: Student) {
        let points = self.out_of.map(|out_of| vec![(9, "0".to_owned()), (10, out_of.to_string())]);
        self.add_row(&student, "", "no answer", &points.unwrap_or_default());
        self.results.missing += 1;
        self.results.grades.push(Grade {
            student,
            points: None,
            open_line: None,
            may_have_answer: false,
            out_of: self.out_of.unwrap_or(1.0),
        });
    }

    fn count_mistake(&mut self, part: &PartScores, fault: &Fault) {
        let kind = part.scene.worded(fault.kind.names()[1]);
        let name = if part.subject.is_empty() { kind } else { format!("{}: {kind}", part.subject) };
        if let Some(known) = self.results.common.iter_mut().find(|it| it.name == name) {
            return known.count += 1;
        }
        // What could not be read is quoted in its cause, and may say who wrote it.
        let note = if fault.kind == Mistake::Unknown { "" } else { &fault.cause };
        let [title, note] = [&name, note].map(|text| text.chars().take(MAX_TEXT).collect());
        let tab = (fault.kind == Mistake::Heuristic).then_some("check");
        let tab = tab.or((fault.kind == Mistake::Table).then_some("distances")).map(str::to_owned);
        let step = if fault.kind == Mistake::Heuristic { 0 } else { fault.shown };
        let packed = Packed::scene(&Scene { title, note, ..part.scene.clone() });
        let link = format!(
            "{}#{}",
            self.review.choices.site,
            packed.fragment(&View { tab, ..View::at(step) })
        );
        self.results.common.push(CommonMistake { name, count: 1, link });
    }

    fn add_marked(&mut self, student: Student, line: u32, marked: &Marked, open_line: Option<u32>) {
        let mut cells = vec![(9, marked.points.to_string()), (10, marked.out_of.to_string())];
        let is_alone = scores(marked).count() == 1 || self.more_columns.is_empty();
        let told = scores(marked).filter(|it| !it.1.is_right()).map(|(part, score)| {
            let cause = score.fault.as_ref().map_or("No answer was given.", |it| &it.cause);
            if is_alone && score.ask == Ask::Order {
                cause.to_owned()
            } else {
                format!("{}: {cause}", part.label(score.ask))
            }
        });
        cells.push((8, told.collect::<Vec<_>>().join("\n")));
        let first = scores(marked).find_map(|it| it.1.fault.as_ref());
        cells.extend(first.map(|it| (7, it.kind.names()[0].to_owned())));
        let orders = scores(marked)
            .filter_map(|(_, it)| Some((it.fault.as_ref().and_then(|it| it.step), it.steps?)));
        if let Some((step, steps)) = orders.min_by_key(|it| it.0.is_none()) {
            cells.extend(step.map(|step| (4, step.to_string())));
            cells
                .extend([(5, step.map_or(steps, |it| it - 1).to_string()), (6, steps.to_string())]);
        }
        for (part, score) in scores(marked) {
            let place = self.more_columns.iter().position(|it| *it == points_heading(part, score));
            cells.extend(place.map(|place| (HEADER.len() + place, score.points.to_string())));
            if let Some(Fault { kind: Mistake::Unknown, cause, .. }) = &score.fault {
                self.results
                    .notes
                    .push(format!("Line {line} counts as wrong, but may be worth a look. {cause}"));
            }
        }
        for part in &marked.parts {
            // The later faults of a part mostly follow from its first.
            part.scores
                .iter()
                .find_map(|it| it.fault.as_ref())
                .iter()
                .for_each(|it| self.count_mistake(part, it));
        }
        let is_right = scores(marked).all(|it| it.1.is_right());
        *if is_right { &mut self.results.right } else { &mut self.results.wrong } += 1;
        self.add_row(&student, &marked.answer, if is_right { "right" } else { "wrong" }, &cells);
        self.results.grades.push(Grade {
            student,
            points: Some(marked.points),
            open_line: open_line.filter(|_| !is_right),
            may_have_answer: false,
            out_of: marked.out_of,
        });
    }

    /// Of one student's attempts, the one that counts.
    fn counted<'a>(
        &mut self,
        student: &Student,
        attempts: &[(&'a MatchedRow, &'a Marked)],
    ) -> Option<(&'a MatchedRow, &'a Marked)> {
        let time = |it: &&(&MatchedRow, &Marked)| (it.0.person.attempt, it.0.line);
        let (which, counted) = match self.review.choices.attempt {
            Attempt::Best => (
                "best",
                attempts
                    .iter()
                    .max_by(|a, b| a.1.points.total_cmp(&b.1.points).then(time(a).cmp(&time(b))))?,
            ),
            Attempt::Last => ("last", attempts.iter().max_by_key(time)?),
            Attempt::First => ("first", attempts.iter().min_by_key(time)?),
        };
        if attempts.len() > 1 {
            let lines: Vec<String> =
                attempts.iter().take(10).map(|it| it.0.line.to_string()).collect();
            self.results.notes.push(format!(
                "Lines {} are attempts of {}. Only the {which} counts, which is on line {}.",
                lines.join(", "),
                student.label(),
                counted.0.line
            ));
        }
        Some(*counted)
    }

    /// Two students with one number have the same map, and so the same answers.
    fn note_shared_maps(&mut self) {
        let mut firsts: HashMap<String, &MatchedRow> = HashMap::new();
        for row in self.review.rows.iter().filter(|it| it.student.is_some()) {
            let Some(Ok(hand_in)) = &row.hand_in else { continue };
            let first = *firsts.entry(plain_seed(&hand_in.student)).or_insert(row);
            if first.student != row.student {
                self.results.notes.push(format!(
                    "Lines {} and {} are from different students, but both answer the map of {}.",
                    first.line,
                    row.line,
                    quoted(&hand_in.student)
                ));
            }
        }
    }
}

fn points_heading(part: &PartScores, score: &Score) -> String {
    format!("{} points", part.label(score.ask))
}

pub(super) fn of(review: &Review, verdicts: Vec<Verdict>) -> Results {
    let rows = || review.rows.iter().zip(&verdicts);
    let mut attempts: Vec<Vec<(&MatchedRow, &Marked)>> = vec![Vec::new(); review.people.len()];
    let mut open_lines = vec![None; review.people.len()];
    let mut is_held_up = vec![false; review.people.len()];
    for (row, verdict) in rows() {
        match (row.student, verdict) {
            (Some(place), Ok(Some(marked))) => attempts[place as usize].push((row, marked)),
            (Some(place), Err(_)) => is_held_up[place as usize] = true,
            _ => {}
        }
    }
    // Some sites write a row for each question of a test.
    let is_of_other_question = |row: &MatchedRow| {
        let handed_in =
            |place: u32| attempts[place as usize].iter().any(|it| it.0.hand_in.is_some());
        row.hand_in.is_none() && row.student.is_some_and(handed_in)
    };
    for (row, verdict) in rows() {
        if let (Some(place), Err(_), false) = (row.student, verdict, is_of_other_question(row)) {
            open_lines[place as usize] = Some(row.line);
        }
    }
    for row in review.rows.iter().filter(|it| it.student.is_none()) {
        for &place in &row.candidates {
            is_held_up[place] = true;
            // A copy of what the student handed in could not change their grade.
            let is_same = |it: &(&MatchedRow, _)| it.0.person.answers == row.person.answers;
            if attempts[place].is_empty() || !attempts[place].iter().all(is_same) {
                open_lines[place] = Some(row.line);
            }
        }
    }
    let all = || attempts.iter().flatten().map(|it| it.1);
    let detailed =
        attempts.iter().flatten().find(|it| it.0.hand_in.is_some() || it.1.parts.len() > 1);
    let mut summary = Summary {
        review,
        results: Results { notes: review.notes.clone(), ..Results::default() },
        rows: Vec::new(),
        more_columns: detailed
            .iter()
            .flat_map(|it| scores(it.1))
            .map(|it| points_heading(it.0, it.1))
            .collect(),
        out_of: all().next().map(|it| it.out_of),
    };
    let mut is_done = vec![false; review.people.len()];
    let mut add_student = |summary: &mut Summary, place: usize, row: Option<&MatchedRow>| {
        if std::mem::replace(&mut is_done[place], true) {
            return;
        }
        let (mut student, counted) = (
            review.people[place].student.clone(),
            summary.counted(&review.people[place].student, &attempts[place]),
        );
        counted
            .map(|it| it.0)
            .or(row)
            .iter()
            .for_each(|row| student.learn_from(&row.person.student));
        match counted {
            Some((row, marked)) => summary.add_marked(student, row.line, marked, open_lines[place]),
            // Their answer is there, though it could not be marked.
            None if is_held_up[place] => {}
            None => summary.add_missing(student),
        }
    };
    for (row, verdict) in rows() {
        match (verdict, row.student) {
            (Err(_), _) if is_of_other_question(row) => {}
            (Err(cause), _) => summary.add_unmarked(row, cause),
            (Ok(_), place) => {
                place.iter().for_each(|&it| add_student(&mut summary, it as usize, Some(row)))
            }
        }
    }
    (0..review.people.len()).for_each(|place| add_student(&mut summary, place, None));
    summary.note_shared_maps();
    let has_gap = |it: &&(&MatchedRow, &Marked)| {
        it.0.hand_in.is_none() && scores(it.1).any(|it| it.1.is_blank())
    };
    let lines: Vec<String> =
        attempts.iter().flatten().filter(has_gap).map(|it| it.0.line.to_string()).collect();
    if !lines.is_empty() {
        let note = "In some typed answers, nothing was found for one of the questions. These lines may be worth a look";
        summary.results.notes.push(format!("{note}: {}.", lines.join(", ")));
    }

    let Summary { mut results, rows, more_columns, out_of, .. } = summary;
    let has_strays = review.rows.iter().any(|it| it.student.is_none() && it.candidates.is_empty());
    results.grades.iter_mut().for_each(|it| it.may_have_answer = has_strays && it.points.is_none());
    results.common.sort_by_key(|it| u32::MAX - it.count);
    results.mistakes = results.common.iter().map(|it| (it.name.clone(), it.count)).collect();
    let sum: f64 = results.grades.iter().filter_map(|it| it.points).sum();
    let mean = |out_of| {
        format!("{} of {out_of} points", rounded(sum / f64::from(results.right + results.wrong)))
    };
    let header = HEADER.map(str::to_owned).into_iter().chain(more_columns).collect();
    let table = [header]
        .into_iter()
        .chain(rows)
        .map(|row: Vec<String>| row.iter().map(|cell| guarded(cell)).collect());
    Results { table: csv(table, &[]), mean: out_of.map(mean).unwrap_or_default(), ..results }
}
