//! An assignment's questions in words. The page, the sheets and the question banks all use these.

use wayfront_export::html_text;
use wayfront_scene::Scene;
use wayfront_search::NodeId;
use wayfront_search::grid::{Movement, WALL};
use wayfront_view::{Cell, ExamTable, Session, TableRow};

use super::{Ask, Task};
use crate::Marker;
use crate::marker::recorded;

/// "1 point" or "2.5 points".
pub fn points(worth: f64) -> String {
    format!("{worth} point{}", if worth == 1.0 { "" } else { "s" })
}

/// How to read the map.
pub fn map_rule(scene: &Scene) -> String {
    if scene.map.puzzle().is_some() {
        return format!(
            "A move takes the blank up, left, right or down, and costs 1. Write a board row by row, with _ for the blank. The start is {}, and the goal is {}. To put two boards in order, take first the one whose blank is in a higher row, or further left in the same row. If the blanks are in one cell, take first the one with the lower tile where they first differ.",
            scene.map.name(scene.start),
            scene.goal_names()
        );
    }
    let Some(grid) = scene.map.grid() else {
        let edges = match scene.map.graph().is_some_and(|graph| graph.is_directed()) {
            true => "An edge can be used only in the direction of its arrow.",
            false => "Every edge can be used both ways.",
        };
        return format!(
            "The start is S, and the goal is G. {edges} {} is alphabetical.",
            if scene.name_order() == "natural order" { "Natural order" } else { "Name order" }
        );
    };
    let has_four = grid.movement() == Movement::Four;
    [
        if has_four { "Moves go up, down, left and right" } else { "Moves go to any of the eight cells around" },
        ", and never into a wall. A move costs the number in the cell that it enters, or 1 if there is none.",
        if has_four { "" } else { " A diagonal move costs √2 times as much, and needs both cells beside it to be free." },
        " A cell is (column, row), from 0. Reading order is row by row from the top, left to right.",
        match (scene.algorithm.numbers.has_estimate(), has_four) {
            (false, _) => "",
            (true, true) => " h is the Manhattan distance: the columns plus the rows between a cell and the goal.",
            (true, false) => " h is the octile distance: the cost to the goal if there were no walls and no numbers.",
        },
    ]
    .concat()
}

/// All that the picture shows, a paragraph each, for those who cannot see it.
pub fn map_in_words(scene: &Scene) -> Vec<String> {
    let (map, text) = (&scene.map, |cost| scene.map.cost_format().text(cost));
    let mut lines = vec![format!(
        "The start is {}, and the goal is {}.",
        map.name(scene.start),
        map.name(scene.goal)
    )];
    if let Some(grid) = map.grid() {
        let value = |&cell: &u8| if cell == WALL { "wall".to_owned() } else { cell.to_string() };
        lines.push("Each row lists what it costs to enter its cells, from column 0.".to_owned());
        for (y, row) in grid.cells().chunks(grid.width() as usize).enumerate() {
            lines.push(format!(
                "Row {y}: {}.",
                row.iter().map(value).collect::<Vec<_>>().join(", ")
            ));
        }
    }
    if let Some(diagram) = map.diagram() {
        let has_h = scene.algorithm.numbers.has_estimate();
        for (node, about) in (0..).zip(diagram.nodes()) {
            let h = about.h.filter(|_| has_h).map(|h| format!("has h = {}, and ", text(h)));
            let edge = |(to, cost): (NodeId, _)| format!("{} at cost {}", map.name(to), text(cost));
            let edges: Vec<String> = diagram.graph().successors(node).map(edge).collect();
            let edges = if edges.is_empty() { "nothing".to_owned() } else { edges.join(", ") };
            lines.push(format!("{} {}leads to {edges}.", about.name, h.unwrap_or_default()));
        }
    }
    lines
}

pub fn rules_html(rules: &[[String; 2]]) -> String {
    let line = |[name, value]: &[String; 2]| {
        format!("<dt>{}</dt><dd>{}</dd>", html_text(name), html_text(value))
    };
    format!("<dl>{}</dl>", rules.iter().map(line).collect::<String>())
}

pub fn table_html(table: &ExamTable) -> String {
    let heading = |text: &str| format!("<th>{}</th>", html_text(text));
    let cell = |Cell { value, from, .. }: &Cell| {
        format!("<td>{}</td>", html_text(format!("{value} {from}").trim()))
    };
    let row = |row: &TableRow| {
        format!(
            "<tr>{}{}</tr>\n",
            heading(&row.heading.text),
            row.cells.iter().map(cell).collect::<String>()
        )
    };
    let columns: String = table.columns.iter().map(|it| heading(&it.text)).collect();
    let rows: String = table.rows.iter().map(row).collect();
    format!("<table class=\"exam\">\n<tr>{}{columns}</tr>\n{rows}</table>", heading(&table.corner))
}

