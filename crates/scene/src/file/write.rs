//! From a scene to a scene file.

use serde::Serialize;
use wayfront_search::graph::Edge;
use wayfront_search::grid::{Grid, Movement};
use wayfront_search::{Change, Robot};

use super::VERSION;
use crate::{
    Diagram, Named, Node, Origin, RULES, Rival, Rule, RuleValues, Scene, Stop, write_cost,
};

/// The character of each cell value.
const CELLS: &[u8; 10] = b"@.23456789";

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("text and whole numbers are always JSON")
}

impl Scene {
    /// The text of a scene file, with a line for each row or edge so that people can read it.
    pub fn write(&self) -> String {
        let mut text = format!("{{\n  \"wayfront\": {VERSION},\n");
        let mut put = |key: &str, value: String| text += &format!("  \"{key}\": {value},\n");
        for (key, words) in [
            ("title", &self.title),
            ("note", &self.note),
            ("formula", &self.formula),
            ("priority", &self.priority),
            ("typed", &self.typed),
        ] {
            if !words.is_empty() {
                put(key, json(words));
            }
        }
        if self.unfinished_formula().is_some() {
            put("unfinished", "true".to_owned());
        }
        if self.map.puzzle().is_none() {
            put("start", json(&self.map.node_ref(self.start)));
            let goals: Vec<String> =
                self.goals().map(|goal| json(&self.map.node_ref(goal))).collect();
            match &goals[..] {
                [goal] => put("goal", goal.clone()),
                _ => put("goals", format!("[{}]", goals.join(", "))),
            }
        }
        if let Some(course) = self.course {
            put(Rule::COURSE, json(&course.id));
        }
        put("algorithm", json(&self.algorithm.id));
        if let Some(estimate) = self.estimate {
            put("estimate", json(&estimate.choice().id));
        }
        if let Some(space) = self.space {
            put("space", json(&space.choice().id));
        }
        if self.picture != self.map.usual_picture() {
            put("picture", json(&self.picture.choice().id));
        }
        let rule = |rule: &Rule| {
            let usual = rule.written_default.filter(|_| self.course.is_none()).map(str::to_owned);
            let value = rule.get(self).or(usual).filter(|_| rule.id != Rule::COURSE)?;
            let is_name = matches!(rule.values, RuleValues::Names(_));
            Some(format!("\"{}\": {}", rule.id, if is_name { json(&value) } else { value }))
        };
        let rules: Vec<String> = RULES.iter().filter_map(rule).collect();
        if !rules.is_empty() {
            put("rules", format!("{{ {} }}", rules.join(", ")));
        }
        if !self.landmarks.is_empty() {
            let spots: Vec<String> =
                self.landmarks.iter().map(|&node| json(&self.map.node_ref(node))).collect();
            put("landmarks", format!("[{}]", spots.join(", ")));
        }
        if let Some(Robot { range, changes }) = &self.robot {
            let change = |&Change { step, node, value }: &Change| {
                let (at, to) =
                    (json(&self.map.node_ref(node)), char::from(CELLS[usize::from(value)]));
                format!("\n    {{ \"step\": {step}, \"at\": {at}, \"to\": \"{to}\" }}")
            };
            let changes: Vec<String> = changes.iter().map(change).collect();
            put("robot", format!("{{ \"range\": {range}, \"changes\": [{}] }}", changes.join(",")));
        }
        if !self.rivals.is_empty() {
            let rival = |Rival { algorithm, estimate, space }: &Rival| {
                let choices = [
                    ("estimate", estimate.map(|each| each.choice().id)),
                    ("space", space.map(|each| each.choice().id)),
                ];
                let given = choices
                    .iter()
                    .filter_map(|(key, id)| Some(format!(", \"{key}\": \"{}\"", (*id)?)));
                format!("{{ \"algorithm\": \"{}\"{} }}", algorithm.id, given.collect::<String>())
            };
            put(
                "compare",
                format!("[{}]", self.rivals.iter().map(rival).collect::<Vec<_>>().join(", ")),
            );
        }
        if let Some(run) = self.program_run() {
            put("run", run.write());
        }
        if !self.stops.is_empty() {
            let stop = |Stop { step, caption }: &Stop| match caption.is_empty() {
                true => format!("\n    {step}"),
                false => format!("\n    {{ \"step\": {step}, \"caption\": {} }}", json(caption)),
            };
            let stops: Vec<String> = self.stops.iter().map(stop).collect();
            put("stops", format!("[{}\n  ]", stops.join(",")));
        }
        if let Some(Origin { generator, seed }) = self.origin {
            put("generated", format!("{{ \"by\": \"{}\", \"seed\": {seed} }}", generator.id));
        }

        self.map.kind().write(&self.map, &mut text);
        text + "\n  }\n}\n"
    }
}

pub(crate) fn write_grid(grid: &Grid, text: &mut String) {
    let moves = match grid.movement() {
        Movement::Four => "4",
        Movement::Eight => "8",
        Movement::EightCuttingCorners => "8,\n    \"corners\": \"cut\"",
    };
    *text += &format!("  \"grid\": {{\n    \"moves\": {moves},\n    \"rows\": [");
    text.reserve_exact(grid.cells().len() + 10 * grid.height() as usize + 16);
    for (y, row) in grid.cells().chunks(grid.width() as usize).enumerate() {
        *text += if y == 0 { "\n      \"" } else { ",\n      \"" };
        text.extend(row.iter().map(|&cell| char::from(CELLS[usize::from(cell)])));
        text.push('"');
    }
    *text += "\n    ]";
}

pub(crate) fn write_diagram(diagram: &Diagram, text: &mut String) {
    let (nodes, edges) = (diagram.nodes(), diagram.edges());
    let names: Vec<String> = nodes.iter().map(|node| json(&node.name)).collect();
    let is_directed = !edges.is_empty() && edges.iter().all(|edge| edge.is_one_way);
    *text += &format!("  \"graph\": {{\n    \"directed\": {is_directed}");
    let mut put = |key: &str, [open, close]: [char; 2], lines: &mut dyn Iterator<Item = String>| {
        let Some(first) = lines.next().or((key == "edges").then(String::new)) else { return };
        *text += &format!(",\n    \"{key}\": {open}\n      {first}");
        lines.for_each(|line| text.extend([",\n      ", &line]));
        *text += &format!("\n    {close}");
    };
    let edge = |edge: &Edge| {
        let way = if edge.is_one_way == is_directed { "" } else { ", \"->\"" };
        format!(
            "[{}, {}, {}{way}]",
            names[edge.from as usize],
            names[edge.to as usize],
            write_cost(edge.cost)
        )
    };
    put("edges", ['[', ']'], &mut edges.iter().map(edge));
    put("nodes", ['[', ']'], &mut diagram.loose_nodes().map(|node| names[node as usize].clone()));
    let named = || names.iter().zip(nodes);
    let h = |(name, node): (&String, &Node)| {
        // JSON has no number for ∞.
        let h = Some(write_cost(node.h?)).filter(|h| h != "∞");
        Some(format!("{name}: {}", h.as_deref().unwrap_or("\"∞\"")))
    };
    put("h", ['{', '}'], &mut named().filter_map(h));
    let at = |(name, node): (&String, &Node)| node.at.map(|[x, y]| format!("{name}: [{x}, {y}]"));
    put("at", ['{', '}'], &mut named().filter_map(at));
}
