//! What must hold for any input to the parsers that we wrote.
//!
//! A case's first line says what the rest is: `link`, `fields`, `formula`, `order`, `answers`,
//! `queries`, `lesson`, `protocol`, or a file's name.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use wayfront_formats::read_scenario;
use wayfront_import::{Choices, Input, Preview, import};
use wayfront_judge::Conversation;
use wayfront_link::{Link, Packed, Source, View};
use wayfront_practice::{Assignment, Checker, Filling, Gradebook, Key, Lesson, Results};
use wayfront_scene::{Example, Scene};

/// Larger maps are only read, or each case would take seconds.
const MOST_NODES: usize = 10_000;
const STEPS: u32 = 50;

fn example(id: &str) -> Scene {
    Example::find(id).expect("it is built in").scene()
}

fn linked(text: &str) -> Result<Scene, String> {
    match Link::read(text).map_err(|error| error.to_string())?.source {
        Source::Scene(scene) => Ok(*scene),
        _ => Err("it only names a scene".to_owned()),
    }
}

/// Whatever is accepted can be searched, and comes back whole from a file and from a link.
fn exercise(scene: &Scene) {
    if scene.map.node_count() > MOST_NODES && scene.map.puzzle().is_none() {
        return;
    }
    scene.search().run(STEPS, &mut ());
    let saved = scene.write();
    let read = Scene::read(&saved).unwrap_or_else(|error| panic!("{error}\n{saved}")).scene;
    assert_eq!(read.write(), saved);
    let back = linked(&Packed::scene(scene).fragment(&View::at(0))).expect("its link opens");
    assert_eq!(Scene { origin: scene.origin, typed: scene.typed.clone(), ..back }.write(), saved);
}

/// Returns the reason, if the input is refused.
///
/// # Panics
/// If the case shows a fault.
pub fn try_case(case: &[u8]) -> Result<(), String> {
    let end = case.iter().position(|&byte| byte == b'\n').ok_or("it has no first line")?;
    let (kind, bytes) = (String::from_utf8_lossy(&case[..end]), &case[end + 1..]);
    let text = String::from_utf8_lossy(bytes);
    let scene = match &*kind {
        "link" => linked(&text)?,
        // No fuzzer would hit on a checksum, so these get a true one.
        "fields" => linked(&Packed(BASE64.encode(bytes)).fragment(&View::at(0)))?,
        "formula" => {
            let (estimate, priority) = text.split_once('\n').unzip();
            let mut scene = example("mud");
            scene.use_formulas(Some(estimate.unwrap_or(&text).into()), priority.map(Into::into));
            return scene.refusal().map_or_else(|| Ok(_ = scene.search().run(STEPS, &mut ())), Err);
        }
        "order" => {
            for id in ["romania", "mud", "eight-puzzle", "dots", "missionaries"] {
                Checker::new(&example(id))?.check(&text);
            }
            return Ok(());
        }
        "answers" => return Results::mark(&text, Key::Scene(&example("romania"))).map(drop),
        "assignment" => {
            let read = Assignment::open(&text)?;
            assert_eq!(Assignment::open(&read.write()), Ok(read));
            return Ok(());
        }
        "gradebook" => {
            let results = Results::mark("id,answer\n1,Arad\n", Key::Scene(&example("romania")))?;
            let (gradebook, mut filling) = (Gradebook::read(bytes)?, Filling::default());
            filling.column = gradebook.columns().pop().ok_or("it has no column for grades")?;
            return gradebook.fill(&results.grades, &filling).map(drop);
        }
        "queries" => return read_scenario(&text).map(drop).map_err(|error| error.to_string()),
        "lesson" => return Lesson::open(&text).map(drop),
        "protocol" => {
            let mut judge = Conversation::run(&example("romania"))?;
            text.lines().for_each(|line| _ = judge.hear(line));
            judge.cut_off(None);
            judge.grade().and_then(|grade| grade.finding).ok_or("the run has not ended")?.scene
        }
        name => {
            let inputs = vec![Input::of_bytes(name, bytes)];
            import(inputs, &Choices::default(), &mut Preview::default())?.opened.scene
        }
    };
    exercise(&scene);
    Ok(())
}
