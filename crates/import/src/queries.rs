//! A `.scen` beside its map.

use wayfront_formats::{Query, read_scenario};
use wayfront_scene::{Scene, counted, quoted};
use wayfront_search::grid::Movement;
use wayfront_search::{Labels, NodeId};

use crate::input::Source;
use crate::{Outcome, at};

/// Queries with published optima, and the map to put them to.
#[derive(Debug)]
pub struct Queries {
    /// Each with its start and its goal.
    pub all: Vec<(Query, [NodeId; 2])>,
    scene: Scene,
    labels: Labels,
}

impl Queries {
    /// Keeps the rows of the map called `name` or, if it was renamed, all. The scene gets the first.
    pub(crate) fn read(
        source: Source,
        scene: &mut Scene,
        name: &str,
        notes: &mut Vec<String>,
    ) -> Outcome<Self> {
        let mut rows = read_scenario(&source.whole_text()?).map_err(|error| error.to_string())?;
        let (name, total) = (name.rsplit(['/', '\\']).next().unwrap_or(name), rows.len());
        if rows.iter().any(|row| row.map.eq_ignore_ascii_case(name)) {
            rows.retain(|row| row.map.eq_ignore_ascii_case(name));
        } else if name.to_ascii_lowercase().ends_with("map") {
            notes.push(format!("The queries name the map {}.", quoted(&rows[0].map)));
        }
        if rows.len() < total {
            notes.push(format!(
                "Skipped {} of other maps.",
                counted((total - rows.len()) as u64, "row")
            ));
        }
        let placed = |query: Query| match query.ends(&scene.map) {
            Ok(ends) => Ok((query, ends)),
            Err(cause) => Err(at(query.line, cause)),
        };
        let all = rows.into_iter().map(placed).collect::<Outcome<Vec<_>>>()?;
        [scene.start, scene.goal] = all[0].1;
        scene.map.set_movement(Movement::Eight);
        Ok(Self { all, scene: scene.reference(), labels: Labels::default() })
    }

    /// The cost of the cheapest path of one of them, by A*; `None` if there is no path.
    pub fn solve(&mut self, index: usize) -> Option<f64> {
        [self.scene.start, self.scene.goal] = self.all.get(index)?.1;
        let mut search = self.scene.search_reusing(std::mem::take(&mut self.labels));
        search.run(u32::MAX, &mut ());
        let cost = search.path().map(|path| self.scene.map.cost_format().value(path.cost));
        self.labels = search.into_labels();
        cost
    }
}