impl Task<'_> {
    /// "A*" or "Heuristic".
    pub fn subject(&self) -> String {
        match self.part.search {
            Some(_) => self.scene.algorithm_name(),
            None => self.scene.worded("Heuristic"),
        }
    }

    /// "Part 2: A*", or with one part "A*".
    pub fn name(&self) -> String {
        self.number.map_or(self.subject(), |number| format!("Part {number}: {}", self.subject()))
    }

    /// All that a student needs, besides the map, to work as the search does.
    pub fn rules(&self) -> Vec<[String; 2]> {
        if self.part.search.is_none() {
            return Vec::new();
        }
        let session = Session::new(self.scene.clone());
        let marker = Marker::new(&session);
        let step = ["Each step".to_owned(), self.scene.worded(&marker.rule())];
        let more = match self.scene.algorithm.id {
            "beam" => Some((
                "Levels",
                "The paths with the same number of edges are a level. When a level is done, keep only as many paths of the next as the beam is wide: those with the lowest h. Drop the others. A new path is compared only with those of its own level.",
            )),
            "hill-climbing" => Some((
                "Dead ends",
                "If a {node} has no children, go back to the nearest {node} that still has a child to try.",
            )),
            _ => None,
        };
        let explained = |[name, value]: [String; 2]| {
            let meaning = match value.as_str() {
                "the oldest entry" => ", which is the one that has waited longest",
                "the newest entry" => ", which is the one that was added last",
                _ => "",
            };
            [name, value + meaning + "."]
        };
        [step]
            .into_iter()
            .chain(more.map(|(name, rule)| [name.to_owned(), self.scene.worded(rule)]))
            .chain(marker.rules().into_iter().map(explained))
            .collect()
    }

    /// What the place for an answer is called.
    pub fn label(&self, ask: Ask) -> String {
        self.scene.worded(match ask {
            Ask::Order => "Order of expansion",
            Ask::Path => "Path",
            Ask::Cost => "Cost",
            Ask::Table if self.scene.in_force().has_boxes => "Label boxes",
            Ask::Table => "Table of distances",
            Ask::Admissible => "Is h admissible?",
            Ask::Consistent => "Is h consistent?",
        })
    }

    /// What to do.
    pub fn instruction(&self, ask: Ask) -> String {
        let (scene, rules) = (&self.scene, self.scene.in_force());
        let has_diagonals = scene.map.grid().is_some_and(|it| it.movement() != Movement::Four);
        scene.worded(match ask {
            Ask::Order if rules.count_goal && !scene.algorithm.stops_at_sight(&rules.rules) => {
                "List each {node} that the search expands, in order. Begin with the start, and end with the goal."
            }
            Ask::Order => {
                "List each {node} that the search expands, in order. Begin with the start, and leave the goal out."
            }
            Ask::Path if scene.map.puzzle().is_some() => {
                "Give the path that the search returns, as the moves of the blank (such as up, left) or as boards."
            }
            Ask::Path => "Give the path that the search returns, from the start to the goal.",
            Ask::Cost if has_diagonals => "Give the cost of the path that the search returns, to two decimals.",
            Ask::Cost => "Give the cost of the path that the search returns.",
            Ask::Table if rules.has_boxes => {
                "Give the order of labelling, the final label and the working values of each {node}. The start is number 1. Stop at the goal."
            }
            Ask::Table => {
                "In each row, name the {node} that is expanded. Then give the distance and the predecessor that each {node} has after that, such as 4 S. An entry that does not change may stay empty. Stop at the goal."
            }
            Ask::Admissible => "h is admissible if no h is more than the cost of the cheapest path to the goal.",
            Ask::Consistent => "h is consistent if it never falls along an edge by more than the cost of that edge.",
        })
    }

    /// Its table, to be filled in or solved.
    pub fn table(&self, is_blank: bool) -> Result<ExamTable, String> {
        let session = recorded(&self.scene)?;
        Ok(Marker::new(&session).tables(self.scene.in_force().has_boxes, is_blank)?.remove(0))
    }

    /// Whether h has the property that is asked about, and the reason.
    pub fn verdict_on_h(&self, ask: Ask) -> (bool, String) {
        let (scene, found) = (&self.scene, self.scene.audit().finish());
        let (name, text) = (|node| scene.map.name(node), |cost| scene.map.cost_format().text(cost));
        let reason = match ask {
            Ask::Admissible => found.overestimates.worst.first().map(|it| {
                let [h, truth] = [it.h, it.truth].map(text);
                format!("h is not admissible. {} has h = {h}, but its cheapest path to the goal costs {truth}.", name(it.node))
            }),
            _ => found.inconsistencies.worst.first().map(|it| {
                let ([from, to], [fall, cost]) = ([it.from, it.to].map(name), [it.fall, it.cost].map(text));
                format!("h is not consistent. From {from} to {to} it falls by {fall}, but that edge costs only {cost}.")
            }),
        };
        let holds = match ask {
            Ask::Admissible => {
                "h is admissible. No h is more than the cost of the cheapest path to the goal."
            }
            _ => {
                "h is consistent. It never falls along an edge by more than the cost of that edge."
            }
        };
        (reason.is_none(), reason.unwrap_or(holds.to_owned()))
    }
}
