//! One variant as a question for any site: its text with places for the fields, its figure and its feedback.

use wayfront_export::{bare_map, html_text, trace_html};
use wayfront_link::{Packed, View};
use wayfront_scene::TieRule;
use wayfront_search::{Repeats, Ties};

use super::fields::Field;
use crate::assignment::wording::{map_in_words, map_rule, points, table_html};
use crate::assignment::{Task, Variant};
use crate::{Ask, Checker, Marker};

/// These stand in the text for each field in turn, and for the figure. No text of a user is ever in a question.
const PLACE: &str = "\u{1}";
const FIGURE: &str = "\u{2}";
const NONE: &str = "none";
/// The sites take the pages' style sheets away, but keep these.
const TABLE: &str = r#"<table border="1" cellpadding="4" style="border-collapse: collapse">"#;

pub(super) struct Question {
    /// SVG.
    pub figure: String,
    alternative: String,
    text: String,
    pub fields: Vec<Field>,
    /// HTML.
    pub feedback: String,
}

/// The sites show a list better than they do a list of definitions.
fn rules_list(rules: &[[String; 2]]) -> String {
    let item = |[name, value]: &[String; 2]| {
        format!("<li><strong>{}:</strong> {}</li>", html_text(name), html_text(value))
    };
    if rules.is_empty() {
        String::new()
    } else {
        format!("<ul>{}</ul>", rules.iter().map(item).collect::<String>())
    }
}

/// A menu for every entry would be hundreds, so this asks for the last row, which all the others lead to.
fn last_row(task: &Task, checker: &Checker) -> Result<(String, Vec<Field>), String> {
    let (scene, table) =
        (&task.scene, Marker::new(&checker.session).tables(false, false)?.remove(0));
    let cells = table.rows.last().map_or(&[][..], |row| &row.cells);
    let most = cells.iter().filter_map(|cell| cell.value.parse().ok()).max().unwrap_or(0);
    let (mut rows, mut fields) = (String::new(), Vec::new());
    for (heading, cell) in
        table.columns.iter().zip(cells).filter(|it| it.0.node != Some(scene.start))
    {
        rows += &format!(
            "<tr><th scope=\"row\">{}</th><td>{PLACE}</td><td>{PLACE}</td></tr>",
            html_text(&heading.text)
        );
        let from = if cell.from.is_empty() { NONE } else { &cell.from };
        fields.extend([
            Field::whole(most, cell.value.clone()).or("∞"),
            Field::node(scene, from.to_owned()).or(NONE),
        ]);
    }
    let equals = match scene.in_force().ties {
        TieRule::Path => "the one that the tie rule prefers",
        TieRule::Nodes(Ties::Newest) if scene.in_force().repeats == Repeats::Expanded => {
            "the newer"
        }
        _ => "the one that was found first",
    };
    let instruction = scene.worded(&format!(
        "Give the distance and the predecessor that each {{node}} has when the search stops at the goal. Of two paths that cost the same, keep {equals}."
    ));
    let heading = |text| format!("<th scope=\"col\">{}</th>", html_text(&scene.worded(text)));
    let header: String = ["{node}", "distance", "predecessor"].map(heading).concat();
    Ok((format!("{}</p>{TABLE}<tr>{header}</tr>{rows}</table>", html_text(&instruction)), fields))
}

/// The rest of a paragraph that asks for one thing, and its fields.
fn asking(task: &Task, checker: &Checker, ask: Ask) -> Result<(String, Vec<Field>), String> {
    let (scene, instruction) = (&task.scene, html_text(&task.instruction(ask)));
    let outcome = checker.outcomes().next().ok_or("the search finds no path")?;
    let field = match ask {
        Ask::Table => return last_row(task, checker),
        Ask::Order => {
            let order = checker.order();
            let fields = order[1..].iter().map(|&node| match scene.map.puzzle() {
                Some(_) => Field::board(checker, scene.map.name(node)),
                None => Field::node(scene, scene.map.name(node)),
            });
            let steps = (2..=order.len()).map(|step| {
                format!(" &nbsp; <span style=\"white-space: nowrap\">{step}.&nbsp;{PLACE}</span>")
            });
            let first = html_text(&scene.map.name(order[0]));
            return Ok((
                format!("{instruction}</p><p>1.&nbsp;{first}{}</p>", steps.collect::<String>()),
                fields.collect(),
            ));
        }
        Ask::Path => Field::path(&outcome),
        Ask::Cost => Field::cost(&outcome),
        _ => Field::menu(vec!["yes".to_owned(), "no".to_owned()], task.right_answer(checker, ask)),
    };
    Ok((format!("{instruction} {PLACE}</p>"), vec![field]))
}

