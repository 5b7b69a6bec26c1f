//! A course site's own export, with one column of grades filled in and nothing else changed.

mod columns;
mod file;

use serde::{Deserialize, Serialize};
use wayfront_formats::Row;
use wayfront_scene::{counted, quoted};

use crate::assignment::rounded;
use crate::roster::{Class, MAX_LIST, Person, Roster};
use crate::{Grade, Role};
use columns::GradeColumn;
use file::File;

const EXCUSED: [&str; 4] = ["EX", "Excused", "Exempt", "N/A"];

/// How a gradebook is filled in.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Filling {
    /// Its heading, with or without what the site adds to that.
    pub column: String,
    /// The most that it takes, in place of what the file says.
    pub out_of: Option<f64>,
    /// Whether a student with no answer gets 0. Otherwise their cell stays as it is.
    pub has_zeros: bool,
}

/// A gradebook that is ready to upload.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
#[non_exhaustive]
pub struct Filled {
    /// In the encoding that it came in.
    #[serde(skip)]
    pub bytes: Vec<u8>,
    /// What was written where, in a sentence.
    pub summary: String,
    /// Each grade that was not written, and anything else to know.
    pub notes: Vec<String>,
}

/// An export of Canvas, Moodle, Blackboard or Brightspace.
pub struct Gradebook {
    file: File,
    roster: Roster,
}

impl Gradebook {
    /// From the bytes of its file.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        if bytes.len() > MAX_LIST {
            return Err(format!("a gradebook has at most {} MB", MAX_LIST / 1_000_000));
        }
        let file = File::read(bytes)?;
        // A name in a local code page is of no use for matching, but its row is.
        let roster =
            Roster::read(&file.text().replace(char::REPLACEMENT_CHARACTER, "?"), &[], None)?;
        match (&roster.sheet.header, &roster.fault) {
            (None, _) => Err(
                "a gradebook needs its header, with a column of student numbers, logins or emails"
                    .to_owned(),
            ),
            (_, Some(fault)) => {
                Err(fault.replace("; say which has the students (--id-column)", ""))
            }
            _ => Ok(Self { file, roster }),
        }
    }

    /// It can serve as the class list.
    pub fn text(&self) -> String {
        self.file.text().replace(char::REPLACEMENT_CHARACTER, "?")
    }

    fn column(&self, place: usize) -> GradeColumn<'_> {
        GradeColumn::new(&self.roster.sheet, place)
    }

    /// The headings of the columns that its site calls grades; if there are none, of all that could take points.
    pub fn columns(&self) -> Vec<String> {
        let free = || (0..self.roster.sheet.width).filter(|&place| self.obstacle(place).is_none());
        let has_offers = free().any(|place| self.column(place).is_offered());
        let offered = free().filter(|&place| !has_offers || self.column(place).is_offered());
        offered.map(|place| self.roster.sheet.name(place)).collect()
    }

    fn obstacle(&self, place: usize) -> Option<&'static str> {
        let is_who = self.roster.columns[place].role != Role::Unused;
        is_who.then_some("it says who the students are").or(self.column(place).obstacle())
    }

    /// For each grade, the rows that are about its student.
    fn rows_of(&self, grades: &[Grade], notes: &mut Vec<String>) -> Vec<Vec<(&Row, &Person)>> {
        let both = self.roster.sheet.rows.iter().zip(&self.roster.rows);
        let rows: Vec<(&Row, &Person)> =
            both.filter_map(|(row, it)| row.as_ref().ok().zip(it.as_ref().ok())).collect();
        let class = Class::new(
            grades.iter().map(|it| &it.student).collect(),
            rows.iter().map(|it| &it.1.student),
        );
        let mut found = vec![Vec::new(); grades.len()];
        for (row, person) in rows {
            match class.find(&person.student) {
                Ok(Some((place, _))) => found[place].push((row, person)),
                Ok(None) => {}
                Err(cause) => notes.push(format!(
                    "Line {} of the gradebook was left as it is: {cause}.",
                    row.line
                )),
            }
        }
        found
    }

    /// Writes each grade, scaled to the column's maximum.
    pub fn fill(&self, grades: &[Grade], filling: &Filling) -> Result<Filled, String> {
        let sheet = &self.roster.sheet;
        let column = self.column(sheet.find(&filling.column, false)?);
        let name = quoted(&sheet.name(column.place));
        if let Some(cause) = self.obstacle(column.place) {
            return Err(format!("the column {name} cannot be filled in, because {cause}"));
        }
        if filling.out_of.is_some_and(|it| !(it > 0.0 && it <= 1e6)) {
            return Err(
                "the column’s maximum must be more than 0, and at most a million".to_owned()
            );
        }
        let (mut notes, mut cells, mut replaced, mut maximum) = (Vec::new(), Vec::new(), 0, None);
        let decimal = if column.has_decimal_commas() { "," } else { "." };
        for (grade, rows) in grades.iter().zip(self.rows_of(grades, &mut notes)) {
            let Some(points) = grade.points.or(filling.has_zeros.then_some(0.0)) else { continue };
            let cause = match rows[..] {
                _ if grade.open_line.is_some() => format!(
                    "line {} of the answers may be a better attempt of theirs, so first correct that line or say whose it is",
                    grade.open_line.unwrap_or_default()
                ),
                [] => "no row of the gradebook is theirs".to_owned(),
                [(one, _), (other, _), ..] => {
                    format!("both line {} and line {} could be theirs", one.line, other.line)
                }
                [(row, _)] if column.is_locked(row) => {
                    "Moodle says that their grade cannot be changed".to_owned()
                }
                [(row, _)]
                    if EXCUSED.iter().any(|it| it.eq_ignore_ascii_case(row.cell(column.place))) =>
                {
                    format!("their cell says {}", quoted(row.cell(column.place)))
                }
                [(row, _)] => {
                    let old = row.cell(column.place);
                    let has_grade = old.contains(|each: char| each.is_ascii_digit());
                    if !["", "-"].contains(&old) && grade.points.is_none() {
                        continue;
                    }
                    maximum = filling.out_of.or(column.maximum(row).filter(|&it| it > 0.0));
                    let scaled =
                        rounded(maximum.map_or(points, |most| points * most / grade.out_of));
                    replaced += u64::from(has_grade && old.replace(',', ".").parse() != Ok(scaled));
                    cells.push((row.line, scaled.to_string().replace('.', decimal)));
                    continue;
                }
            };
            notes.push(format!("The grade of {} was not written: {cause}.", grade.student.label()));
        }
        if cells.is_empty() {
            let cause = notes.first().map_or("No student has a grade.", String::as_str);
            return Err(format!("there is no grade to write. {cause}"));
        }
        notes.extend((replaced > 0).then(|| {
            format!("This replaces {} that the column had.", counted(replaced, "other grade"))
        }));
        if filling.has_zeros && grades.iter().any(|it| it.may_have_answer) {
            notes.push("Some answers were matched with nobody. Look at those first, since they may be from students who now have 0.".to_owned());
        }
        let out_of = maximum.unwrap_or_else(|| {
            notes.push(format!("The file does not say what {name} is out of, so the points are not scaled. You can give its maximum (--out-of)."));
            grades[0].out_of
        });
        cells.sort();
        Ok(Filled {
            bytes: self.file.with_cells(sheet.separator, column.place, &cells),
            summary: format!(
                "The column {name} has {}, out of {out_of}.",
                counted(cells.len() as u64, "new grade")
            ),
            notes,
        })
    }
}
