//! Plays every lesson. Its numbers come from the run; what its words claim of them is checked here.

mod common;

use common::{order, plain, recorded};
use pulldown_cmark::{Event, Parser};
use wayfront_practice::{Lesson, Marker};
use wayfront_scene::{LessonFile, Scene};
use wayfront_search::Audit;
use wayfront_view::{Position, Request};

struct Played {
    scenes: Vec<Scene>,
    text: String,
    /// The right answer to each prediction.
    answers: Vec<String>,
}

fn play(id: &str) -> Played {
    let mut played = Played { scenes: Vec::new(), text: String::new(), answers: Vec::new() };
    for chapter in Lesson::open(id).unwrap().chapters {
        let scene = Scene::read(&chapter.scene).unwrap().scene;
        let session = recorded(&scene);
        for passage in chapter.passages {
            played.text += &(passage.text.replace('\u{a0}', " ") + "\n");
            if passage.is_question {
                let question = Marker::new(&session).question(passage.step + 1).unwrap();
                assert!(question.choices.len() > 1 && question.step == passage.step + 1);
                played.answers.push(scene.map.name(question.right));
            }
        }
        played.scenes.push(scene);
    }
    played
}

impl Played {
    #[track_caller]
    fn says(&self, phrases: &[&str]) {
        phrases
            .iter()
            .for_each(|phrase| assert!(self.text.contains(phrase), "{phrase}\n{}", self.text));
    }

    /// The cost and the nodes visited of a scene's two searches.
    fn pair(&self, scene: usize) -> [(f64, u64); 2] {
        let scene = &self.scenes[scene];
        [0, 1]
            .map(|at| scene.with(scene.searches()[at]))
            .map(|scene| (scene.solve().cost.unwrap(), scene.run(&mut (), &|_| ()).visited()))
    }

