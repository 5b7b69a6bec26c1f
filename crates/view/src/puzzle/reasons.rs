//! Why a state's h has its value, in words.

use wayfront_scene::{PuzzleMap, counted, dot_letter};
use wayfront_search::puzzle::{Dots, DotsState, PuzzleEstimate, TileBoard, Tiles};
use wayfront_search::{Cost, NodeId};

use crate::words::{Explainer, say};
use crate::{Sentence, Span};

/// "Tile 1 is" or "Tiles 1 and 8 are", with the word for one and the word for several.
fn tiles_that(tiles: &[u8], [one, several]: [&str; 2]) -> Sentence {
    let named = Sentence::list(tiles.iter().map(|tile| tile.to_string().into()).collect());
    if tiles.len() == 1 {
        say!["Tile ", named, " ", one]
    } else {
        say!["Tiles ", named, " ", several]
    }
}

fn of_board(tiles: &Tiles, board: TileBoard, estimate: PuzzleEstimate) -> Sentence {
    let mut costs: Vec<_> =
        tiles.tiles(board).into_iter().zip(tiles.costs(estimate, board)).collect();
    costs.retain(|(_, cost)| cost.moves + cost.detour > 0);
    let distances: Vec<u8> =
        costs.iter().map(|(_, cost)| cost.moves).filter(|&moves| moves > 0).collect();
    let total: u32 = distances.iter().copied().map(u32::from).sum();
    costs.sort_by_key(|&(tile, _)| tile);
    let [counted_tiles, leavers] = [false, true].map(|must_leave| -> Vec<u8> {
        costs
            .iter()
            .filter(|(_, cost)| !must_leave || cost.detour > 0)
            .map(|&(tile, _)| tile)
            .collect()
    });
    let sum = distances.iter().map(u8::to_string).collect::<Vec<_>>().join(" + ");
    match estimate {
        _ if costs.is_empty() => "Every tile is where it belongs.".into(),
        PuzzleEstimate::Misplaced => say![tiles_that(&counted_tiles, ["is not where it belongs.", "are not where they belong."])],
        PuzzleEstimate::Manhattan => format!("Each small number counts the moves from a tile to its place: {sum}.").into(),
        _ if leavers.is_empty() => format!("The Manhattan distances add up to {total}. No tile blocks another in its own row or column.").into(),
        _ => say![
            format!("The Manhattan distances add up to {total}. "),
            tiles_that(&leavers, ["must leave its", "must each leave their"]),
            " row or column to let another pass, and come back. That adds ",
            costs.iter().map(|(_, cost)| cost.detour).sum::<u8>().to_string(),
            "."
        ],
    }
}

fn of_dots(
    dots: &Dots,
    state: &DotsState,
    estimate: PuzzleEstimate,
    text: impl Fn(Cost) -> String,
) -> String {
    let away = |dot: usize| {
        let letter = dot_letter(dots, dot).map(|letter| format!(", {letter},")).unwrap_or_default();
        format!("dot{letter} costs {}", text(dots.distance(state.cell(), dot)))
    };
    let tree = || dots.spanning_tree(state).iter().map(|edge| edge.1).fold(0, Cost::saturating_add);
    match (dots.nearest(state).zip(dots.farthest(state)), state.left().count()) {
        (None, _) => "No dot is left.".to_owned(),
        (Some((only, _)), 1) => format!("The path to the last {}.", away(only)),
        (Some((_, farthest)), _) if estimate == PuzzleEstimate::FarthestDot => {
            format!("The path to the farthest {}.", away(farthest))
        }
        (Some((nearest, _)), left) => format!(
            "The path to the nearest {}. The cheapest tree that joins the {} costs {}.",
            away(nearest),
            counted(left as u64, "dot"),
            text(tree())
        ),
    }
}

/// Empty if the search uses no heuristic. For a board that cannot be solved, it explains the parity.
pub(super) fn reason(
    explainer: &Explainer,
    puzzle: &PuzzleMap,
    node: NodeId,
    estimate: PuzzleEstimate,
) -> Sentence {
    let text = |cost| explainer.scene.map.cost_format().text(cost);
    if let Some([_, parity]) = puzzle.tiles().and_then(|_| puzzle.impossibility()) {
        return parity.into();
    }
    let why = match puzzle {
        _ if estimate == PuzzleEstimate::Zero => return Sentence::default(),
        PuzzleMap::Tiles(states) => of_board(states.puzzle(), states.state(node), estimate),
        PuzzleMap::Dots(states) => {
            of_dots(states.puzzle(), &states.state(node), estimate, text).into()
        }
        PuzzleMap::Own(states) => {
            let (problem, state) = (states.puzzle(), states.state(node));
            format!(
                "It is {}, where {}.",
                problem.h_text().unwrap_or("0"),
                problem.spelled(&state).join(", ")
            )
            .into()
        }
        _ => Sentence::default(),
    };
    let h = Span::H { text: format!("h\u{a0}=\u{a0}{}", explainer.row(node).h) };
    say![h, ". ", why]
}
