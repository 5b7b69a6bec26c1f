//! An assignment on the map of one student.

use wayfront_scene::Scene;

use super::{Ask, Assignment, Part};
use crate::exercise::{Likeness, Quality, Series, placed};

/// Makes the variants of one assignment.
pub(crate) struct Variants {
    /// It is checked.
    pub assignment: Assignment,
    series: Series,
    /// One for each part. That of a part about h only shows h.
    searches: Vec<Scene>,
}

/// One part, on one map.
pub(crate) struct Task<'a> {
    /// From 1; `None` if it is the only part.
    pub number: Option<usize>,
    pub part: &'a Part,
    pub scene: Scene,
}

pub(crate) struct Variant<'a> {
    pub tasks: Vec<Task<'a>>,
}

impl Variants {
    /// Those of a question bank have no released seeds to follow, so they also have one size.
    pub fn new(assignment: &Assignment, is_bank: bool) -> Result<Self, String> {
        let assignment = assignment.checked()?;
        let Assignment { exercise, parts, .. } = &assignment;
        let search = |part: &Part| exercise.search_by(part.search.as_deref().unwrap_or("astar"));
        let searches: Vec<Scene> = parts.iter().map(search).collect::<Result<_, _>>()?;
        let is_other =
            |part: &Part| part.search.as_ref().is_some_and(|id| *id != exercise.algorithm);
        let others = parts.iter().zip(&searches).filter(|it| is_other(it.0)).map(|it| it.1.clone());
        let qualities = [Quality::Consistent, Quality::Inconsistent, Quality::Overestimating];
        let asked = match parts.iter().find(|part| part.search.is_none()) {
            Some(part) => &qualities[..2 + usize::from(part.asks(Ask::Admissible))],
            None => &[],
        };
        let likeness = match assignment.is_exact {
            _ if is_bank => Likeness::Size,
            true => Likeness::Steps,
            false => Likeness::Nearly,
        };
        let series = Series::new(exercise, others.collect(), asked, likeness)?;
        Ok(Self { assignment, series, searches })
    }

    pub fn of(&self, seed: &str) -> Result<Variant<'_>, String> {
        let (place, parts) = (self.series.scene(seed)?, &self.assignment.parts);
        let task = |(index, (part, search))| Task {
            number: (parts.len() > 1).then_some(index + 1),
            part,
            scene: Scene { title: place.title.clone(), ..placed(search, &place) },
        };
        let mut variant =
            Variant { tasks: parts.iter().zip(&self.searches).enumerate().map(task).collect() };
        // With diagonals, "the reverse order" could mean two things.
        if self.assignment.exercise.has_diagonals {
            variant.accept_one_order();
        }
        Ok(variant)
    }
}

impl Assignment {
    /// The search of its first part, on the map of a seed.
    pub fn scene(&self, seed: &str) -> Result<Scene, String> {
        Ok(Variants::new(self, false)?.of(seed)?.tasks.remove(0).scene)
    }
}

impl Variant<'_> {
    /// Makes the stated order of neighbours the only one, even where the course accepts its reverse too.
    pub fn accept_one_order(&mut self) {
        for Task { scene, .. } in
            self.tasks.iter_mut().filter(|it| it.scene.course.is_some_and(|it| it.accepts_reversed))
        {
            scene.overrides.neighbours = Some(scene.in_force().neighbours);
        }
    }

    /// The scene whose picture has all that any part needs.
    pub fn pictured(&self) -> Scene {
        let with_h = self.tasks.iter().find(|it| it.scene.algorithm.numbers.has_estimate());
        let mut scene = with_h.unwrap_or(&self.tasks[0]).scene.clone();
        scene.overrides.boxes = Some(false);
        scene
    }
}
