//! One run: what is said of it, how it is shown, and how it travels.

mod common;

use common::{judge, kind, scene};
use serde_json::json;
use wayfront_judge::Conversation;
use wayfront_link::{Link, Packed, Source, View};
use wayfront_scene::{Example, PosedProblem, Rule, Scene};
use wayfront_view::{Position, Report, Request, Session};

fn diamond(algorithm: &str) -> Scene {
    let edges =
        json!([["S", "A a", 1], ["S", "B", 4], ["A a", "B", 1], ["A a", "G", 6], ["B", "G", 2]]);
    let h = json!({ "S": 4, "A a": 3, "B": 2, "G": 0 });
    scene(
        json!({ "start": "S", "goal": "G", "algorithm": algorithm, "graph": { "directed": true, "edges": edges, "h": h } }),
    )
}

fn report(scene: &Scene, step: u32) -> Report {
    let mut session = Session::new(scene.clone());
    while session.is_working() {
        session.advance(u32::MAX);
    }
    session.frame(&Request { position: Position { step, part: None }, ..Request::default() }).report
}

fn said(scene: &Scene, step: u32) -> String {
    let Report { headline, detail, .. } = report(scene, step);
    format!("{headline} {detail}").replace('\u{a0}', " ")
}

#[test]
fn each_fault_is_found_at_its_step() {
    for (expanded, last, expected, step, words) in [
        ("S A%20a B", "@path S A%20a B G", "right", 0, ""),
        ("S S A%20a B G S A%20a B", "@path S A%20a B G", "right", 0, ""),
        (
            "S B",
            "@path S B G",
            "wrong-order",
            2,
            "B with f = 4 + 2 = 6, but A a comes first, with f = 1 + 3 = 4",
        ),
        ("S A%20a", "@path S A%20a G", "early-stop", 3, "costs 7, but the cheapest costs 4"),
        ("S A%20a B", "@path G B A%20a S", "reversed-path", 4, "Reverse it"),
        ("S A%20a B", "@path A%20a B G", "broken-path", 4, "must begin at the start, S"),
        ("S A%20a B", "@path S A%20a B", "broken-path", 4, "ends at B"),
        ("S A%20a B", "@path S G", "broken-path", 4, "from S to G, but no edge does"),
        ("S", "@none", "missed-path", 2, "not yet expanded A a"),
        ("S", "@path", "missed-path", 2, "not yet expanded A a"),
        ("S", "@error 9 KeyError: 'B'", "error", 2, "on line 9: KeyError"),
        ("S X", "@none", "error", 2, "“X” is not a node"),
        ("G", "@none", "wrong-order", 1, "no path to that node yet"),
    ] {
        let grade = judge(&diamond("astar"), expanded, last);
        let finding = grade.finding.as_ref().unwrap();
        assert_eq!(
            (kind(&grade), finding.step),
            (expected, step),
            "{expanded}: {}",
            finding.mistake
        );
        assert!(said(&finding.scene, step).contains(words), "{}", said(&finding.scene, step));
    }
}

