//! Which student of a class a row of another list is about. Any identifier may tell, and none may disagree.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use wayfront_scene::quoted;

use super::person::{Identifier, Student};
use super::roles::Role;
use crate::exercise::plain_seed;

/// It stands for the column of a name, which may be several.
const NAME_COLUMN: u32 = u32::MAX;

/// It stands for the column of the number inside a hand-in text.
pub(crate) const HAND_IN_COLUMN: u32 = u32::MAX - 1;

/// Numbers, logins and addresses share one, because people type any of them where one is asked for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Personal,
    Site,
    Name,
    /// What an address has before its @.
    Mailbox,
}

/// "Müller, Søren" and "Soren Muller" have the same.
fn name_words(name: &str) -> Vec<String> {
    let bare: String = name.to_lowercase().nfd().filter(|&it| !is_combining_mark(it)).collect();
    let name = [("ø", "o"), ("ł", "l"), ("đ", "d"), ("ı", "i"), ("ß", "ss")]
        .iter()
        .fold(bare, |name, it| name.replace(it.0, it.1));
    let words = name.split(|each: char| !each.is_alphanumeric()).filter(|it| !it.is_empty());
    let mut words: Vec<String> = words.map(str::to_owned).collect();
    words.sort();
    words.dedup();
    words
}

fn key(kind: Kind, text: &str) -> (Kind, String) {
    (kind, if kind == Kind::Name { name_words(text).join(" ") } else { plain_seed(text) })
}

fn mailbox(text: &str) -> &str {
    text.split('@').next().unwrap_or_default()
}

/// Its identifiers, and then its name.
fn clues(student: &Student) -> impl Iterator<Item = Identifier> {
    let name = Identifier { role: Role::Name, text: student.name.clone(), column: NAME_COLUMN };
    // A spreadsheet that saves in a local code page spoils the accents.
    let is_usable =
        !name.text.is_empty() && !name.text.contains(['?', char::REPLACEMENT_CHARACTER]);
    student.identifiers.iter().cloned().chain(is_usable.then_some(name))
}

fn kinds(role: Role) -> &'static [Kind] {
    match role {
        Role::SiteId => &[Kind::Site],
        Role::Name => &[Kind::Name, Kind::Personal],
        _ => &[Kind::Personal, Kind::Name],
    }
}

fn described(clue: &Identifier) -> String {
    let place = if clue.column == HAND_IN_COLUMN { " in the hand-in text" } else { "" };
    format!("the {} {}{place}", clue.role.name(), quoted(&clue.text))
}

pub(crate) struct Class<'a> {
    students: Vec<&'a Student>,
    index: HashMap<(Kind, String), Vec<usize>>,
    /// The columns of the other list that name someone here. The rest count things of their own.
    telling: HashSet<u32>,
}

/// A student's place in the class, and what told it.
pub(crate) type Match = (usize, Vec<Role>);

