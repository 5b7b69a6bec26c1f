//! A grade as text, as JSON, and as Gradescope's `results.json`.

use anyhow::Result;
use serde_json::{Value, json};
use wayfront_judge::{Finding, Grade, GroupGrade};
use wayfront_link::{Packed, View};
use wayfront_scene::{Scene, write_cost};

/// Of what a program printed, only the end is shown.
const SHOWN_LINES: usize = 20;

fn link(finding: &Finding, base: &str) -> String {
    format!("{base}#{}", Packed::scene(&finding.scene).fragment(&View::at(finding.step)))
}

/// A small graph and what the program did on it, so that the link is not needed.
fn outline(scene: &Scene) -> Option<String> {
    let (diagram, run) = (scene.map.diagram()?, scene.program_run()?);
    // It failed before the graph could matter.
    (run.stopped.is_none() || !run.expanded.is_empty()).then_some(())?;
    let name = |node| scene.map.name(node);
    let edges = diagram.edges().iter().map(|edge| {
        let arrow = if edge.is_one_way { "->" } else { "-" };
        format!("{} {arrow} {} {}", name(edge.from), name(edge.to), write_cost(edge.cost))
    });
    let h = diagram
        .nodes()
        .iter()
        .filter_map(|node| Some(format!("{} {}", node.name, write_cost(node.h?))));
    let rows = [
        ("search", format!("from {} to {}", name(scene.start), name(scene.goal))),
        ("edges", edges.reduce(|all, edge| all + ", " + &edge).unwrap_or("none".to_owned())),
        ("h", h.collect::<Vec<_>>().join(", ")),
        ("expanded", run.expanded.clone()),
        ("returned", run.path.clone().unwrap_or_default()),
    ];
    let shown = rows.iter().filter(|(_, value)| !value.is_empty());
    Some(shown.map(|(name, value)| format!("{name:9} {value}\n")).collect())
}

fn printed(finding: &Finding) -> Vec<String> {
    let last = &finding.printed[finding.printed.len().saturating_sub(SHOWN_LINES)..];
    let line = |it: &wayfront_judge::Printed| match it.line {
        0 => it.text.clone(),
        line => format!("line {line}: {}", it.text),
    };
    last.iter().map(line).collect()
}

fn mistake(finding: &Finding) -> String {
    finding.mistake.replace('\u{a0}', " ")
}

fn details(finding: &Finding) -> String {
    let step = if finding.step > 0 { format!("Step {}: ", finding.step) } else { String::new() };
    let printed: String =
        printed(finding).iter().map(|line| format!("printed   {line}\n")).collect();
    format!("{step}{}\n{}{printed}", mistake(finding), outline(&finding.scene).unwrap_or_default())
}

fn headline(grade: &Grade) -> String {
    let remarks = grade.remarks.iter().map(|remark| format!("Remark: {remark}\n"));
    format!("{}\n{}", grade.summary, remarks.collect::<String>())
}

pub fn text(grade: &Grade, base: &str) -> String {
    let failure =
        grade.finding.iter().map(|it| format!("{}link      {}\n", details(it), link(it, base)));
    headline(grade) + &failure.collect::<String>()
}

pub fn json(grade: &Grade, base: &str) -> Result<String> {
    let Grade { correct, passed, cases, summary, remarks, .. } = grade;
    let mut json = json!({ "correct": correct, "passed": passed, "cases": cases, "summary": summary, "remarks": remarks });
    if let (Some(finding), Some(fields)) = (&grade.finding, json.as_object_mut()) {
        // Without the run, the scene can be given to `solve` for the right answer.
        let scene: Value = serde_json::from_str(
            &Scene { program: None, stops: Vec::new(), ..finding.scene.clone() }.write(),
        )?;
        let more = [
            ("kind", json!(finding.kind)),
            ("mistake", json!(mistake(finding))),
            ("step", json!(finding.step)),
            ("printed", json!(printed(finding))),
            ("scene", scene),
            ("link", json!(link(finding, base))),
        ];
        fields.extend(more.map(|(key, value)| (key.to_owned(), value)));
    }
    Ok(format!("{json}\n"))
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Each group has an equal share of the points, and scores it only if the program passes all its cases.
pub fn gradescope(grade: &Grade, base: &str, points: f64) -> String {
    let share = points / grade.groups.len() as f64;
    let is_passed = |group: &GroupGrade| group.passed == group.cases;
    let test = |group: &GroupGrade| {
        let failure = group.finding.iter().map(|finding| {
            let (details, link) = (escaped(&details(finding)), escaped(&link(finding, base)));
            format!("<pre>{details}</pre><p><a href=\"{link}\" target=\"_blank\">See it in Wayfront</a></p>")
        });
        json!({
            "name": group.name,
            "score": if is_passed(group) { share } else { 0.0 },
            "max_score": share,
            "status": if is_passed(group) { "passed" } else { "failed" },
            "output": format!("<p>It passes {} of {}.</p>{}", group.passed, group.cases, failure.collect::<String>()),
            "output_format": "html",
        })
    };
    let score = share * grade.groups.iter().filter(|group| is_passed(group)).count() as f64;
    let tests: Vec<Value> = grade.groups.iter().map(test).collect();
    format!(
        "{:#}\n",
        json!({ "score": score, "output": headline(grade), "output_format": "text", "tests": tests })
    )
}

pub fn missing_file(name: &str) -> String {
    let output = format!("Your submission has no file that is called {name}.");
    format!("{:#}\n", json!({ "score": 0, "output": output, "output_format": "text" }))
}
