//! A finished recording, seen at step k, against a live search stopped after k steps.

// The earlier names are built on the present ones, so this tests both.
#![allow(deprecated)]

#[path = "../../search/tests/common/mod.rs"]
mod common;

use common::{Case, cases, graph_cases, seeded};
use proptest::prelude::*;
use wayfront_replay::{Event, Memory, Moment, Phase, Recording, Snapshot};
use wayfront_search::graph::{Edge, Graph, GraphEstimate, GraphSpace};
use wayfront_search::grid::{Estimate, Movement};
use wayfront_search::{Algorithm, Label, Problem, Rules, Search, Space, Status, Weight};

fn labels_of(search: &Search<impl Space>, count: u32) -> Vec<Option<Label>> {
    (0..count).map(|node| search.labels().get(node)).collect()
}

fn assert_shows(past: &Snapshot<impl Space>, labels: &[Option<Label>]) {
    for (node, &label) in (0..).zip(labels) {
        assert_eq!(past.label(node), label, "node {node} in step {}", past.step());
        let phase = match label {
            None => Phase::Unseen,
            Some(label) if label.is_open => Phase::Open,
            Some(label) => Phase::Closed(label.g),
        };
        assert_eq!(past.phase(node), phase);
    }
    let with =
        |is_open| (0..).zip(labels).filter(move |(_, l)| l.is_some_and(|l| l.is_open == is_open));
    let open: Vec<u32> = with(true).map(|(node, _)| node).collect();
    assert_eq!(past.open_count() as usize, open.len());
    assert_eq!(past.closed_count() as usize, with(false).count());
    let mut listed: Vec<u32> = past.open_nodes().collect();
    listed.sort();
    assert_eq!(listed, open);

    listed.sort_by_key(|&node| past.rank(node));
    for limit in [1, 3, usize::MAX] {
        assert_eq!(past.open_list(limit), listed[..limit.min(listed.len())]);
    }
}

