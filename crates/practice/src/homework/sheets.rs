//! The printed pages of one student: the questions, or the key.

use wayfront_export::{bare_map, html_text, trace_html, worksheet};
use wayfront_scene::Scene;

use crate::assignment::wording::{map_rule, points, rules_html, table_html};
use crate::assignment::{Task, Variant};
use crate::roster::Student;
use crate::{Ask, Checker};

pub fn page(title: &str, sheets: &str) -> String {
    let (title, style) = (html_text(title), include_str!("sheets.css"));
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{title}</title>\n<style>\n{style}</style>\n{sheets}</html>\n"
    )
}

/// What to do, and the places for the answers. With a `key`, those are filled in.
fn questions(task: &Task, key: Option<&Checker>) -> Result<String, String> {
    let question = |&(ask, worth): &(Ask, f64)| {
        let (label, worth) = (html_text(&task.label(ask)), points(worth));
        let answer = match (ask, key) {
            (Ask::Admissible | Ask::Consistent, Some(_)) => task.verdict_on_h(ask).1,
            (_, key) => key.map(|checker| task.right_answer(checker, ask)).unwrap_or_default(),
        };
        let instruction = match key {
            None if !matches!(ask, Ask::Path | Ask::Cost) => {
                format!("<small>{}</small>", html_text(&task.instruction(ask)))
            }
            _ => String::new(),
        };
        Ok(match ask {
            Ask::Table => format!(
                "<p><b>{label}</b> ({worth}) {instruction}</p>{}",
                table_html(&task.table(key.is_none())?)
            ),
            _ => format!(
                "<p class=\"answer\"><b>{label}</b> <span>{}</span> <small>{worth}</small></p>{instruction}",
                html_text(&answer)
            ),
        })
    };
    task.part.points.iter().map(question).collect()
}

/// With `keys`, which has a checker for each part, it is the key. `foot` is HTML.
pub fn sheet(
    variant: &Variant,
    student: &Student,
    keys: Option<&[Checker]>,
    foot: &str,
) -> Result<String, String> {
    let pictured = variant.pictured();
    let [title, name, id] =
        [&pictured.title, &student.name, &student.id].map(|text| html_text(text));
    let (kind, map) =
        (keys.map_or("", |_| ": answer key"), ["Map".to_owned(), map_rule(&pictured)]);
    let key = |index: usize| keys.map(|keys| &keys[index]);
    let (class, body) = match &variant.tasks[..] {
        [only] if only.part.search.is_some() && !only.part.asks(Ask::Table) => {
            let [figure, trace] =
                worksheet(&Scene { title: String::new(), ..only.scene.clone() }, keys.is_none())?;
            let rules = rules_html(&[vec![map], only.rules()].concat());
            ("", format!("{figure}{rules}\n{trace}\n{}\n{foot}", questions(only, key(0))?))
        }
        tasks => {
            let section = |(index, task): (usize, &Task)| {
                let has_trace =
                    keys.is_some() && task.part.search.is_some() && !task.part.asks(Ask::Table);
                let trace = if has_trace { trace_html(&task.scene)? } else { String::new() };
                let (part, rules) = (html_text(&task.name()), rules_html(&task.rules()));
                Ok(format!(
                    "<section><h2>{part} <small>{name} {id}</small></h2>{rules}{trace}{}</section>\n",
                    questions(task, key(index))?
                ))
            };
            let sections: String =
                tasks.iter().enumerate().map(section).collect::<Result<_, String>>()?;
            (
                " class=\"long\"",
                format!("{foot}{}{}\n{sections}", bare_map(&pictured)?, rules_html(&[map])),
            )
        }
    };
    Ok(format!(
        "<article{class}>\n<header><h1>{title}{kind}</h1><p><b>{name}</b> {id}</p></header>\n{body}</article>\n"
    ))
}
