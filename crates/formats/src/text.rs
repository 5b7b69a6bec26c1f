//! A graph or a grid in any of the notations that people type, paste and print.

use wayfront_scene::ReadError;

use crate::block::Block;
use crate::direction::declared;
use crate::edges::{self, EdgeReader, OWN_HEADER};
use crate::{
    Decision, Found, Hints, Kind, Reading, Typed, art, blame_encoding, has_remarks, program, typed,
};

/// In bytes. A longer typed graph is too large for the editor, where its remarks would be seen.
const LONGEST_KEPT: usize = 200_000;

/// Reads a typed graph. Its scene keeps the text, if that has remarks.
pub fn find_typed(text: &str, is_directed: Option<bool>) -> Result<Found, ReadError> {
    let mut found = typed::find(text, is_directed)?;
    if text.len() <= LONGEST_KEPT && has_remarks(text) {
        text.clone_into(&mut found.opened.scene.typed);
    }
    Ok(found)
}

fn rows(text: &str, kind: Kind, hints: &Hints, reader: &mut EdgeReader) -> Decision {
    let is_own = text.starts_with(OWN_HEADER) || typed::names_both_ends(text);
    let is_needed =
        hints.reading.is_some_and(|reading| !matches!(reading, Reading::Edges | Reading::Maze));
    let is_skipped = !is_needed && (is_own || hints.reading.is_some());
    let (block, guesses) = match (!is_skipped).then(|| Block::of_marked_list(text)).flatten() {
        Some(marked) => marked,
        None => {
            let block = if is_skipped { Ok(Block::default()) } else { Block::of(text, is_needed) };
            let block = match block {
                Err(error) if is_needed => return Decision::only(Reading::Edges, Err(error)),
                block => block.unwrap_or_default(),
            };
            let guesses = block.guesses(hints, kind == Kind::Art);
            (block, guesses)
        }
    };
    let mut told = hints.clone();
    told.is_directed = hints.is_directed.or(declared(text).map(|(_, is_directed)| is_directed));
    Decision::among(guesses, hints, &mut |reading| match reading {
        Reading::Edges => edges::read(text, hints, reader),
        Reading::Maze => art::find(text, hints),
        _ => block.read(reading, &told),
    })
}

/// Finds what a text of this `kind` means, which must be [a notation](Kind::is_notation).
/// `reader` reads it as a list of edges.
pub fn understand(text: &str, kind: Kind, hints: &Hints, reader: &mut EdgeReader) -> Decision {
    let mut decision = match kind {
        Kind::Program => program::read(text, hints),
        _ => rows(text, kind, hints, reader),
    };
    decision.outcome = decision.outcome.map_err(|error| blame_encoding(text, error));
    decision
}

/// Reads a graph in any notation, for an editor that can show nothing else.
pub fn read_graph(text: &str) -> Result<Typed, ReadError> {
    let kind = match Kind::of("", text) {
        Ok(Kind::Mermaid | Kind::Dot | Kind::GraphMl) if !typed::names_both_ends(text) => {
            let cause = "this is DOT, GraphML or Mermaid; open it with “Paste a table or code” in the Map menu";
            return Err(ReadError::new(1, cause));
        }
        Ok(kind @ Kind::Program) => kind,
        _ => Kind::Typed,
    };
    let hints = Hints { needs_graph: true, ..Hints::default() };
    let decision =
        understand(text, kind, &hints, &mut |is_directed| typed::find(text, is_directed));
    let mut found = decision.outcome?;
    if decision.reading != Reading::Edges || kind == Kind::Program {
        found.opened.notes.insert(0, found.summary());
    }
    Ok(Typed { opened: found.opened, named_ends: found.named_ends })
}
