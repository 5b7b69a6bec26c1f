//! What the header of a column says that it holds.

use serde::{Deserialize, Serialize};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ColumnRole", export_to = "practice.ts"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Role {
    Number,
    /// The course site's own number for a student.
    SiteId,
    Login,
    Email,
    Name,
    Answer,
    /// These two belong to the answer on their left.
    Path,
    Cost,
    Link,
    Attempt,
    Unused,
}

impl Role {
    /// What it is called in a sentence, and in the header of `links.csv`.
    pub fn name(self) -> &'static str {
        [
            "student number",
            "site id",
            "login",
            "email",
            "name",
            "answer",
            "path",
            "cost",
            "link",
            "attempt",
            "nothing",
        ][self as usize]
    }

    /// Whether no two students share it.
    pub(crate) fn is_identifier(self) -> bool {
        matches!(self, Self::Number | Self::SiteId | Self::Login | Self::Email)
    }
}

/// A header is of the first role that has one of its words.
const WORDS: [(Role, &str); 10] = [
    (Role::Link, "link url"),
    (Role::Answer, "order expansion"),
    (Role::Cost, "cost"),
    (Role::Path, "path route"),
    (Role::Answer, "answer answers response solution submission"),
    (Role::Email, "email mail"),
    (Role::Login, "username login netid"),
    (
        Role::Number,
        "id number no nr num seed matriculation matrikelnummer studentid studentnumber idnumber sid sisid \
         orgdefinedid numéro número matricule",
    ),
    (
        Role::Name,
        "name names surname firstname lastname fullname forename vorname nachname nom prénom nombre",
    ),
    (Role::Name, "student"),
];

/// A "course name", a "right answer" or a "response time" is not the student's.
const OTHER_THINGS: &str = "phone telephone course group section team right correct time timestamp comment \
    comments feedback question item itemid modified integration status score grade points match";

/// A header of an identifier has no other words, whereas "Name that algorithm" does.
const PLAIN_WORDS: &str = "what is your please enter type give the and or of e s first last full given family middle \
    preferred sortable address user sis org defined university campus candidate registration roll de d adresse étudiant";

fn has(known: &str, word: &str) -> bool {
    known.split_whitespace().any(|it| it == word)
}

/// In lower case. Canvas puts a question's number before it.
fn words(header: &str) -> Vec<String> {
    let header =
        header.split_once(": ").filter(|it| it.0.parse::<u64>().is_ok()).map_or(header, |it| it.1);
    let words = header.split(|each: char| !each.is_alphanumeric()).filter(|it| !it.is_empty());
    words.map(str::to_lowercase).collect()
}

/// A grade's title, without what its site adds: Canvas an id, Blackboard and Brightspace its points, Moodle its kind.
pub fn grade_title(header: &str) -> Option<&str> {
    let before = |mark: &str| Some(&header[..header.to_ascii_lowercase().rfind(mark)?]);
    let canvas = || {
        let (title, id) = header.strip_suffix(')')?.rsplit_once(" (")?;
        (id.parse::<u64>().is_ok() || id == "Real").then_some(title)
    };
    before(" [total pts").or_else(|| before(" points grade")).or_else(canvas).map(str::trim)
}

/// The columns that forms add beside a question repeat its words.
fn is_beside_question(header: &str) -> bool {
    ["Points - ", "Feedback - "].iter().any(|it| header.starts_with(it))
        || ["[Score]", "[Feedback]"].iter().any(|it| header.ends_with(it))
}

/// `None` if it does not say.
pub fn role(header: &str) -> Option<Role> {
    let words = words(header);
    let says = |known: &str| words.iter().any(|word| has(known, word));
    let found = WORDS.iter().find(|(_, known)| says(known)).map(|it| it.0);
    match words.join(" ").as_str() {
        _ if header.contains('@') || header.contains("://") => None,
        _ if grade_title(header).is_some() || is_beside_question(header) => Some(Role::Unused),
        "site id" | "identifier" => Some(Role::SiteId),
        "attempt" | "attempt number" => Some(Role::Attempt),
        "online text" => Some(Role::Answer),
        // A long question may well say "the correct order".
        _ if says(OTHER_THINGS) => (words.len() <= 4).then_some(Role::Unused),
        _ => found,
    }
}

/// Whether it has only words that belong in the header of an identifier, a name or a link.
pub fn is_plain(header: &str) -> bool {
    let is_known = |word: &String| has(PLAIN_WORDS, word) || WORDS.iter().any(|it| has(it.1, word));
    is_telling(header) && role(header) == Some(Role::Number) || words(header).iter().all(is_known)
}

/// A running number is often there too, and is called no more than "No." or "ID".
pub fn is_telling(header: &str) -> bool {
    ["student", "matri", "sis user", "sis_id", "sisid", "orgdefinedid"]
        .iter()
        .any(|word| header.to_lowercase().contains(word))
}

pub fn is_count(header: &str) -> bool {
    ["no", "nr"].contains(&header.to_lowercase().trim_end_matches('.'))
}

/// Whether it is, word for word, what such a column is often called.
pub fn is_usual(header: &str) -> bool {
    let usual =
        ["student", "id", "name", "email", "username", "timestamp", "student id", "student number"];
    usual.iter().any(|it| it.eq_ignore_ascii_case(header))
}