    fn path(&self, scene: usize) -> String {
        self.scenes[scene]
            .solve()
            .path
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn excess(&self, scene: usize) -> f64 {
        self.scenes[scene].solve().cost.unwrap()
            - self.scenes[scene].reference().solve().cost.unwrap()
    }

    /// Whether h is admissible, and whether it is consistent.
    fn estimate(&self, scene: usize) -> [bool; 2] {
        let findings = Audit::new(self.scenes[scene].problem()).finish();
        [findings.overestimates.count == 0, findings.inconsistencies.count == 0]
    }

    #[track_caller]
    fn assert_second_saves_work(&self, scene: usize) {
        let [(cost, work), (same, less)] = self.pair(scene);
        assert!(cost == same && less < work, "{:?}", self.pair(scene));
    }
}

#[test]
fn every_lesson_has_a_prediction_no_raw_html_and_no_number_of_its_own() {
    assert_eq!(Lesson::syllabus().len(), 15);
    for summary in Lesson::syllabus() {
        let (lesson, played) = (Lesson::open(summary.id).unwrap(), play(summary.id));
        assert!(
            !played.answers.is_empty() && lesson.notes.is_empty() && !played.text.contains('{'),
            "{}",
            summary.id
        );
        assert!(
            !Parser::new(&played.text)
                .any(|event| matches!(event, Event::Html(_) | Event::InlineHtml(_)))
        );
        for stop in LessonFile::read(&lesson.file)
            .unwrap()
            .scenes
            .iter()
            .flat_map(|(_, scene)| &scene.stops)
        {
            let mut words = stop.caption.split(['{', '}']).step_by(2);
            assert!(
                !words.any(|text| text.contains(|each: char| each.is_ascii_digit())),
                "{}",
                stop.caption
            );
        }
    }
}

/// A link counts a lesson's stops, so their steps never change, and new ones go at the end.
#[test]
fn released_lessons_keep_their_stops() {
    for line in include_str!("released-lessons.txt").lines() {
        let lesson = Lesson::open(line.split(' ').next().unwrap()).unwrap();
        let steps = lesson.chapters.iter().map(|chapter| {
            chapter.passages.iter().map(|passage| format!(" {}", passage.step)).collect::<String>()
        });
        let outline = format!("{}{}", lesson.id.unwrap(), steps.collect::<Vec<_>>().join(" |"));
        assert!(outline.starts_with(line), "{outline}");
    }
}

#[test]
fn numbers() {
    let lesson = play("numbers");
    assert_eq!(
        (order(&lesson.scenes[2]).concat(), &lesson.answers.concat()),
        ("SBACG".to_owned(), &"AC".to_owned())
    );
    lesson.says(&["2 + 5 = 7", "fell from 7 to 4", "The path costs 7"]);
    let swamp = &lesson.scenes[3];
    assert!(
        swamp.solve().path.len()
            > Scene { algorithm: wayfront_scene::find_algorithm("bfs").unwrap(), ..swamp.clone() }
                .solve()
                .path
                .len()
    );
}

#[test]
fn costs() {
    let lesson = play("costs");
    assert_eq!(lesson.answers, ["B", "B"]);
    assert_eq!(
        [lesson.path(1), lesson.path(2), order(&lesson.scenes[1])[..3].concat()],
        ["S C G", "S A B G", "SAC"]
    );
    lesson.says(&[
        "costs 10, and the path along the top costs only 5",
        "10 moves, which cost 32",
        "18 moves, which cost 18",
    ]);
}

#[test]
fn greedy() {
    let lesson = play("greedy");
    lesson.assert_second_saves_work(0);
    assert_eq!(lesson.answers, ["Sibiu", "Fagaras"]);
    lesson.says(&["costs 450", "costs 418", "Its path costs 22. Going round the outside costs 18"]);
    assert!(!order(&lesson.scenes[1]).contains(&"Rimnicu Vilcea".to_owned()));
}

#[test]
fn astar() {
    let lesson = play("astar");
    assert_eq!((lesson.estimate(0), lesson.excess(0)), ([true; 2], 0.0));
    assert_eq!(lesson.answers, ["Rimnicu Vilcea", "Pitesti"]);
    lesson.says(&["140 + 253 = 393", "g = 450", "Pitesti was 417", "fallen to 418", "its f, 447"]);
    lesson.assert_second_saves_work(2);
}

#[test]
fn bad_estimates() {
    let lesson = play("bad-estimates");
    assert_eq!([lesson.estimate(0), lesson.estimate(1)], [[false; 2], [true, false]]);
    assert_eq!(lesson.answers, ["A", "G", "C"]);
    assert_eq!([0, 1, 2].map(|scene| lesson.excess(scene)), [2.0, 0.0, 3.0]);
    lesson.says(&["is 9 away", "only 4", "from 7 to 1", "g = 5", "costs only 2"]);
}

#[test]
fn stopping() {
    let lesson = play("stopping");
    assert_eq!(lesson.answers, ["A", "C"]);
    assert_eq!([0, 1, 2, 3].map(|scene| lesson.excess(scene)), [0.0, 3.0, 32.0, 0.0]);
    assert!(lesson.path(2).contains("Fagaras"));
    lesson.says(&["from 10 to 9", "again, to 7"]);
}

#[test]
fn gps() {
    let lesson = play("gps");
    let [short, fast] = [0, 1].map(|scene| lesson.scenes[scene].solution(false, &|_| ()));
    assert!(short.metres < fast.metres && fast.seconds < short.seconds);
    assert_eq!((short.path.first(), short.path.last()), (fast.path.first(), fast.path.last()));
    let [(_, one), (_, both)] = lesson.pair(2);
    assert!((0.4..0.6).contains(&(both as f64 / one as f64)));
    assert_eq!([lesson.answers.concat(), lesson.path(3)], ["P", "S P Q G"]);
    [2, 4].into_iter().for_each(|scene| lesson.assert_second_saves_work(scene));
}

#[test]
fn beyond_the_grid() {
    let lesson = play("beyond-the-grid");
    let [astar, jumps] = [0, 1].map(|scene| lesson.scenes[scene].solve());
    assert!(astar.cost == jumps.cost && jumps.steps < astar.steps);
    assert!(lesson.excess(2) == 0.0 && lesson.excess(3) < 0.0);
    let session = recorded(&lesson.scenes[3]);
    let past = session.recording().at(wayfront_replay::Moment::after(3));
    assert_eq!(past.label(past.current().unwrap()).unwrap().parent, Some(lesson.scenes[3].start));
}

#[test]
fn robot() {
    let lesson = play("robot");
    assert_eq!(lesson.answers, ["(2, 1)", "(1, 3)"]);
    lesson.assert_second_saves_work(2);
    let session = recorded(&lesson.scenes[1]);
    let taken = (1..=session.recording().steps())
        .flat_map(|step| session.recording().at(wayfront_replay::Moment::after(step)).taken());
    let beyond: Vec<u32> =
        taken.filter(|&cell| lesson.scenes[1].map.place(cell)[0] > 3.0).collect();
    assert!(
        !beyond.is_empty()
            && beyond.len() == std::collections::HashSet::<&u32>::from_iter(&beyond).len()
    );
}

#[test]
fn octree() {
    let lesson = play("octree");
    let [voxels, edges, straight] = [0, 2, 3].map(|scene| lesson.scenes[scene].solve());
    assert!(
        edges.steps < voxels.steps / 2 && straight.cost < voxels.cost && voxels.cost < edges.cost
    );
    lesson.says(&["puts 26 of them", "joined to its 8 corners", "on voxels, at 37.96"]);
    lesson.says(&["now costs 35.92", "costs only 35.92 too"]);
    let (_, figures) = lesson.text.split_once("the lazy one makes ").unwrap();
    let mut checks = figures
        .split_whitespace()
        .filter_map(|word| word.replace([',', '.'], "").parse::<u32>().ok());
    assert!(2 * checks.next().unwrap() <= checks.next().unwrap());
    let step = Lesson::open("octree").unwrap().chapters[4].passages[0].step;
    let request = Request { position: Position { step, part: None }, ..Request::default() };
    let told = plain(recorded(&lesson.scenes[4]).frame(&request).report.detail);
    let blocked =
        "blocks the line from (4, 8, 8), so it goes through (15, 20, 16), and its g rises";
    assert!(told.contains(blocked), "{told}");
}

#[test]
fn a_lecturers_lesson_is_filled_in_or_refused_with_its_line() {
    let lesson = |caption: &str, step: u32| {
        let scene = format!(
            r#"{{"graph": {{"edges": [["S", "*A*", 2], ["*A*", "G", 3]]}}, "stops": [{{"step": {step}, "caption": "{caption}"}}]}}"#
        );
        Lesson::open(&format!("{{\"wayfront\": 1, \"lesson\": [\n{scene}]}}"))
            .map(|mut lesson| lesson.chapters.remove(0).passages.remove(0).text)
    };
    assert_eq!(
        lesson("{node} has {g}, {g G@3}; {S, G} {cost", 2).unwrap(),
        r"\*A\* has 2, 5; {S, G} {cost"
    );
    assert_eq!(
        lesson("{g G}", 1).unwrap_err(),
        "line 2: at step 1, “{g G}” has no value: the search has not reached G by then"
    );
    assert!(lesson("{2.cost}", 1).unwrap_err().contains("no such search"));
    assert!(lesson("{predict}", 3).unwrap_err().contains("nothing to predict"));
    assert!(Lesson::open("nine").unwrap_err().contains("the lessons are numbers, costs"));
}

#[test]
fn tree_search() {
    let lesson = play("tree-search");
    assert_eq!(lesson.answers, ["Rimnicu Vilcea", "Iasi"]);
    assert_eq!(lesson.scenes[2].solution(false, &|_| ()).status, "gave-up");
    assert_eq!([lesson.estimate(4), lesson.estimate(0)], [[true, false], [true; 2]]);
    assert_eq!([1, 4, 5].map(|scene| lesson.excess(scene)), [0.0, 3.0, 0.0]);
    assert_eq!(order(&lesson.scenes[5]).iter().filter(|&name| name == "C").count(), 2);
    lesson.says(&["the root 3 children", "which costs 418", "expanded C, with g = 5"]);
    let fifth = Request { position: Position { step: 5, part: None }, ..Request::default() };
    let said = recorded(&lesson.scenes[4]).frame(&fifth).report.headline.to_string();
    assert!(said.contains("discards"), "{said}");
}

#[test]
fn the_lessons_on_distances_say_what_happens() {
    let table = play("dijkstra-table");
    table.says(&["costs only 3 to B", "has just fallen to 3", "The path to E costs 11"]);
    assert_eq!(table.path(1), "S C B D E");
    let negative = play("negative-edges");
    negative.says(&[
        "settles** A at 2",
        "Its path costs 4, but S → B → A → G costs 3",
        "takes A down to 1",
    ]);
    assert_eq!(negative.scenes[2].solution(false, &|_| ()).status, "negative-cycle");
}

#[test]
fn relaxed_problems() {
    let lesson = play("relaxed-problems");
    assert!([0, 1, 3].map(|scene| lesson.estimate(scene)) == [[true; 2]; 3]);
    lesson.assert_second_saves_work(2);
    // Russell and Norvig give 26, 8 and 18 for this board.
    lesson.says(&["needs 26 moves", "tiles estimates 8", "distance estimates 18"]);
    lesson.says(&["the start costs 4", "which is 5 here", "Here h is 12"]);
}

#[test]
fn write_astar() {
    let lesson = play("write-astar");
    assert_eq!((lesson.answers.join(" "), lesson.path(0)), ("A".to_owned(), "S A B G".to_owned()));
    assert!((0..4).all(|scene| lesson.estimate(scene) == [true; 2]));
    lesson.says(&["falls from 4 to 2", "costs 7, but B still waits with f = 4", "6 and not 4"]);
    lesson.says(&["true f is only 3. Its path costs 4, and not 3", "should cost 418"]);
}