fn worked(task: &Task, checker: &Checker, site: Option<&str>) -> Result<String, String> {
    let answer = |&(ask, _): &(Ask, f64)| match ask {
        Ask::Table => Ok(table_html(&task.table(false)?).replace("<table class=\"exam\">", TABLE)),
        Ask::Admissible | Ask::Consistent => {
            Ok(format!("<p>{}</p>", html_text(&task.verdict_on_h(ask).1)))
        }
        _ => Ok(format!(
            "<p>{}: {}</p>",
            html_text(&task.label(ask)),
            html_text(&task.right_answer(checker, ask))
        )),
    };
    let mut html: String = task.part.points.iter().map(answer).collect::<Result<_, String>>()?;
    if task.part.search.is_some() && !task.part.asks(Ask::Table) {
        html += &trace_html(&task.scene)?.replace("<table>", TABLE);
    }
    if let Some(site) = site.filter(|_| task.part.search.is_some()) {
        let link = format!("{site}#{}", Packed::scene(&task.scene).fragment(&View::default()));
        html += &format!("<p><a href=\"{}\">Step through this search</a></p>", html_text(&link));
    }
    Ok(format!("<h4>{}</h4>{html}", html_text(&task.name())))
}

impl Question {
    /// The feedback links to `site`, if there is one. `has_points` is false for a site that weighs all fields alike.
    pub fn of(mut variant: Variant, site: Option<&str>, has_points: bool) -> Result<Self, String> {
        // A menu has one right answer.
        variant.accept_one_order();
        let pictured = variant.pictured();
        let lines: String = map_in_words(&pictured)
            .iter()
            .map(|line| format!("<li>{}</li>", html_text(line)))
            .collect();
        let mut question = Self {
            figure: bare_map(&pictured)?,
            alternative: match pictured.map.puzzle() {
                Some(_) => "The start and the goal. “The map in words” gives both.".to_owned(),
                None => pictured.worded(&format!(
                    "A map of {} {{node}}s. “The map in words” gives all of it.",
                    pictured.map.node_count()
                )),
            },
            text: format!(
                "{FIGURE}<p>{}</p><details><summary>The map in words</summary><ul>{lines}</ul></details>",
                html_text(&map_rule(&pictured))
            ),
            fields: Vec::new(),
            feedback: String::new(),
        };
        for task in &variant.tasks {
            let checker = Checker::new(&task.scene)?;
            // By now the first figure is off the screen.
            let figure = if task.number > Some(1) { FIGURE } else { "" };
            question.text += &format!(
                "<hr><h4>{}</h4>{figure}{}",
                html_text(&task.name()),
                rules_list(&task.rules())
            );
            for &(ask, worth) in &task.part.points {
                let (text, fields) = asking(task, &checker, ask)?;
                let shown =
                    if has_points { format!(" ({})", points(worth)) } else { String::new() };
                let label = html_text(&if ask == Ask::Table {
                    "Distances".to_owned()
                } else {
                    task.label(ask)
                });
                let stop = if label.ends_with('?') { "" } else { "." };
                question.text += &format!("<p><strong>{label}</strong>{shown}{stop} {text}");
                let points = worth / fields.len() as f64;
                question.fields.extend(fields.into_iter().map(|field| Field { points, ..field }));
            }
            question.feedback += &worked(task, &checker, site)?;
        }
        Ok(question)
    }

    /// Its HTML, with the figure at `source` and each field as `written` by its place among them.
    pub fn html(&self, source: &str, written: impl Fn(usize) -> String) -> String {
        let alt = html_text(&self.alternative);
        let mut html = String::new();
        let figure = format!(
            "<p><img src=\"{source}\" alt=\"{alt}\" style=\"max-width: 100%; height: auto\"></p>"
        );
        for (index, piece) in self.text.split(PLACE).enumerate() {
            html.extend(index.checked_sub(1).map(&written));
            html += &piece.replace(FIGURE, &figure);
        }
        html
    }
}
