//! What the frames of a puzzle show.

use wayfront_scene::{Example, Scene, find_algorithm};
use wayfront_search::ALGORITHMS;
use wayfront_view::{
    Brush, Edit, Fate, GraphText, Overlay, Panel, Position, PuzzleEdit, Report, Request, Session,
    TreeRequest,
};

fn example(id: &str) -> Scene {
    Example::find(id).unwrap().scene()
}

fn request(step: u32) -> Request {
    Request {
        position: Position { step, part: None },
        rows: 20,
        tree: Some(TreeRequest::default()),
        ..Request::default()
    }
}

fn finished(scene: Scene, request: &Request) -> Session {
    let mut session = Session::new(scene);
    session.prepare_for(request);
    while session.is_working() {
        session.advance(4096);
    }
    session
}

fn report(scene: Scene, step: u32) -> Report {
    finished(scene, &request(step)).frame(&request(step)).report
}

#[test]
fn the_tree_of_the_eight_puzzle_is_that_of_the_textbook() {
    let report = report(example("eight-puzzle"), 4);
    assert_eq!(
        report.headline.to_string().replace('\u{a0}', " "),
        "A* expands this board. It has the lowest f on the frontier: 3 + 2 = 5."
    );
    let tree = report.tree.unwrap();
    let shown: Vec<String> = (tree.branches.iter())
        .map(|it| {
            format!("{} {}", it.move_name.as_deref().unwrap_or("start"), it.working)
                .replace('\u{a0}', "")
        })
        .collect();
    let expected = "start 0+5=5, up 1+4=5, left 1+6=7, right 1+6=7, up 2+3=5, left 2+5=7, right 2+5=7, left 3+2=5, right 3+4=7, down 4+1=5";
    assert_eq!(shown.join(", "), expected);
    assert!(tree.branches.iter().all(|it| it.picture.as_ref().unwrap().pieces.len() == 8));
}

#[test]
fn each_heuristic_says_why_it_has_its_value() {
    for (estimate, reason) in [
        ("misplaced", "h = 4. Tiles 1, 2, 3 and 5 are not where they belong."),
        (
            "manhattan",
            "h = 6. Each small number counts the moves from a tile to its place: 1 + 1 + 2 + 2.",
        ),
        (
            "linear-conflict",
            "h = 12. The Manhattan distances add up to 6. Tiles 2, 4 and 5 must each leave their row or column to let another pass, and come back. That adds 6.",
        ),
    ] {
        let file = format!(
            r#"{{ "wayfront": 1, "estimate": "{estimate}", "puzzle": {{ "kind": "tiles", "start": "021543678" }} }}"#
        );
        let said = report(Scene::read(&file).unwrap().scene, 0).puzzle.unwrap().reason;
        assert_eq!(said.to_string().replace('\u{a0}', " "), reason);
    }
}

#[test]
fn a_step_shows_the_same_whichever_way_it_is_reached() {
    for id in ["eight-puzzle", "dots", "missionaries", "walk-or-tram"] {
        for &algorithm in ALGORITHMS.iter().filter(|it| example(id).misfit(it).is_none()) {
            let scene = Scene { algorithm, ..example(id) };
            let words = |session: &Session, step, part| {
                let asked = Request { position: Position { step, part }, ..request(step) };
                let Report { headline, detail, state, open_list, gauges, tree, puzzle, .. } =
                    session.frame(&asked).report;
                let names: Vec<String> =
                    tree.unwrap().branches.into_iter().map(|it| it.name).collect();
                let rows: Vec<String> =
                    open_list.into_iter().map(|row| row.name + &row.f).collect();
                format!(
                    "{headline} {detail} {state:?} {rows:?} {gauges:?} {names:?} {}",
                    puzzle.unwrap().reason
                )
            };
            let [forwards, backwards] = [(); 2].map(|()| {
                let mut session = Session::new(Scene {
                    map: scene.map.puzzle().unwrap().afresh(),
                    ..scene.clone()
                });
                session.advance(300);
                session
            });
            let moments: Vec<_> =
                (0..25).flat_map(|step| [(step, Some(1)), (step, None)]).collect();
            let seen: Vec<String> =
                moments.iter().map(|&(step, part)| words(&forwards, step, part)).collect();
            for (&(step, part), seen) in moments.iter().zip(seen).rev() {
                assert_eq!(words(&backwards, step, part), seen, "{id} {algorithm:?}");
            }
        }
    }
}

#[test]
fn a_long_idastar_shows_its_branch_at_any_step() {
    let session = finished(example("fifteen-puzzle"), &request(u32::MAX));
    for step in [200_000, u32::MAX] {
        let report = session.frame(&request(step)).report;
        let tree = report.tree.unwrap();
        assert_eq!(Some(tree.branches[tree.focus].node), report.current);
        assert!(
            tree.above.ends_with("levels above") && report.state.closed + report.state.open < 100
        );
        assert_eq!(tree.branches[tree.focus].is_on_path, step == u32::MAX);
    }
    assert_eq!(session.frame(&request(u32::MAX)).report.puzzle.unwrap().solution.len(), 46);
}

