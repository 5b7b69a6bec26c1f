//! What the header of a column says that it holds.

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Id,
    Email,
    Name,
    Answer,
    Link,
}

/// A header is of the first role that has one of its words.
const WORDS: [(Role, &[&str]); 6] = [
    (Role::Link, &["link", "url"]),
    (
        Role::Answer,
        &["answer", "answers", "order", "response", "expansion", "solution", "submission"],
    ),
    (Role::Email, &["email", "mail"]),
    (
        Role::Id,
        &[
            "id",
            "number",
            "no",
            "nr",
            "num",
            "seed",
            "matriculation",
            "matrikelnummer",
            "studentid",
            "studentnumber",
            "idnumber",
            "sid",
            "netid",
            "username",
            "login",
            "numéro",
            "número",
            "matricule",
        ],
    ),
    (
        Role::Name,
        &[
            "name",
            "names",
            "surname",
            "firstname",
            "lastname",
            "fullname",
            "forename",
            "vorname",
            "nachname",
            "nom",
            "prénom",
            "nombre",
        ],
    ),
    (Role::Name, &["student"]),
];

/// A "course name", a "right answer" or a "response time" is not the student's.
const OTHER_THINGS: [&str; 12] = [
    "phone",
    "telephone",
    "course",
    "group",
    "section",
    "team",
    "right",
    "correct",
    "time",
    "comment",
    "comments",
    "feedback",
];

pub fn role(header: &str) -> Option<Role> {
    let header = header.to_lowercase();
    let words: Vec<&str> = header.split(|each: char| !each.is_alphanumeric()).collect();
    let found = WORDS.iter().find(|(_, known)| words.iter().any(|word| known.contains(word)));
    found
        .map(|&(role, _)| role)
        .filter(|_| !header.contains('@') && !header.contains("://"))
        .filter(|_| !words.iter().any(|word| OTHER_THINGS.contains(word)))
}
