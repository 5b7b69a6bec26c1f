//! What the one replay interface promises of every algorithm.

use wayfront_replay::{Moment, NodeState, Phase, StepEvent};
use wayfront_scene::{Example, Scene};
use wayfront_search::{ALGORITHMS, Action, NodeId, Status};
use wayfront_view::{Panel, Position, Report, Request, Session};

/// Every algorithm that applies, on a graph and on a small grid.
fn sessions() -> impl Iterator<Item = Session> {
    let grid = r#"{ "wayfront": 1, "grid": { "rows": ["....", ".@@.", "...."], "moves": 8 }, "start": [0, 1], "goal": [3, 1] }"#;
    let graphs = ["romania", "reopening"].map(|id| Example::find(id).unwrap().scene());
    // A depth-first search reaches the corners of a triangle in two ways.
    let triangle = r#"{ "wayfront": 1, "start": "S", "goal": "G", "graph": { "edges": [["S","A",3], ["S","B",5], ["A","B",4], ["B","C",4], ["C","D",1], ["D","G",5]] } }"#;
    let scenes =
        graphs.into_iter().chain([grid, triangle].map(|text| Scene::read(text).unwrap().scene));
    let each = |scene: Scene| seeking().map(move |algorithm| Scene { algorithm, ..scene.clone() });
    scenes.flat_map(each).filter(|scene| scene.refusal().is_none()).map(|mut scene| {
        (scene.overrides.depth_limit, scene.overrides.width) = (Some(5), Some(3));
        let mut session = Session::new(scene);
        while session.is_working() {
            session.advance(u32::MAX);
        }
        session
    })
}

fn report(session: &Session, step: u32, pointed: Option<NodeId>) -> Report {
    let position = Position { step, part: None };
    session.frame(&Request { position, pointed, panel: Panel::Tree, ..Request::default() }).report
}

#[test]
fn a_history_ends_in_the_node_as_it_is_and_lists_each_taking() {
    for session in sessions() {
        let (scene, recording) = (session.scene(), session.recording());
        let mut takings = vec![Vec::new(); scene.map.node_count()];
        for step in 0..=recording.steps() {
            let past = recording.at(Moment::after(step));
            past.taken().into_iter().for_each(|node| takings[node as usize].push(step));
            assert_eq!(recording.events(step), Some(past.events()));
            for node in 0..scene.map.node_count() as NodeId {
                let (history, at) = (past.history(node), (scene.algorithm, step, node));
                let taken = history.iter().filter(|event| event.action == Action::Expanded);
                assert_eq!(
                    taken.map(|event| event.step).collect::<Vec<_>>(),
                    takings[node as usize],
                    "{at:?}"
                );
                let Some(state) = past.state(node).filter(|_| past.phase(node) != Phase::Unseen)
                else {
                    continue;
                };
                // A stack may still hold an earlier way to it.
                let is_its = |event: &&StepEvent| {
                    event.state.side == state.side
                        && (scene.algorithm.keeps_closed || event.state == state)
                };
                // A frontier of paths may too.
                if history.iter().any(|event| event.state.path != 0) {
                    let numbers = |it: &NodeState| (it.g, it.parent);
                    assert!(
                        history.iter().any(|it| numbers(&it.state) == numbers(&state)),
                        "{at:?}"
                    );
                    continue;
                }
                let last = history.iter().rfind(is_its);
                assert_eq!(last.map(|event| event.state), Some(state), "{at:?}");
            }
        }
    }
}

#[test]
fn every_search_has_a_tree_that_holds_its_path() {
    let mut seen = Vec::new();
    for session in sessions() {
        let (algorithm, recording) = (session.scene().algorithm, session.recording());
        assert_eq!(recording.status(), Status::Found);
        seen.push(algorithm);
        for step in 1..=recording.steps() {
            let branches = report(&session, step, None).tree.unwrap().branches;
            let taken = branches.iter().filter(|branch| branch.taken == Some(step));
            let mut nodes = [
                taken.map(|branch| branch.node).collect(),
                recording.at(Moment::after(step)).taken(),
            ];
            nodes.iter_mut().for_each(|nodes: &mut Vec<NodeId>| nodes.sort_unstable());
            assert_eq!(nodes[0], nodes[1], "{algorithm:?} in step {step}");
            for (index, branch) in branches.iter().enumerate() {
                assert!(branch.parent.is_none_or(|parent| parent < index), "{algorithm:?}");
                if algorithm.id == "iddfs" {
                    assert_eq!(branch.working.to_string(), branch.depth.to_string(), "step {step}");
                }
            }
        }
        let branches = report(&session, u32::MAX, None).tree.unwrap().branches;
        let mut marked: Vec<NodeId> =
            branches.iter().filter(|branch| branch.is_on_path).map(|branch| branch.node).collect();
        marked.sort_unstable();
        marked.dedup();
        let path = &recording.path().unwrap().nodes;
        // Jump points are only some of the cells of their path.
        let is_whole = marked.len() == path.len() || algorithm.id == "jps";
        assert!(
            is_whole && marked.iter().all(|node| path.contains(node)),
            "{algorithm:?}: {marked:?} for {path:?}"
        );
    }
    assert!(seeking().all(|algorithm| seen.contains(&algorithm)));
}

#[test]
fn a_search_from_both_ends_tells_a_nodes_story_on_each_side() {
    let session = sessions().find(|session| session.scene().algorithm.id == "bi-dijkstra").unwrap();
    let node = session.scene().map.find("node", "Fagaras").unwrap();
    let story = report(&session, u32::MAX, Some(node)).story.unwrap();
    let events: Vec<String> =
        story.events.iter().map(|event| event.to_string().replace('\u{a0}', " ")).collect();
    // Bucharest to Fagaras is 211, and Arad to Sibiu to Fagaras is 140 + 99.
    assert_eq!(events[0], "Step 2, from the goal: added from Bucharest, g = 211");
    assert!(
        events.iter().any(|event| event.ends_with(": added from Sibiu, g = 239")),
        "{events:?}"
    );
}

#[test]
fn the_loop_of_astar_is_commented_with_the_pseudocode_on_screen() {
    let source = include_str!("../../search/src/algorithms/astar.rs");
    let comments: Vec<&str> =
        source.lines().filter_map(|line| line.trim().strip_prefix("// ")).collect();
    let mut session = Session::new(Example::find("reopening").unwrap().scene());
    session.advance(u32::MAX);
    let lines = report(&session, 1, None).pseudocode;
    let shown = lines[1..].iter().map(|line| line.text.as_str()).chain(["there is no path"]);
    assert_eq!(comments, shown.collect::<Vec<_>>());
}

/// `tables.rs` has the others, which need other graphs or grow no one tree.
fn seeking() -> impl Iterator<Item = &'static wayfront_search::Algorithm> {
    ALGORITHMS
        .iter()
        .copied()
        .filter(|it| !["dag", "floyd-warshall", "dfs-forest"].contains(&it.id))
}
