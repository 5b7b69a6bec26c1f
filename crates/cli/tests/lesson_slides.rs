//! A whole lesson as one Beamer file.

mod common;

use std::fs;

use common::run_in;
use tempfile::TempDir;
use wayfront_link::{Packed, View};
use wayfront_practice::Lesson;

const LESSON: &str = r#"{"wayfront": 1, "title": "R&D", "lesson": [
    {"example": "romania", "stops": [
        {"step": 1, "caption": "A* has **three** choices. {predict}"},
        {"step": 9999, "caption": "It costs {cost}."}]},
    {"example": "distance-table", "stops": [{"step": 9999, "caption": "All are final."}]}]}"#;

/// The text of each frame, and what the command printed.
fn frames(input: &str, options: &str) -> (Vec<String>, String) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("own.json"), LESSON).unwrap();
    let outcome = run_in(folder.path(), &format!("export {input} -o all.tex --as beamer{options}"));
    assert_eq!(outcome.status, 0, "{}", outcome.errors);
    let text = fs::read_to_string(folder.path().join("all.tex")).unwrap();
    let mut frames: Vec<String> = text.split("\\end{frame}").map(str::to_owned).collect();
    frames.pop();
    (frames, outcome.errors)
}

#[test]
fn every_stop_of_every_scene_is_a_frame_and_a_question_keeps_its_answer_back() {
    let (frames, _) = frames("own.json", " --beside frontier");
    let [title, question, answer, end, table] = &frames[..] else { panic!("{}", frames.len()) };
    assert!(title.contains("R\\&D"));
    assert!(question.contains("has three choices.") && question.contains("expand next?"));
    assert!(question.contains("140+253=?") && !question.contains("393"));
    assert!(answer.contains("step 2 of 6") && answer.contains("393"));
    assert!(end.contains("It costs 418.") && table.contains("All are final."));
}

#[test]
fn a_lesson_has_the_table_that_it_speaks_of() {
    let (frames, _) = frames("own.json", "");
    let has_table = |frame: &String| frame.contains("shaded");
    assert_eq!(
        frames.iter().map(has_table).collect::<Vec<_>>(),
        [false, false, false, false, true]
    );
}

#[test]
fn a_link_gives_the_whole_lesson_and_a_world_keeps_its_words() {
    let link = |id| format!("#{}", Packed::lesson(id).fragment(&View::at(2)));
    for (id, is_world) in [("bad-estimates", false), ("octree", true)] {
        let chapters = Lesson::open(id).unwrap().chapters;
        let (frames, errors) = frames(&link(id), "");
        assert!(frames.len() > chapters.iter().map(|it| it.passages.len()).sum());
        assert_eq!(errors.contains("have no picture"), is_world, "{errors}");
    }
}
