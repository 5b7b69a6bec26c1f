//! The search of a first course, over a frontier of paths and under any [`Conventions`].
//!
//! With the default ones it makes the same steps as the loop in `algorithms/astar.rs`, which is faster.

mod endless;
mod judging;

use std::sync::Arc;

use crate::procedure::{
    Board, ENDLESS, Front, Narrator, PathEntry, PathId, PathQueue, Paths, Procedure, Script, Table,
    Task, Way,
};
use crate::{
    Action, Algorithm, Conventions, Cost, GoalTest, Look, NodeId, Numbers, Path, Repeats,
    SIGNED_ZERO, Selection, Status, Ties, Verdict,
};
use endless::Watch;

/// Its words are those of the shared loop, so it brings none.
const SCRIPT: Script = Script {
    plan: "",
    lines: &[],
    keys: &[],
    part: "neighbour",
    shades_visits: false,
    is_from_goal: false,
};

#[derive(Clone)]
pub(crate) struct PathSearch {
    algorithm: &'static Algorithm,
    selection: Selection,
    repeats: Repeats,
    conventions: Arc<Conventions>,
    /// For each node, the latest path to it that was added, and the latest that was expanded.
    latest: Table<[PathId; 2]>,
    found: PathId,
    watch: Watch,
}

impl PathSearch {
    /// Puts the start on the frontier. `id` is that of a registered algorithm with a [`Selection`].
    pub fn start(
        id: &str,
        conventions: Conventions,
        task: &Task,
        board: &mut Board,
    ) -> Box<dyn Procedure> {
        let found =
            Algorithm::find(id).and_then(|algorithm| Some((algorithm, algorithm.selection()?)));
        let (algorithm, selection) = found.expect("only a search with a selection comes here");
        let mut search = Self {
            algorithm,
            selection,
            repeats: selection.repeats(conventions.repeats),
            conventions: Arc::new(conventions.for_task(task)),
            latest: Table::default(),
            found: 0,
            watch: Watch::default(),
        };
        let queue = PathQueue::new(task.rules.ties, search.conventions.clone());
        board.forward.paths = Some(Paths::new(queue, search.repeats).into());
        let g = search.conventions.negative_total.map_or(0, |_| SIGNED_ZERO);
        let first = search.add(task, &mut board.forward, 0, task.start, g, Verdict::Open);
        search.found = if search.stops_at(task, task.start) { first } else { 0 };
        Box::new(search)
    }

    fn stops_at(&self, task: &Task, node: NodeId) -> bool {
        task.rules.goal_test == GoalTest::Generate && self.conventions.is_goal(task, node)
    }

    /// The priority that people read, and the key that orders the frontier.
    fn priority(
        &self,
        task: &Task,
        [g, h]: [Cost; 2],
        [step, depth, made]: [u64; 3],
    ) -> (Cost, [u64; 2]) {
        let is_low_h = task.rules.ties == Ties::LowH && !self.conventions.are_ties_by_path;
        let tie = if is_low_h { h } else { 0 };
        match self.selection {
            Selection::Oldest => (0, [made, 0]),
            Selection::LowestG => (g, [g, 0]),
            Selection::LowestH => (h, [h, 0]),
            Selection::LowestF if h >= ENDLESS => (ENDLESS, [u64::MAX, 0]),
            Selection::LowestF if self.algorithm.numbers == Numbers::WeightedSum => {
                let f = g.saturating_mul(100).saturating_add(task.rules.weight.hundredths() * h);
                (f / 100, [f, tie])
            }
            Selection::LowestF => (g + h, [g + h, tie]),
            Selection::HillClimbing => (h, [!step, h]),
            Selection::Beam => (h, [depth, h]),
            _ => (0, [!step, if self.conventions.is_last_first { !made } else { made }]),
        }
    }

