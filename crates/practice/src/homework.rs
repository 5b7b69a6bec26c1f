//! From a class list to a link and a sheet for each student, and the key to them all.

use std::collections::HashMap;

use serde::Serialize;
use wayfront_export::{csv, html_text, worksheet};
use wayfront_formats::guarded;
use wayfront_link::{Packed, View};
use wayfront_scene::{ReadError, Scene, Solution};
use wayfront_search::grid::Movement;
use wayfront_view::Session;

use crate::roster::{Person, Roster};
use crate::{Exercise, Marker};

/// Said wherever homework is set or done.
pub const NOT_SECURE: &str = "The page works out the answer on the student’s own device, so a student can look it up. Use this for practice, not for secure exams.";
/// The view in which a link asks for the whole order.
const ANSWER_TAB: &str = "answer";

/// The text of each file.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "practice.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Homework {
    /// CSV: each student's number, name and link. It has no answers.
    pub links: String,
    /// HTML to print: a page for each student.
    pub sheets: String,
    /// HTML to print: each search worked out.
    pub key: String,
    /// CSV: each student's order, path and cost.
    pub key_table: String,
    /// How many students there are.
    pub count: u32,
    /// Each row that was left out, and why.
    pub notes: Vec<String>,
}

fn page(title: &str, sheets: &str) -> String {
    let (title, style) = (html_text(title), include_str!("sheets.css"));
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{title}</title>\n<style>\n{style}</style>\n{sheets}</html>\n"
    )
}

/// All that a student needs to get the same order as the search does.
fn rules(scene: &Scene) -> String {
    let session = Session::new(scene.clone());
    let (marker, has_h) = (Marker::new(&session), scene.algorithm.numbers.has_estimate());
    let map = match scene.map.grid().map(|grid| grid.movement() == Movement::Four) {
        None if scene.map.graph().is_some_and(|graph| graph.is_directed()) => "An edge can be used only in the direction of its arrow. Name order is alphabetical.".to_owned(),
        None => "Every edge can be used both ways. Name order is alphabetical.".to_owned(),
        Some(has_four) => [
            "Moves go up, down, left and right, and never into a dark wall. A move costs the number in the cell that it enters, or 1 if there is none.",
            if has_four { "" } else { " A diagonal move costs √2 times as much, and needs both cells beside it to be free." },
            " A cell is (column, row), from 0. Reading order is row by row from the top, left to right.",
            match (has_h, has_four) {
                (false, _) => "",
                (true, true) => " h is the Manhattan distance: the columns plus the rows between a cell and the goal.",
                (true, false) => " h is the octile distance: the cost to the goal if there were no walls and no numbers.",
            },
        ]
        .concat(),
    };
    let mut lines =
        vec![["Map".to_owned(), map], ["Each step".to_owned(), scene.worded(&marker.rule())]];
    lines.extend(marker.rules().into_iter().map(|[name, value]| [name, value + "."]));
    let line = |[name, value]: &[String; 2]| {
        format!("<dt>{}</dt><dd>{}</dd>", html_text(name), html_text(value))
    };
    format!("<dl>{}</dl>", lines.iter().map(line).collect::<String>())
}

fn written(scene: &Scene, spots: &[wayfront_scene::NodeRef]) -> String {
    let brackets = if scene.map.grid().is_some() { ["(", ")"] } else { ["", ""] };
    spots
        .iter()
        .map(|spot| format!("{}{spot}{}", brackets[0], brackets[1]))
        .collect::<Vec<_>>()
        .join(", ")
}

struct Variant {
    person: Person,
    scene: Scene,
    link: String,
    /// The order, the path and its cost.
    answers: [String; 3],
}

impl Variant {
    fn new(person: Person, exercise: &Exercise, site: &str) -> Result<Self, String> {
        let scene = exercise.variant(&person.key())?;
        let Solution { order, path, cost, .. } = scene.solution(true, &|_| ());
        let answers = [
            written(&scene, &order.unwrap_or_default()),
            written(&scene, &path),
            cost.unwrap_or_default().to_string(),
        ];
        Ok(Self { link: Exercise::link(&scene, site), person, scene, answers })
    }

