//! What an author typed stays with the graph.

use wayfront_formats::open;
use wayfront_scene::Scene;
use wayfront_view::{Edit, GraphText};

const REMARKED: &str = "# Week 3\nS A 2 # the toll road\n// uphill\nA -> G 3\nS G 9 # too dear\n";

fn typing(text: &str) -> Scene {
    let blank = open("S G 1").unwrap().scene;
    Edit::Type { text: text.to_owned(), placed: String::new() }.keeping_text(&blank).unwrap()
}

/// As it is after a reload.
fn shown(scene: &Scene) -> GraphText {
    GraphText::of(&Scene::read(&scene.write()).unwrap().scene).unwrap()
}

fn set_node(scene: &Scene, old: &str, name: &str, h: &str) -> Result<Scene, String> {
    let node = scene.map.find("node", old).unwrap();
    Edit::SetNode { node, name: name.to_owned(), h: h.to_owned() }.keeping_text(scene)
}

#[test]
fn remarks_are_saved_as_they_were_typed_or_opened() {
    assert_eq!(shown(&typing(REMARKED)).text, REMARKED);
    assert_eq!(shown(&open(REMARKED).unwrap().scene).text, REMARKED);
    let moved = Edit::MoveNode { node: 0, at: [9.0, 9.0] }.keeping_text(&typing(REMARKED));
    assert_eq!(shown(&moved.unwrap()).text, REMARKED);
}

#[test]
fn remarks_stay_at_their_lines_through_edits_of_the_picture() {
    let renamed = set_node(&typing(REMARKED), "A", "Inn #1", "").unwrap();
    let edited = Edit::RemoveEdge { edge: 2 }.keeping_text(&renamed).unwrap();
    let lines = "S \"Inn #1\" 2  # the toll road\n// uphill\n\"Inn #1\" -> G 3\n# too dear\n";
    assert_eq!(shown(&edited).text, format!("# Week 3\nstart S\ngoal G\n\n{lines}"));
    let turned = Scene { start: edited.goal, goal: edited.start, ..edited };
    assert_eq!(shown(&turned).text, format!("# Week 3\nstart G\ngoal S\n\n{lines}"));
}

#[test]
fn a_text_with_a_fault_is_saved_and_no_edit_of_the_picture_replaces_it() {
    let text = "S A 2\nA G far\n";
    let scene = typing(text);
    assert_eq!((shown(&scene).text.as_str(), scene.solve().cost), (text, Some(1.0)));
    assert!(shown(&scene).fault.unwrap().starts_with("line 2"));
    let refusal = Edit::AddNode { at: [50.0, 50.0] }.keeping_text(&scene).unwrap_err();
    assert!(refusal.contains("line 2"), "{refusal}");
}

#[test]
fn an_h_from_a_form_completes_the_typed_table() {
    let scene = typing("S A 2\nA G 3\nh(A) = 3");
    assert_eq!(scene.solve().cost, Some(5.0));
    let half = set_node(&scene, "S", "S", "4").unwrap();
    assert!(set_node(&half, "S", "S", "5").unwrap_err().contains("no value for “G”"));
    let whole = set_node(&half, "G", "G", "0").unwrap();
    assert_eq!(shown(&whole).text, "S A 2\nA G 3\nh(A) = 3\nh(S) = 4\nh(G) = 0\n");
    assert_eq!(**whole.map.diagram().unwrap().table().unwrap(), [3_000_000, 0, 4_000_000]);
}

#[test]
fn no_node_is_put_on_top_of_another() {
    let add = Edit::AddNode { at: [50.0, 50.0] };
    let once = add.keeping_text(&typing("S G 1")).unwrap();
    assert_eq!((once.map.node_count(), add.keeping_text(&once).unwrap().map.node_count()), (3, 3));
}