fn check(recording: &Recording<impl Space + Clone>) {
    let (algorithm, problem) = (recording.search().algorithm(), recording.search().problem());
    let count = problem.space.node_count() as u32;
    let mut live = Search::new(algorithm, problem.clone(), *recording.search().rules());
    let mut labels = vec![None; count as usize];
    let mut stories = vec![Vec::new(); count as usize];
    let mut highest_g = 0;
    loop {
        let step = live.steps();
        let past = recording.at(Moment::after(step));
        let after = labels_of(&live, count);

        // Part-way through a step, the neighbours not yet looked at have their old labels.
        if let Some(current) = live.current() {
            labels[current as usize] = after[current as usize];
            highest_g = highest_g.max(live.labels().g(current));
            stories[current as usize].push((step, after[current as usize].unwrap()));
        }
        for look in past.looks() {
            let part_way = recording.at(Moment { step, before: look.node });
            assert_eq!(part_way.status(), Status::Searching);
            if step % 8 == 0 {
                assert_shows(&part_way, &labels);
            }
            let node = look.node as usize;
            assert_eq!(look.before, labels[node]);
            assert_eq!(look.verdict.is_accepted(), labels[node] != after[node]);
            if look.verdict.is_accepted() {
                assert_eq!(look.g, after[node].unwrap().g);
                stories[node].push((step, after[node].unwrap()));
            }
            labels[node] = after[node];
        }
        if step == 0 {
            labels.clone_from(&after);
            stories[problem.start as usize]
                .extend(after[problem.start as usize].map(|label| (0, label)));
        }
        assert_eq!(labels, after, "the looks account for every change");

        assert_shows(&past, &after);
        assert_eq!(past.open_list(usize::MAX), live.open_list());
        assert_eq!((past.status(), past.current()), (live.status(), live.current()));
        assert_eq!(past.highest_g(), highest_g);
        for (node, story) in (0..).zip(&stories) {
            let told = past.story(node).into_iter().map(|Event { step, label, .. }| (step, label));
            let last_opened = story.iter().rposition(|(_, label)| label.is_open).unwrap_or(0);
            let earlier = story[..last_opened].iter().rfind(|(_, label)| !label.is_open);
            assert_eq!(past.taken_earlier(node), earlier.map(|&(step, _)| step));
            assert_eq!(&told.collect::<Vec<_>>(), story);
            let (whole, (short, is_cut)) = (past.story(node), past.short_story(node, 1));
            assert_eq!(short.first(), whole.first());
            assert!(if is_cut { whole.ends_with(&short[1..]) } else { short == whole });
        }
        if live.status() != Status::Searching || step == recording.steps() {
            assert_eq!(recording.path(), live.path().as_ref());
            return;
        }
        live.step(&mut ());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn seeking_to_k_equals_k_steps(case in cases(18), other in cases(18)) {
        let mut memory = Memory::default();
        for algorithm in common::shared() {
            for case in [&case, &case, &other] {
                let mut recording = Recording::reusing(memory, algorithm, case.problem(), case.rules);
                recording.run(u32::MAX);
                check(&recording);
                memory = recording.into_memory();
            }
        }
    }

    #[test]
    fn an_unfinished_recording_can_be_read(case in cases(14), batch in 1u32..40) {
        for algorithm in common::shared() {
            let mut recording = Recording::new(algorithm, case.problem(), case.rules);
            while !recording.is_complete() {
                recording.run(batch);
                check(&recording);
            }
        }
    }
}

#[test]
fn slow_nodes_that_are_reopened_again_and_again_keep_their_past() {
    let cells = (0..400u32).map(|node| 1 + (node.wrapping_mul(2_654_435_761) >> 20) as u8 % 9);
    let case = Case {
        width: 20,
        height: 20,
        cells: cells.collect(),
        movement: Movement::Eight,
        estimate: Estimate::Manhattan,
        start: 21,
        goal: 399,
        rules: Rules { reopen: Some(true), weight: Weight::new(9.0).unwrap(), ..Rules::default() },
    };
    let mut sealed = case.clone();
    for wall in [378, 379, 398] {
        sealed.cells[wall] = 0;
    }
    let algorithm = Algorithm::find("weighted-astar").unwrap();
    let mut recording = Recording::new(algorithm, sealed.problem(), sealed.rules);
    recording.run(u32::MAX);
    check(&recording);

    let end = recording.at(Moment::after(u32::MAX));
    let takes = |node| end.story(node).iter().filter(|event| event.verdict.is_none()).count();
    assert!((0..400).map(takes).max() > Some(3), "this map must exercise repeated reopening");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn seeking_to_k_equals_k_steps_on_graphs(case in graph_cases(30)) {
        for algorithm in common::shared() {
            let mut recording = Recording::new(algorithm, case.problem(), case.rules);
            recording.run(u32::MAX);
            check(&recording);
        }
    }
}

/// Martelli's kind of graph: each link of the chain doubles the number of reopenings. Node 2i is
/// on the chain, node 2i + 1 is the free detour from it, and the last node is the goal.
fn doubling(links: u32) -> Problem<GraphSpace> {
    let edge = |from, to, cost| Edge { from, to, cost, is_one_way: true };
    let (mut edges, mut table) = (vec![edge(2 * links, 2 * links + 1, 8 << links)], Vec::new());
    for link in 0..links {
        let (at, cost) = (2 * link, 1 << (links - link));
        edges.extend([edge(at, at + 2, cost), edge(at, at + 1, 0), edge(at + 1, at + 2, 0)]);
        table.extend([0, 2 * cost]);
    }
    table.extend([0, 0]);
    let graph = Graph::new(table.len(), 1, edges.into_iter());
    let space = GraphSpace { graph: graph.into(), estimate: GraphEstimate::Table(table.into()) };
    Problem { space, start: 0, goal: 2 * links + 1 }
}

#[test]
fn a_node_that_is_reopened_at_every_turn_keeps_its_past() {
    let mut recording =
        Recording::new(Algorithm::find("astar").unwrap(), doubling(6), Rules::default());
    recording.run(u32::MAX);
    assert!(recording.steps() > 128);
    check(&recording);
}

/// A scan of a node's whole past for each offer would take days here.
#[test]
fn a_search_of_millions_of_reopenings_can_be_seen_at_any_step() {
    let (astar, problem) = (Algorithm::find("astar").unwrap(), doubling(20));
    let mut recording = Recording::new(astar, problem.clone(), Rules::default());
    recording.run(u32::MAX);
    let mut live = Search::new(astar, problem, Rules::default());
    while live.run(250_001, &mut ()) == Status::Searching {
        let past = recording.at(Moment::after(live.steps()));
        assert_shows(&past, &labels_of(&live, 42));
        assert_eq!(past.open_list(usize::MAX), live.open_list());
        let (events, is_cut) = past.short_story(41, 10);
        assert!(is_cut && events.len() <= 12);
        assert_eq!(events.last().map(|event| event.label), live.labels().get(41));
    }
    assert!(live.steps() > 3_000_000);
    assert_eq!(live.path().unwrap().cost, 8 << 20);
}