#[test]
fn a_search_can_be_cancelled_and_go_on() {
    let mut session = Session::new(example("fifteen-puzzle"));
    session.advance(1);
    session.set_cancelled(true);
    let (steps, view) =
        (session.recording().steps(), session.frame(&request(0)).report.puzzle.unwrap());
    assert!(!session.is_working() && view.is_cancelled);
    assert_eq!(view.progress.unwrap(), format!("{steps} steps so far, and the bound is 35."));
    session.set_cancelled(false);
    session.advance(u32::MAX);
    assert!(session.recording().path().is_some());
}

#[test]
fn the_census_counts_every_node_at_any_step() {
    let scene = Scene { algorithm: find_algorithm("bfs").unwrap(), ..example("eight-puzzle") };
    let session = finished(scene, &request(u32::MAX));
    for step in [20, 3, 12] {
        let mut asked = request(step);
        asked.tree.as_mut().unwrap().is_afar = true;
        let report = session.frame(&asked).report;
        let census = report.tree.unwrap().census.unwrap();
        let counts = census
            .pieces
            .iter()
            .filter(|it| it.at[0] > 6.4 && it.at[1] > 3.0)
            .filter_map(|it| it.text.as_ref());
        assert_eq!(
            counts.map(|text| text.0.parse::<u32>().unwrap()).sum::<u32>(),
            report.state.open + report.state.closed
        );
    }
}

#[test]
fn folded_counts_add_up_to_the_whole_tree() {
    let scene = Scene { algorithm: find_algorithm("bfs").unwrap(), ..example("dots") };
    let mut asked = request(100);
    asked.tree.as_mut().unwrap().focus = Some(0);
    let report = finished(scene, &asked).frame(&asked).report;
    let branches = report.tree.unwrap().branches;
    assert!(branches.len() < 25 && branches.iter().any(|it| it.fate == Fate::Expanded));
    assert_eq!(
        branches.iter().map(|it| 1 + it.folded).sum::<u32>(),
        report.state.open + report.state.closed
    );
}

#[test]
fn h_is_checked_wherever_the_states_can_be_listed() {
    let asked = Request { panel: Panel::Check { overlay: Overlay::Contours }, ..request(0) };
    let checked = |id| finished(example(id), &asked).frame(&asked).report;
    let check = checked("eight-puzzle").check.unwrap();
    assert!(check.key.contains("all 181,440 boards") && check.findings.iter().all(|it| it.holds));
    assert!(checked("dots").check.unwrap().findings.iter().all(|it| it.holds));
    assert!(
        checked("fifteen-puzzle").puzzle.unwrap().unchecked.unwrap().contains("more than 500,000")
    );
}

#[test]
fn the_map_of_dots_shows_one_set_at_a_time() {
    let session = finished(
        Scene { algorithm: find_algorithm("bfs").unwrap(), ..example("dots") },
        &request(60),
    );
    let sets = session.frame(&request(60)).report.puzzle.unwrap().sets;
    assert!(sets.len() > 3);
    for (node, letters, _) in sets {
        let view =
            session.frame(&Request { chosen: Some(node), ..request(60) }).report.puzzle.unwrap();
        let names: Vec<String> = view
            .map
            .pieces
            .iter()
            .filter_map(|it| Some(session.scene().map.name(it.node?)))
            .collect();
        assert!(
            !names.is_empty() && names.iter().all(|name| name.ends_with(&format!(") {letters}"))),
            "{names:?}"
        );
    }
}

#[test]
fn edits_make_another_puzzle_and_keep_what_was_typed() {
    let edited = |scene: &Scene, edit| Edit::Puzzle { edit }.keeping_text(scene).unwrap();
    let swapped =
        edited(&example("eight-puzzle"), PuzzleEdit::Swap { cells: [0, 1], is_goal: false });
    assert!(swapped.impossibility().is_some());
    assert_eq!(edited(&swapped, PuzzleEdit::Shuffle { depth: 9, seed: 4 }).solve().cost, Some(9.0));
    assert_eq!(edited(&swapped, PuzzleEdit::Resize { size: [4, 2] }).solve().cost, Some(6.0));

    let walled =
        edited(&example("dots"), PuzzleEdit::Paint { cells: vec![1, 7], brush: Brush::Wall });
    assert_eq!(walled.impossibility().unwrap()[0], "No path leads to the dot at (0,\u{a0}0).");
    let grid = example("wall-and-swamp");
    assert_eq!(edited(&grid, PuzzleEdit::AddDots).solve().cost, grid.solve().cost);

    let text = "start: n = 1 # mine\ngoal: n ==";
    let typed = Edit::Type { text: text.to_owned(), placed: String::new() }
        .keeping_text(&example("walk-or-tram"))
        .unwrap();
    let shown = GraphText::of(&Scene::read(&typed.write()).unwrap().scene).unwrap();
    assert_eq!((shown.text.as_str(), typed.map), (text, example("walk-or-tram").map));
    assert!(shown.fault.unwrap().starts_with("line 2: at character 11"));
}
