//! Tests a program on every case, and then shrinks the first failure of each group.

mod cases;
mod graph;

use std::collections::BTreeSet;

use wayfront_scene::{PosedProblem, Scene, counted};

use crate::attempt::{Attempt, Ending};
use crate::conversation::{Job, Task};
use crate::explanation::search_name;
use crate::grade::{Finding, Grade, GroupGrade};
use crate::slips::Suspects;
use crate::standard::Standard;
use crate::verdict::{Fault, Remark, Verdict};
use cases::{GROUPS, MOST_PATHS};
use graph::TestGraph;

/// How many smaller graphs are tried for one failure.
const MOST_TRIES: usize = 1500;
/// Once a program is known to hang, it gets this share of its time, and may hang this often.
const HURRY: f64 = 0.1;
const MOST_HANGS: usize = 12;

struct Failure {
    graph: TestGraph,
    attempt: Attempt,
    verdict: Verdict,
}

#[derive(Default)]
struct Group {
    passed: usize,
    failure: Option<Failure>,
    /// The graphs that are still to be tried in its place, with the next one last. `None` until shrinking begins.
    smaller: Option<Vec<TestGraph>>,
    tries: usize,
}

pub(crate) struct Suite {
    question: Scene,
    standard: Standard,
    seconds: f64,
    cases: Vec<(usize, TestGraph)>,
    /// How many of them have been run.
    done: usize,
    groups: [Group; GROUPS.len()],
    /// The graph that the program has now, and its group.
    current: Option<(usize, TestGraph)>,
    suspects: Suspects,
    remarks: BTreeSet<Remark>,
    hangs: usize,
}

impl Suite {
    pub fn new(question: &Scene, follows_rules: bool, seed: u32, seconds: f64) -> Self {
        let plain = Scene { algorithm: question.algorithm, ..Scene::new(question.map.clone()) };
        let question = if follows_rules { question.clone() } else { plain };
        // The rules that depend on the map must be those of a named graph with whole costs.
        let sample = cases::all(seed, true).swap_remove(0).1.scene(&question);
        let standard = Standard::new(&question, &sample, follows_rules);
        Self {
            cases: cases::all(seed, standard.may_loop()),
            suspects: Suspects::of(&standard, &sample),
            question,
            standard,
            seconds,
            done: 0,
            groups: Default::default(),
            current: None,
            remarks: BTreeSet::new(),
            hangs: 0,
        }
    }

    fn is_testing(&self) -> bool {
        self.done < self.cases.len() && self.hangs < MOST_HANGS / 2
    }

    fn next_smaller(&mut self) -> Option<(usize, TestGraph)> {
        let may_loop = self.standard.may_loop();
        let is_fair = |graph: &TestGraph| !(may_loop && graph.has_cycle());
        self.groups.iter_mut().enumerate().find_map(|(index, group)| {
            let graph = &group.failure.as_ref().filter(|_| group.tries < MOST_TRIES)?.graph;
            let all = || graph.smaller().into_iter().rev().filter(is_fair).collect();
            group.tries += 1;
            Some((index, group.smaller.get_or_insert_with(all).pop()?))
        })
    }

    fn finding(&self, Failure { attempt, verdict, .. }: &Failure) -> Finding {
        let mut finding = Finding::new(&self.standard, attempt, verdict, &self.suspects);
        finding.scene.title = "A graph on which your program goes wrong".to_owned();
        _ = finding.scene.add_stop(finding.step, "");
        finding
    }
}

impl Job for Suite {
    fn next(&mut self) -> Option<Task> {
        let (group, graph) = match self.is_testing() {
            true => self.cases[self.done].clone(),
            false => (self.hangs < MOST_HANGS).then(|| self.next_smaller())??,
        };
        // Far more than any correct program needs, even one that asks about a node several times.
        let most = 6 * graph.path_count(4 * MOST_PATHS) + 10 * graph.names.len();
        let attempt = Attempt::new(PosedProblem::new(&graph.scene(&self.question)), most);
        self.current = Some((group, graph));
        Some(Task::search(attempt, self.seconds * if self.hangs > 1 { HURRY } else { 1.0 }))
    }

    fn report(&mut self, attempt: Attempt) {
        let Some((index, graph)) = self.current.take() else { return };
        let (is_testing, is_slow) = (self.is_testing(), attempt.ending == Some(Ending::TooSlow));
        self.hangs += usize::from(is_slow);
        // The machine may have stalled, so the first time does not count.
        if is_slow && self.hangs == 1 && is_testing {
            return;
        }
        let verdict = Verdict::of(&self.standard, &attempt);
        let group = &mut self.groups[index];
        if is_testing {
            self.done += 1;
            self.suspects.observe(&attempt);
            self.remarks.extend(&verdict.remarks);
            group.passed += usize::from(verdict.fault.is_none());
        }
        let is_alike = |old: &Failure, new: &Fault| {
            let are_both_slow = is_slow == (old.attempt.ending == Some(Ending::TooSlow));
            !is_testing
                && are_both_slow
                && old.verdict.fault.as_ref().is_some_and(|it| it.is_like(new))
        };
        let is_better = |fault| group.failure.as_ref().is_none_or(|old| is_alike(old, fault));
        if verdict.fault.as_ref().is_some_and(is_better) {
            (group.failure, group.smaller) = (Some(Failure { graph, attempt, verdict }), None);
        }
    }

    fn progress(&self) -> f64 {
        self.done as f64 / self.cases.len() as f64
    }

    fn grade(&self) -> Grade {
        let group = |(index, (group, name)): (usize, (&Group, &'static str))| GroupGrade {
            name,
            passed: group.passed,
            cases: self.cases.iter().filter(|case| case.0 == index).count(),
            finding: group.failure.as_ref().map(|failure| self.finding(failure)),
        };
        let groups: Vec<GroupGrade> =
            self.groups.iter().zip(GROUPS).enumerate().map(group).collect();
        let failures = self.groups.iter().filter_map(|group| group.failure.as_ref());
        // A broken rule matters less than a wrong search.
        let smallest = failures.min_by_key(|it| {
            (it.verdict.fault.as_ref().is_some_and(Fault::is_of_rules), it.graph.size())
        });
        let (passed, cases) = (groups.iter().map(|group| group.passed).sum(), self.cases.len());
        let name = search_name(&self.question);
        let summary = match (smallest, self.done < cases) {
            (None, _) => format!("It passes all {cases} tests of {name}."),
            (Some(failure), _) if failure.attempt.never_began() => {
                format!(
                    "It fails before it expands anything, and passes {passed} of {cases} tests."
                )
            }
            (Some(failure), is_cut) => format!(
                "It passes {passed} of {cases} tests{}. The smallest graph that we found on which it fails has {}.",
                if is_cut { ", of which some were not run" } else { "" },
                counted(failure.graph.names.len() as u64, "node"),
            ),
        };
        let remarks = self.remarks.iter().filter(|_| smallest.is_none());
        Grade {
            correct: passed == cases,
            passed,
            cases,
            summary,
            remarks: remarks.map(|remark| remark.text(&self.question)).collect(),
            finding: smallest.map(|failure| self.finding(failure)),
            groups,
        }
    }
}
