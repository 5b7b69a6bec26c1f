//! Rows that only their hand-in text ties to a student. The account that sent them can still show a mistyped number.

use std::collections::HashMap;

use wayfront_scene::{counted, quoted};

use super::review::{MatchedRow, Review};
use crate::Role;
use crate::exercise::plain_seed;
use crate::roster::HAND_IN_COLUMN;

/// The address or the login that the form has recorded.
fn account(row: &MatchedRow) -> Option<String> {
    let mut own = row.person.student.identifiers.iter();
    own.find(|it| it.column != HAND_IN_COLUMN && it.role != Role::Number)
        .map(|it| plain_seed(&it.text))
}

impl Review<'_> {
    /// Takes back the match of each such row whose account has sent the work of two students, or whose student has other work from another account.
    pub(super) fn check_accounts(&mut self) {
        let matched =
            || self.rows.iter().filter_map(|row| Some((row, row.student?, account(row)?)));
        let (mut by_account, mut by_student) =
            (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
        for (row, place, account) in matched() {
            by_account.entry(account.clone()).or_default().push(place);
            by_student.entry(place).or_default().push((account, &row.hand_in));
        }
        let doubt = |row: &MatchedRow| {
            let (place, own) = row.student.zip(account(row)).filter(|_| row.is_unconfirmed)?;
            let label = self.people[place as usize].student.label();
            if by_account[&own].iter().any(|&other| other != place) {
                return Some(format!(
                    "{} has sent answers for {label}, and for another student too",
                    quoted(&own)
                ));
            }
            let has_rival = by_student[&place]
                .iter()
                .any(|(other, text)| *other != own && **text != row.hand_in);
            has_rival.then(|| format!("another account has sent other answers for {label}"))
        };
        let doubts: Vec<Option<String>> = self.rows.iter().map(doubt).collect();
        for (row, cause) in
            self.rows.iter_mut().zip(doubts).filter_map(|(row, it)| Some((row, it?)))
        {
            row.candidates = Vec::from_iter(row.student.take().map(|place| place as usize));
            row.how = cause;
        }
        match self.rows.iter().filter(|it| it.is_unconfirmed && it.student.is_some()).count() {
            0 => {}
            count => self.notes.push(format!(
                "Only the number in the hand-in text names the student of {}, so a mistyped number would not be noticed. Give a class list that has the students’ addresses or names.",
                counted(count as u64, "row")
            )),
        }
    }
}
