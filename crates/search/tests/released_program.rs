//! A program written against the first release, with its names. It must compile and run as it is.

#![allow(deprecated)]

use std::sync::Arc;

use wayfront_search::grid::{Estimate, Grid, GridSpace, Movement, STRAIGHT};
use wayfront_search::procedure::{
    Board, Procedure, Script, Still, Task, Telling, Term, Terrain, Voice, Way,
};
use wayfront_search::{
    Algorithm, Cost, GoalTest, Guide, IS_LEAN, Knob, Method, NodeId, Observer, OwnPriority,
    Problem, Rules, Search, Space, Status, Ties, Weight, sort_by,
};

/// Nodes in a row, of which each leads to the next two.
struct Row(u32);

impl Space for Row {
    fn node_count(&self) -> usize {
        self.0 as usize
    }

    fn unit(&self) -> Cost {
        1
    }

    fn dear_move(&self) -> Cost {
        3
    }

    fn successors(&self, node: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        [(node + 1, 2), (node + 2, 3)]
            .into_iter()
            .filter(|&(to, _)| to < self.0)
            .for_each(|(to, cost)| visit(to, cost));
    }

    fn predecessors(&self, node: NodeId, mut visit: impl FnMut(NodeId, Cost)) {
        [(2, 3), (1, 2)]
            .into_iter()
            .filter(|&(back, _)| back <= node)
            .for_each(|(back, cost)| visit(node - back, cost));
    }

    fn estimate(&self, node: NodeId) -> Cost {
        (self.0 - 1 - node).into()
    }

    fn is_blocked(&self, _: NodeId) -> bool {
        false
    }
}

const RULES: Rules = Rules {
    ties: Ties::Name,
    goal_test: GoalTest::Expand,
    reopen: None,
    weight: Weight::ONE,
    delta: None,
};

fn row() -> Problem<Row> {
    Problem { space: Row(5), start: 0, goal: 4 }
}

#[derive(Default)]
struct Order(Vec<NodeId>);

impl Observer for Order {
    fn took(&mut self, _: u32, node: NodeId, _: Cost) {
        self.0.push(node);
    }
}

#[test]
fn a_space_and_an_observer_of_its_own() {
    let astar = Algorithm::find("astar").unwrap();
    let (mut search, mut order) = (Search::new(astar, row(), RULES), Order::default());
    assert_eq!(search.run(u32::MAX, &mut order), Status::Found);
    assert_eq!(
        (search.path().unwrap().cost, search.excuse(), order.0),
        (6, None, vec![0, 1, 2, 3, 4])
    );
    let mut heeded = [Knob::Delta, Knob::Ties].map(|knob| astar.heeds(knob) && !IS_LEAN);
    sort_by(&mut heeded, |one, other| other.cmp(one));
    assert_eq!(heeded, [true, false]);
}

#[derive(Debug)]
struct Nothing;

impl Guide for Nothing {
    fn estimate(&self, _: NodeId) -> Cost {
        0
    }
}

#[test]
fn an_estimate_and_a_priority_of_its_own() {
    let grid = Arc::new(Grid::new(3, 1, vec![1; 3], Movement::Four).unwrap());
    let space = GridSpace::new(grid, Estimate::Manhattan, 2).guided(Arc::new(Nothing));
    assert_eq!((space.estimate(0), space.dear_move() >= STRAIGHT), (0, true));

    let own = Algorithm::find("own-priority").unwrap();
    let mut search = Search::by(own, row(), RULES, &|task, board| {
        OwnPriority::start(task, board, Arc::new(|_, _, h| Ok(h)))
    });
    let mut order = Order::default();
    search.run(u32::MAX, &mut order);
    assert_eq!(order.0, [0, 2, 4]);
}

#[derive(Clone)]
struct Quitter;

impl Procedure for Quitter {
    fn script(&self) -> &'static Script {
        &Script {
            plan: "",
            lines: &[],
            keys: &[],
            part: "",
            shades_visits: false,
            is_from_goal: false,
        }
    }

    fn step(&mut self, task: &Task, board: &mut Board, voice: &mut Voice) -> Status {
        let map: &dyn Terrain = task.map;
        voice.tell(|telling: &mut Telling| {
            telling.headline("{} nodes", &[Term::Count(map.size() as u64)])
        });
        board.excuse = Some("It is too far.".to_owned());
        Status::GaveUp
    }
}

#[test]
fn a_procedure_of_its_own() {
    let method = Method::own(|task, board| {
        board.forward.open(task.start, Way { g: 0, h: 0, f: 0, parent: task.start });
        Box::new(Quitter)
    });
    let like = Algorithm::find("dijkstra").unwrap();
    let algorithm = Box::leak(Box::new(Algorithm { id: "quitter", method, ..*like }));
    let mut search = Search::new(algorithm, row(), RULES);
    let still: Still = search.runner().unwrap().preview(&search.task(), None);
    assert_eq!(still.telling.headline.unwrap().terms, [Term::Count(5)]);
    assert_eq!((search.step(&mut ()), search.excuse()), (Status::GaveUp, Some("It is too far.")));
}
