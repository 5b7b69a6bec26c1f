//! A search that has been recorded to its end.

use wayfront_replay::{Moment, Phase, Snapshot};
use wayfront_scene::{Estimate, MapSpace, Scene};
use wayfront_search::{Column, NodeId, Numbers, Status};
use wayfront_view::{Panel, Position, Report, Request, Row, Session, Tree, TreeRequest};

/// The flag says whether a question about the next step is open.
pub(crate) struct Run(pub Session, bool);

impl Run {
    pub fn new(scene: Scene) -> Self {
        let mut session = Session::new(scene);
        while session.is_working() {
            session.advance(u32::MAX);
        }
        Self(session, false)
    }

    /// The scene's own search, and then its rivals.
    pub fn all(scene: &Scene) -> Vec<Self> {
        scene.each_search().into_iter().map(Self::new).collect()
    }

    pub fn longest(runs: &[Self]) -> u32 {
        runs.iter().map(Self::last).max().unwrap_or(0)
    }

    pub fn scene(&self) -> &Scene {
        self.0.scene()
    }

    pub fn last(&self) -> u32 {
        self.0.recording().steps()
    }

    pub fn at(&self, step: u32) -> Snapshot<'_, MapSpace> {
        self.0.recording().at(Moment::after(step.min(self.last())))
    }

    /// The path, if it is found by `step`.
    pub fn path(&self, step: u32) -> &[NodeId] {
        let path = self.0.recording().path().filter(|_| self.at(step).status() == Status::Found);
        path.map_or(&[], |path| &path.nodes)
    }

    /// The cheapest path, if one that costs more is found by `step`.
    pub fn cheaper_path(&self, step: u32) -> Vec<NodeId> {
        let found = self.0.recording().path().filter(|_| !self.path(step).is_empty());
        // Only then has the session compared the two.
        let found = found.filter(|_| !self.report(step).notice.outcome.is_empty());
        let best = found.and_then(|found| {
            let mut search = self.scene().reference().search();
            search.run(u32::MAX, &mut ());
            search.path().filter(|best| best.cost < found.cost)
        });
        best.map(|best| best.nodes).unwrap_or_default()
    }

    pub fn set_asking(&mut self, is_asking: bool) {
        self.1 = is_asking;
    }

    pub fn is_asking(&self) -> bool {
        self.1
    }

    /// Whether the frontier must not show its f, which the room is to work out.
    pub fn hides_sums(&self) -> bool {
        self.1 && matches!(self.scene().algorithm.numbers, Numbers::Sum | Numbers::WeightedSum)
    }

    /// What the page would say at `step`.
    pub fn report(&self, step: u32) -> Report {
        let position = Position { step, part: None };
        self.0
            .frame(&Request { position, panel: Panel::Trace, rows: 1, ..Request::default() })
            .report
    }

    pub fn tree(&self, step: Option<u32>) -> Tree {
        let position = Position { step: step.unwrap_or(u32::MAX), part: None };
        // A question begins at the root, wherever a large tree ends.
        let mut asked = TreeRequest::default();
        asked.focus = step.is_none().then_some(0);
        let request = Request { position, tree: Some(asked), ..Request::default() };
        self.0.frame(&request).report.tree.unwrap_or_default()
    }

    /// What its course calls one of its numbers.
    pub fn column_name(&self, column: &Column) -> String {
        self.scene().worded(column.name)
    }

    /// Away from the menu of heuristics, "A* (Table)" would not say what the table is.
    pub fn name(&self) -> String {
        match self.scene().estimate() {
            Estimate::Table => self.scene().search_name_with("h as given"),
            _ => self.scene().search_name(),
        }
    }

    /// "A* (Manhattan) from S to G".
    pub fn question(&self) -> String {
        let Scene { algorithm, rules, .. } = self.scene();
        let weight = match algorithm.numbers {
            Numbers::WeightedSum => format!(", w = {},", rules.weight.value()),
            _ => String::new(),
        };
        format!("{}{weight} {}", self.name(), self.scene().ends_in_words())
    }

    /// The question and its rules, as they stand above a table.
    pub fn lead(&self) -> String {
        let rules = crate::stated_rules(&Scene { rivals: Vec::new(), ..self.scene().clone() });
        let problem = self.scene().problem_in_words().map(|it| it + " ").unwrap_or_default();
        format!("{}. {problem}{rules}", self.question()).trim_end().to_owned()
    }

    /// How it has ended by `step`, as that stands below a table.
    pub fn outcome(&self, step: u32) -> String {
        let (report, scene) = (self.report(step), self.scene());
        let path: Vec<String> = self.path(step).iter().map(|&node| scene.map.name(node)).collect();
        let outcome = match (report.state.status, report.state.ending) {
            ("found", _) => format!("Path: {}. Cost: {}.", path.join(" → "), report.cost),
            ("no-path", _) if report.is_cut_off => {
                "It found no path, but it left some paths untried.".to_owned()
            }
            ("no-path", None) => "There is no path.".to_owned(),
            _ => String::new(),
        };
        let finding =
            (step >= self.last()).then(|| scene.negative_finding(self.0.recording().search()));
        format!("{outcome} {}", finding.flatten().unwrap_or_default().0).trim().to_owned()
    }

    /// The numbers of its tables.
    pub fn columns(&self) -> &'static [Column] {
        self.scene().algorithm.numbers.columns()
    }

    /// Those that are on the map too.
    pub fn shown(&self) -> Vec<Column> {
        self.columns().iter().copied().filter(|column| !column.meaning.is_empty()).collect()
    }
}

/// Whether the node is back on the frontier after it was expanded.
pub(crate) fn is_reopened(past: &Snapshot<'_, MapSpace>, node: NodeId) -> bool {
    past.phase(node) == Phase::Open && past.taken_earlier(node).is_some()
}

pub(crate) fn number<'a>(row: &'a Row, column: &Column) -> &'a str {
    match column.slot {
        "g" => &row.g,
        "h" => &row.h,
        _ => &row.f,
    }
}