impl<'a> Class<'a> {
    /// `rows` are all those that will be looked up.
    pub fn new<'b>(students: Vec<&'a Student>, rows: impl Iterator<Item = &'b Student>) -> Self {
        let mut index: HashMap<_, Vec<usize>> = HashMap::new();
        for (place, student) in students.iter().enumerate() {
            for Identifier { role, text, .. } in clues(student) {
                let short = (role == Role::Email).then(|| key(Kind::Mailbox, mailbox(&text)));
                for key in [key(kinds(role)[0], &text)].into_iter().chain(short) {
                    let places = index.entry(key).or_default();
                    places.extend((places.last() != Some(&place)).then_some(place));
                }
            }
        }
        let mut class = Self { students, index, telling: HashSet::new() };
        let telling = rows.flat_map(clues).filter(|clue| !class.hits(clue).is_empty());
        class.telling = telling.map(|clue| clue.column).collect();
        class
    }

    fn under(&self, kind: Kind, text: &str) -> Option<&[usize]> {
        self.index.get(&key(kind, text)).map(Vec::as_slice)
    }

    fn hits(&self, clue: &Identifier) -> &[usize] {
        let exact = kinds(clue.role).iter().find_map(|&kind| self.under(kind, &clue.text));
        exact.unwrap_or_else(|| self.loose_hits(clue))
    }

    /// One list may call an identifier what the other does not, or have a login where the other has an address.
    fn loose_hits(&self, Identifier { role, text, .. }: &Identifier) -> &[usize] {
        let lacks = |role| {
            move |places: &&[usize]| {
                places.iter().all(|&it| self.students[it].identifier(role).is_none())
            }
        };
        match role {
            Role::Name => None,
            Role::SiteId => self.under(Kind::Personal, text).filter(lacks(Role::SiteId)),
            Role::Email => self.under(Kind::Personal, mailbox(text)).filter(lacks(Role::Email)),
            _ => self
                .under(Kind::Mailbox, text)
                .or(self.under(Kind::Site, text).filter(lacks(Role::Number))),
        }
        .unwrap_or_default()
    }

    /// Whether a clue that names nobody shows that the row is not about `student`. `sole` is what named them, if only one thing did.
    fn contradicts(&self, clue: &Identifier, student: &Student, sole: Option<&Identifier>) -> bool {
        let is_telling = self.telling.contains(&clue.column);
        let has_digits = |text: &str| text.contains(|each: char| each.is_ascii_digit());
        match (clue.role, student.identifier(clue.role)) {
            (Role::Name, _) => {
                let [known, given] = [&student.name, &clue.text].map(|it| name_words(it));
                let is_alike = |one: &String| {
                    given.iter().any(|other| one.contains(other) || other.contains(one))
                };
                let is_readable = clues(student).any(|it| it.role == Role::Name);
                is_telling && sole.is_some() && is_readable && !known.iter().any(is_alike)
            }
            (Role::Number, Some(own)) => {
                has_digits(&own.text)
                    && has_digits(&clue.text)
                    && (is_telling || own.text.len() == clue.text.len())
            }
            // Students have a second address. But they also share names, and mistype the number for their map.
            (_, own) => {
                own.is_some()
                    && is_telling
                    && sole.is_some_and(|it| it.role == Role::Name || it.column == HAND_IN_COLUMN)
            }
        }
    }

    /// `Ok(None)` if nothing in the row names anyone here.
    pub fn find(&self, row: &Student) -> Result<Option<Match>, String> {
        let found = clues(row).map(|it| (it.clone(), self.hits(&it)));
        let (known, unknown): (Vec<_>, Vec<_>) = found.partition(|it| !it.1.is_empty());
        let Some((best, places)) = known.iter().min_by_key(|it| it.1.len()) else {
            return Ok(None);
        };
        let label = |place: usize| self.students[place].label();
        let &[place] = *places else {
            return Err(format!(
                "{} fits both {} and {}",
                described(best),
                label(places[0]),
                label(places[1])
            ));
        };
        let first = format!("{} is that of {}", described(best), label(place));
        if let Some((other, places)) = known.iter().find(|it| !it.1.contains(&place)) {
            return Err(format!(
                "{first}, but {} is that of {}",
                described(other),
                label(places[0])
            ));
        }
        let sole = Some(best).filter(|_| known.len() == 1);
        match unknown.iter().find(|it| self.contradicts(&it.0, self.students[place], sole)) {
            Some((other, _)) => Err(format!("{first}, but {} is not", described(other))),
            None => Ok(Some((place, known.iter().map(|it| it.0.role).collect()))),
        }
    }

    /// All whom anything in the row names.
    pub fn candidates(&self, row: &Student) -> Vec<usize> {
        clues(row).flat_map(|clue| self.hits(&clue).to_vec()).collect()
    }

    /// The student whom the lecturer means by any one identifier, or by name.
    pub fn named(&self, typed: &str) -> Result<usize, String> {
        let identifiers = vec![Identifier::new(Role::Number, typed, 0)];
        let found = self.find(&Student { identifiers, ..Student::default() })?;
        found
            .map(|it| it.0)
            .ok_or_else(|| format!("nobody in the class is known as {}", quoted(typed)))
    }
}
