//! Runs a program once, on a map of the user's.

use wayfront_scene::{PosedProblem, ProgramRun, Scene};

use crate::attempt::{Attempt, Ending};
use crate::conversation::{Job, Task};
use crate::explanation::search_name;
use crate::grade::{Finding, Grade};
use crate::slips::Suspects;
use crate::standard::Standard;
use crate::verdict::{Fault, Verdict};

pub(crate) struct SingleRun {
    scene: Scene,
    standard: Standard,
    seconds: f64,
    attempt: Option<Attempt>,
}

impl SingleRun {
    pub fn new(scene: &Scene, follows_rules: bool, seconds: f64) -> Self {
        Self {
            scene: scene.clone(),
            standard: Standard::new(scene, scene, follows_rules),
            seconds,
            attempt: None,
        }
    }
}

impl Job for SingleRun {
    fn next(&mut self) -> Option<Task> {
        let attempt = || Attempt::new(PosedProblem::new(&self.scene), ProgramRun::MAX_EXPANSIONS);
        self.attempt.is_none().then(|| Task::search(attempt(), self.seconds))
    }

    fn report(&mut self, attempt: Attempt) {
        self.attempt = Some(attempt);
    }

    fn progress(&self) -> f64 {
        0.0
    }

    fn grade(&self) -> Grade {
        let attempt = self.attempt.as_ref().expect("a grade is asked for only at the end");
        let mut verdict = Verdict::of(&self.standard, attempt);
        // A map may be too large for a correct program, so a limit proves nothing here.
        let is_limited = matches!(
            attempt.ending,
            Some(Ending::TooManySteps | Ending::TooSlow | Ending::TooMuchOutput)
        ) || attempt.is_too_deep();
        verdict
            .fault
            .take_if(|fault| is_limited && matches!(fault, Fault::Stopped | Fault::Endless(_)));
        let mut suspects = Suspects::of(&self.standard, &self.scene);
        if verdict.fault.is_some() {
            suspects.observe(attempt);
        }
        let finding = Finding::new(&self.standard, attempt, &verdict, &suspects);
        let name = search_name(&self.scene);
        let summary = match (&verdict.fault, is_limited) {
            (Some(_), _) => format!("It goes wrong in step {}.", finding.step),
            (None, true) => "It did not finish. Test it on small graphs, to see whether it is wrong or only slow.".to_owned(),
            (None, false) => format!("On this map, every step is one that {name} could make. Now test it on other graphs."),
        };
        let correct = verdict.fault.is_none() && !is_limited;
        Grade {
            correct,
            passed: correct.into(),
            cases: 1,
            summary,
            remarks: verdict
                .remarks
                .iter()
                .filter(|_| verdict.fault.is_none())
                .map(|it| it.text(&self.scene))
                .collect(),
            finding: Some(finding),
            groups: Vec::new(),
        }
    }
}