    fn add(
        &mut self,
        task: &Task,
        front: &mut Front,
        parent: PathId,
        node: NodeId,
        g: Cost,
        verdict: Verdict,
    ) -> PathId {
        let (step, paths) = (front.step.into(), front.own_paths());
        let is_known = matches!(verdict, Verdict::Improve | Verdict::Reroute | Verdict::Promote);
        let replaced = if is_known { self.latest.get(node)[0] } else { 0 };
        let made = match verdict {
            Verdict::Reroute => paths.tree.get(replaced).made,
            _ => paths.tree.count + 1,
        };
        let before = Some(paths.tree.get(parent)).filter(|_| parent != 0);
        let (from, depth) = before.map_or((node, 0), |before| (before.node, before.depth + 1));
        let h = if self.algorithm.numbers.has_estimate() { task.map.h(node) } else { 0 };
        let (f, key) = self.priority(task, [g, h], [step, depth.into(), made.into()]);
        let way = Way { g, h, f, parent: from };
        let entry = PathEntry { node, way, parent, depth, key, made, ..PathEntry::default() };
        let path = front.add_path(entry, replaced, verdict);
        self.watch.note_added(self.latest.get(node)[0] == 0);
        self.latest.at(node)[0] = path;
        path
    }

    fn expand(
        &mut self,
        task: &Task,
        board: &mut Board,
        narrator: &mut Narrator,
        path: PathId,
        from: PathEntry,
    ) {
        let is_at_limit =
            self.selection == Selection::DepthLimited && from.depth >= self.conventions.depth_limit;
        for (node, cost) in self.conventions.moves(task, from.node) {
            let (front, g) = (&mut board.forward, from.way.g.wrapping_add(cost).min(ENDLESS));
            let (before, verdict) = self.judge(task, front, path, node, g);
            if is_at_limit {
                if verdict.is_accepted() {
                    front.own_paths().has_cut = true;
                    front.log_path(
                        (0, node, Way { g, parent: from.node, ..Way::default() }),
                        Action::CutOff,
                    );
                }
                continue;
            }
            if verdict.is_accepted() {
                let added = self.add(task, front, path, node, g, verdict);
                self.found = if self.stops_at(task, node) { added } else { 0 };
            }
            if front.is_logged() {
                front.own_paths().looks.push(Look { node, cost, g, before, verdict });
            }
            narrator.part(board, node, "", |report| report);
            if self.found != 0 {
                return;
            }
        }
    }

    /// Once a level is done, a beam keeps only the first paths of the next.
    fn narrow_beam(&self, front: &mut Front, depth: u32) {
        let paths = front.own_paths();
        let is_deeper =
            paths.queue.peek(&paths.tree).is_some_and(|next| paths.tree.get(next).depth > depth);
        if !is_deeper || paths.waiting <= self.conventions.width {
            return;
        }
        let level: Vec<PathId> =
            std::iter::from_fn(|| front.pop_path()).map(|(path, _)| path).collect();
        let (kept, dropped) = level.split_at(self.conventions.width as usize);
        dropped.iter().for_each(|&path| front.discard_path(path));
        let paths = front.own_paths();
        kept.iter().for_each(|&path| paths.queue.push(&paths.tree, path));
        (paths.waiting, paths.has_cut) = (self.conventions.width, true);
    }
}

impl Procedure for PathSearch {
    fn script(&self) -> &'static Script {
        &SCRIPT
    }

    fn is_found_at_once(&self) -> bool {
        self.found != 0
    }

    fn step(&mut self, task: &Task, board: &mut Board, narrator: &mut Narrator) -> Status {
        let Some((path, entry)) = board.forward.pop_path() else { return Status::NoPath };
        let paths = board.forward.own_paths();
        (paths.current, paths.runner_up) = (path, paths.queue.peek(&paths.tree));
        paths.looks.clear();
        let earlier = self.latest.get(entry.node)[1];
        if self.repeats == Repeats::Expanded && earlier != 0 {
            board.forward.discard_path(path);
            board.current = Some((Default::default(), entry.node));
        } else {
            self.watch_expansion(board, path, earlier);
            self.latest.at(entry.node)[1] = path;
            board.forward.expand_path(path);
            narrator.begin(board, |report| report);
            match self.conventions.is_goal(task, entry.node) {
                true => self.found = path,
                false => self.expand(task, board, narrator, path, entry),
            }
        }
        if self.found != 0 {
            return Status::Found;
        }
        if self.selection == Selection::Beam {
            self.narrow_beam(&mut board.forward, entry.depth);
        }
        if board.open_count() == 0 { Status::NoPath } else { self.status_within_limits(board) }
    }

    fn path(&self, _: &Task, board: &Board) -> Path {
        let paths = board.forward.paths().expect("it was started with paths");
        let mut nodes: Vec<NodeId> = paths.nodes_back(self.found).collect();
        nodes.reverse();
        Path { nodes, cost: paths.tree.get(self.found).way.g }
    }
}
