//! A random graph in any notation comes back the same, or the doubt is told. It is never silently another.

#[path = "../common/mod.rs"]
mod common;
mod graph;
mod writers;

use graph::Graph;
use wayfront_import::Choices;
use wayfront_scene::Opened;
use writers::{NOTATIONS, Notation};

const SEEDS: u64 = 12;

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Same,
    /// It is another graph, and a note offers the option that gives the right one.
    Warned,
    Refused,
    Misread,
}

fn offered(told: &str, choices: &Choices) -> Vec<Choices> {
    let ids = told.split("--read-as ").skip(1).filter_map(|rest| rest.split(')').next());
    let readings = ids.map(|id| Choices { reading: Some(id.to_owned()), ..choices.clone() });
    let ways = [("--directed", true), ("--undirected", false)].into_iter();
    let ways = ways.filter(|(flag, _)| told.contains(flag) && choices.is_directed.is_none());
    readings
        .chain(ways.map(|(_, way)| Choices { is_directed: Some(way), ..choices.clone() }))
        .collect()
}

fn verdict(notation: &Notation, graph: &Graph, choices: &Choices) -> Verdict {
    let text = (notation.write)(graph);
    let read = |choices: &Choices| {
        common::attempt(&[(notation.file, text.as_bytes())], choices).map(|found| found.opened)
    };
    let is_right = |opened: Opened| graph.is(&opened.scene);
    match read(choices) {
        Err(_) => Verdict::Refused,
        Ok(opened) if graph.is(&opened.scene) => Verdict::Same,
        Ok(opened) => match offered(&opened.notes.concat(), choices)
            .iter()
            .any(|other| read(other).is_ok_and(is_right))
        {
            true => Verdict::Warned,
            false => Verdict::Misread,
        },
    }
}

#[test]
fn no_notation_is_silently_misread() {
    let mut faults = Vec::new();
    for notation in NOTATIONS {
        let mut verdicts = Vec::new();
        for (size, seed, is_directed) in (2..=12).flat_map(|size| {
            (0..SEEDS).flat_map(move |seed| [false, true].map(|way| (size, seed, way)))
        }) {
            let names = notation.names[seed as usize % notation.names.len()];
            let graph = Graph::random(
                seed * 100 + size as u64,
                size,
                names,
                notation.has_costs,
                is_directed,
            );
            let is_told = is_directed && !notation.shows_direction;
            let choices = Choices { is_directed: is_told.then_some(true), ..Choices::default() };
            let found = verdict(notation, &graph, &choices);
            if found == Verdict::Misread && !verdicts.contains(&found) {
                faults.push(format!("{} is misread:\n{}", notation.name, (notation.write)(&graph)));
            }
            verdicts.push(found);
        }
        let count = |wanted| verdicts.iter().filter(|&&found| found == wanted).count();
        let [same, warned, refused, misread] =
            [Verdict::Same, Verdict::Warned, Verdict::Refused, Verdict::Misread].map(count);
        println!(
            "{}: {same} same, {warned} warned, {refused} refused, {misread} misread",
            notation.name
        );
        // To refuse everything would be safe, and useless. Zeros and ones are a maze unless the user says otherwise.
        if 5 * same < 4 * verdicts.len() && !notation.name.contains("of ones") {
            faults.push(format!("{}: only {same} of {} are read", notation.name, verdicts.len()));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
