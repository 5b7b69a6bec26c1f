//! Opening files that a test has written.

#![allow(dead_code)]

pub mod pbf;

use wayfront_import::{Choices, Imported, Input, Preview, import};
use wayfront_scene::{Opened, Scene, write_cost};

pub fn attempt(files: &[(&str, &[u8])], choices: &Choices) -> Result<Imported, String> {
    let inputs = files.iter().map(|(name, bytes)| Input::of_bytes(name, bytes)).collect();
    import(inputs, choices, &mut Preview::default())
}

pub fn open_as(name: &str, text: &str, choices: &Choices) -> Opened {
    let outcome = attempt(&[(name, text.as_bytes())], choices);
    outcome.unwrap_or_else(|error| panic!("{error}\n{text}")).opened
}

pub fn open(name: &str, text: &str) -> Opened {
    open_as(name, text, &Choices::default())
}

pub fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    attempt(&[(name, bytes.as_ref())], &Choices::default())
        .map(drop)
        .expect_err(&String::from_utf8_lossy(bytes.as_ref()))
}

pub fn travelling(profile: &str, cost: &str) -> Choices {
    Choices { profile: Some(profile.into()), cost: Some(cost.into()), ..Choices::default() }
}

pub fn cost(scene: &Scene, from: &str, to: &str) -> Option<f64> {
    let mut scene = scene.clone();
    scene.set_ends([Some(from), Some(to)]).unwrap();
    scene.solve().cost
}

/// Such as "A-B 2, B>C 1.5", in the order of the file.
pub fn edges(scene: &Scene) -> String {
    let diagram = scene.map.diagram().unwrap();
    let written = diagram.edges().iter().map(|edge| {
        let [from, to] = [edge.from, edge.to].map(|node| scene.map.name(node));
        format!("{from}{}{to} {}", if edge.is_one_way { '>' } else { '-' }, write_cost(edge.cost))
    });
    written.collect::<Vec<_>>().join(", ")
}

/// A grid's rows, with `/` between them.
pub fn rows(scene: &Scene) -> String {
    let grid = scene.map.grid().unwrap();
    let row =
        |cells: &[u8]| cells.iter().map(|&cell| b"@.23456789"[usize::from(cell)] as char).collect();
    grid.cells().chunks(grid.width() as usize).map(row).collect::<Vec<String>>().join("/")
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}

#[track_caller]
pub fn assert_near(found: Option<f64>, expected: f64, within: f64) {
    assert!(
        found.is_some_and(|found| (found - expected).abs() <= within),
        "{found:?} is not {expected}"
    );
}
