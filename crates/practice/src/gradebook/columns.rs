//! The columns of a gradebook that take points, and the most that each takes.

use wayfront_formats::Row;

use crate::roster::{Sheet, grade_title};

/// A number as sites write it: 10, 10.00, 10,00 or 1,499.
fn number(text: &str) -> Option<f64> {
    let is_grouped = text.contains('.') || text.rsplit_once(',').is_some_and(|it| it.1.len() == 3);
    text.replace(',', if is_grouped { "" } else { "." })
        .parse()
        .ok()
        .filter(|it: &f64| it.is_finite())
}

fn word_after<'a>(heading: &'a str, mark: &str) -> Option<&'a str> {
    heading[heading.to_ascii_lowercase().rfind(mark)? + mark.len()..]
        .trim_start()
        .split([' ', ']', '>'])
        .next()
}

/// The column of Moodle's worksheet that has this heading.
fn beside(sheet: &Sheet, heading: &str) -> Option<usize> {
    (0..sheet.width).find(|&place| sheet.heading(place).eq_ignore_ascii_case(heading))
}

pub(super) struct GradeColumn<'a> {
    pub sheet: &'a Sheet,
    pub place: usize,
    /// Whether it is the grade of Moodle's worksheet.
    is_worksheet: bool,
}

impl<'s> GradeColumn<'s> {
    pub fn new(sheet: &'s Sheet, place: usize) -> Self {
        let column = Self { sheet, place, is_worksheet: false };
        Self { is_worksheet: column.is_of_worksheet(), ..column }
    }

    fn heading(&self) -> &str {
        self.sheet.heading(self.place)
    }

    fn is_of_worksheet(&self) -> bool {
        let is_in_english = self.heading().eq_ignore_ascii_case("grade")
            && beside(self.sheet, "identifier").is_some();
        // In any language, each row begins like "Participant 12", and the maximum follows the grade.
        let is_participant = |cell: &str| {
            cell.starts_with(char::is_alphabetic) && cell.ends_with(|it: char| it.is_ascii_digit())
        };
        let first = self
            .sheet
            .cells(self.place + 1)
            .next()
            .filter(|it| it.contains(['.', ',']) && number(it).is_some());
        is_in_english
            || first.is_some_and(|first| self.sheet.cells(self.place + 1).all(|it| it == first))
                && grade_title(self.sheet.heading(self.place + 1)).is_none()
                && self.sheet.cells(0).all(|it| {
                    is_participant(it) && it.contains(|each: char| !each.is_ascii_alphanumeric())
                })
    }

    /// Whether its site calls it a grade.
    pub fn is_offered(&self) -> bool {
        (grade_title(self.heading()).is_some() || self.is_worksheet) && self.obstacle().is_none()
    }

    /// Why its site would not take points in it.
    pub fn obstacle(&self) -> Option<&'static str> {
        let (heading, possible) =
            (self.heading(), self.sheet.subheaders.last().map(|it| it.cell(self.place)));
        let kind = heading.rsplit_once("[Total Pts:").map(|it| it.1);
        match kind {
            _ if possible.is_some_and(|it| it.starts_with('(')) => {
                Some("its site works it out from other columns")
            }
            Some(kind) if kind.contains("up to") => {
                Some("its site works it out from other columns")
            }
            Some(kind)
                if ["Percentage", "Letter", "Complete", "Text"]
                    .iter()
                    .any(|it| kind.contains(it)) =>
            {
                Some(
                    "it does not show points; set it to show a score, and download the gradebook again",
                )
            }
            _ if self.is_worksheet && beside(self.sheet, "scale").is_some() => Some(
                "it is graded on a scale; set the assignment to points, and download the worksheet again",
            ),
            _ if [" Grade Symbol", " Text Grade"].iter().any(|it| heading.contains(it)) => {
                Some("it does not take points")
            }
            _ => None,
        }
    }

    fn maximum_text<'a>(&'a self, row: &'a Row) -> Option<&'a str> {
        let worksheet = self
            .is_worksheet
            .then(|| beside(self.sheet, "maximum grade").unwrap_or(self.place + 1));
        word_after(self.heading(), "[total pts:")
            .or_else(|| word_after(self.heading(), "maxpoints:"))
            .or_else(|| worksheet.map(|place| row.cell(place)))
            .or_else(|| self.sheet.subheaders.last().map(|it| it.cell(self.place)))
    }

    pub fn maximum(&self, row: &Row) -> Option<f64> {
        number(self.maximum_text(row)?)
    }

    pub fn is_locked(&self, row: &Row) -> bool {
        let changeable = beside(self.sheet, "grade can be changed").map(|place| row.cell(place));
        changeable.is_some_and(|it| it.eq_ignore_ascii_case("no"))
    }

    /// Moodle reads a point in every language, but 7,5 as 7 in some. The others are given what they wrote.
    pub fn has_decimal_commas(&self) -> bool {
        let is_decimal = |text: &str| {
            number(text).is_some() && text.rsplit_once(',').is_some_and(|it| it.1.len() < 3)
        };
        let maximum =
            self.sheet.rows.iter().flatten().next().and_then(|row| self.maximum_text(row));
        !self.is_worksheet && self.sheet.cells(self.place).chain(maximum).any(is_decimal)
    }
}