    fn sheet(&self, is_blank: bool) -> Result<String, String> {
        let Self { person, scene, link, answers } = self;
        let [figure, table] =
            worksheet(&Scene { title: String::new(), ..scene.clone() }, is_blank)?;
        let asked = ["Order of expansion", "Path", "Cost"]
            .map(|name| scene.worded(name))
            .into_iter()
            .zip(answers);
        let line = |(name, value): (String, &String)| {
            format!(
                "<p class=\"answer\"><b>{name}</b> <span>{}</span></p>",
                if is_blank { "" } else { value }
            )
        };
        let [title, name, id] =
            [&scene.title, &person.name, &person.id].map(|text| html_text(text));
        let in_force = scene.in_force();
        let last = match in_force.count_goal && !scene.algorithm.stops_at_sight(&in_force.rules) {
            true => "Begin with the start, and end with the goal.",
            false => "Begin with the start, and leave the goal out.",
        };
        let task = scene.worded(&format!(
            "Run the search by hand. List each {{node}} that it expands, in order. {last}"
        ));
        let foot = format!(
            "<footer><a href=\"{}\">The link that you were sent</a> checks your order. {NOT_SECURE}</footer>",
            html_text(link)
        );
        let [kind, task, foot] =
            if is_blank { ["", &task, &foot] } else { [": answer key", "", ""] };
        Ok(format!(
            "<article>\n<header><h1>{title}{kind}</h1><p><b>{name}</b> {id}</p></header>\n<p>{task}</p>\n{figure}{}\n{table}\n{}\n{foot}</article>\n",
            rules(scene),
            asked.map(line).collect::<String>(),
        ))
    }

    fn row(&self, more: &[String]) -> Vec<String> {
        [&self.person.id, &self.person.name]
            .into_iter()
            .chain(more)
            .map(|cell| guarded(cell))
            .collect()
    }
}

impl Exercise {
    /// A link that asks for the order of a variant. It holds the map, and nothing of the student.
    pub fn link(variant: &Scene, site: &str) -> String {
        let view = View { tab: Some(ANSWER_TAB.to_owned()), ..View::default() };
        format!("{site}#{}", Packed::scene(variant).fragment(&view))
    }

    /// Sets it for each student of a class list in CSV. `site` is the address that the links begin with.
    pub fn homework(&self, class_list: &str, site: &str) -> Result<Homework, String> {
        self.search()?;
        let Roster { rows, mut notes, .. } = Roster::read(class_list, false)?;
        let (mut variants, mut lines) = (Vec::new(), HashMap::new());
        for row in rows {
            let first_of_its_number =
                |person: Person| match *lines.entry(person.key()).or_insert(person.line) {
                    line if line == person.line => Ok(person),
                    line => Err(ReadError::new(
                        person.line,
                        format!("this student is on line {line} too"),
                    )),
                };
            match row.and_then(first_of_its_number) {
                Ok(person) => variants.push(Variant::new(person, self, site)?),
                Err(ReadError { line, cause, .. }) => {
                    notes.push(format!("Line {line} was left out: {cause}."))
                }
            }
        }
        if variants.is_empty() {
            return Err(format!(
                "the list has no usable row. {}",
                notes.last().map_or("", String::as_str)
            ));
        }
        let table = |more: &[&str], cells: &dyn Fn(&Variant) -> Vec<String>| {
            let header = [&["id", "name"], more].concat().into_iter().map(str::to_owned).collect();
            csv([header].into_iter().chain(variants.iter().map(cells)), &[])
        };
        let pages = |is_blank| {
            variants.iter().map(|variant| variant.sheet(is_blank)).collect::<Result<String, _>>()
        };
        Ok(Homework {
            links: table(&["link"], &|variant| variant.row(std::slice::from_ref(&variant.link))),
            key_table: table(&["order", "path", "cost"], &|variant| variant.row(&variant.answers)),
            sheets: page(&self.title, &pages(true)?),
            key: page(&format!("{}: answer key", self.title), &pages(false)?),
            count: variants.len() as u32,
            notes,
        })
    }
}