#[test]
fn a_run_is_shown_like_a_search_and_travels_as_data() {
    let shown = judge(&diamond("astar"), "S B", "@path S B G").finding.unwrap().scene;
    assert!(
        said(&shown, 1)
            .starts_with("Your program expands S, with f = 0 + 4 = 4. The call is on line 7.")
    );
    let marks = |step| report(&shown, step).markings.iter().map(|it| it.marks.len()).sum::<usize>();
    assert_eq!([marks(1), marks(2), marks(3)], [0, 2, 0]);
    assert!(report(&shown, 3).notice.outcome.contains("more than the cheapest, 4"));
    assert_eq!(Scene::read(&shown.write()).unwrap().scene, shown);
    let link = Link::read(&Packed::scene(&shown).fragment(&View::at(2))).unwrap();
    assert_eq!(link.source, Source::Scene(shown.clone().into()));

    let changed = Scene::read(&shown.write().replace(r#""B", 4"#, r#""B", 5"#)).unwrap().scene;
    assert!(
        changed.refusal().unwrap().contains("The map has changed") && shown.refusal().is_none()
    );
    assert!(said(&changed, 0).contains("The map has changed"));
    let damaged = Scene::read(&shown.write().replace("\"lines\"", "\"code\"")).unwrap_err();
    assert!(damaged.cause.contains("not a program’s run"), "{damaged}");
}

#[test]
fn not_reopening_is_a_remark_unless_the_rules_ask_for_it() {
    let edges = json!([["S", "A", 1], ["S", "B", 3], ["A", "B", 1], ["B", "G", 3]]);
    let graph =
        json!({ "directed": true, "edges": edges, "h": { "S": 0, "A": 4, "B": 0, "G": 0 } });
    let mut scene = scene(json!({ "start": "S", "goal": "G", "course": "aima", "graph": graph }));
    let grade = judge(&scene, "S B A", "@path S B G");
    assert!(grade.correct && grade.remarks[0].contains("does not reopen"));
    Rule::find("reopen").unwrap().set(&mut scene, Some("true")).unwrap();
    assert_eq!(kind(&judge(&scene, "S B A", "@path S B G")), "no-reopening");
    let grade = judge(&scene, "S B A B", "@path S A B G");
    assert!(grade.correct && grade.remarks.is_empty());
}

#[test]
fn a_limit_on_a_users_map_proves_nothing() {
    let mut conversation = Conversation::run(&diamond("bfs")).unwrap();
    conversation.hear("@ready");
    let answers = std::iter::repeat_with(|| {
        conversation.hear(&format!("@print 3 {}", "x".repeat(999))).unwrap()
    });
    assert_eq!(answers.take_while(|answer| answer == "ok").count(), 2000);
    let grade = conversation.grade().unwrap();
    assert_eq!((grade.correct, kind(&grade)), (false, "right"));
    let finding = grade.finding.unwrap();
    assert!(finding.mistake.contains("wrote more than 2 MB") && finding.printed.len() < 600);
}

/// Answers each batch with `h`, which is given the numbers of a node.
fn check_heuristic(id: &str, h: impl Fn(&[i64]) -> i64) -> wayfront_judge::Grade {
    let mut conversation = Conversation::heuristic(&Example::find(id).unwrap().scene()).unwrap();
    while !conversation.is_done() {
        let opening = conversation.hear("@ready").unwrap();
        let value =
            |word: &str| format!(" {}", h(&serde_json::from_str::<Vec<i64>>(word).unwrap()));
        conversation
            .hear(&format!("@values{}", opening.split(' ').skip(3).map(value).collect::<String>()));
    }
    conversation.grade().unwrap()
}

#[test]
fn a_heuristic_fails_at_the_board_that_is_nearest_to_the_goal() {
    let problem = PosedProblem::new(&Example::find("eight-puzzle").unwrap().scene());
    let goal: Vec<i64> = serde_json::from_str(&problem.word(problem.only_goal().unwrap())).unwrap();
    let misplaced = |board: &[i64], first: i64| {
        board.iter().zip(&goal).filter(|(a, b)| a != b && **a >= first).count() as i64
    };
    let grade = check_heuristic("eight-puzzle", |board| misplaced(board, 1));
    assert!(grade.correct && grade.summary.contains("181,440 boards"), "{}", grade.summary);
    // The blank is counted as a tile.
    let finding = check_heuristic("eight-puzzle", |board| misplaced(board, 0)).finding.unwrap();
    assert!(finding.mistake.contains("h is 2, but the cheapest path to a goal costs only 1"));
    assert_eq!((finding.kind, finding.scene.solve().cost), (Some("overestimate"), Some(1.0)));
    let grade = check_heuristic("eight-puzzle", |board| misplaced(board, 1) * (board[4] % 2));
    assert_eq!((kind(&grade), grade.passed), ("inconsistent", 1));
}

#[test]
fn a_fault_in_the_result_has_the_line_that_returned_it() {
    let mut conversation = Conversation::run(&diamond("astar")).unwrap();
    for line in ["@ready", "@neighbours S 7", "@neighbours A%20a 7", "@neighbours B 7"] {
        conversation.hear(line);
    }
    assert_eq!(conversation.hear("@return 12").as_deref(), Some("ok"));
    conversation.hear("@path G B A%20a S");
    let grade = conversation.grade().unwrap();
    let finding = grade.finding.as_ref().unwrap();
    assert_eq!((kind(&grade), finding.line, finding.printed.len()), ("reversed-path", 12, 0));
}
