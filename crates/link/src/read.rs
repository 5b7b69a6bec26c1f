//! From fields to a scene. A link is from a stranger, so it passes the same checks as a file.

use wayfront_scene::{
    Diagram, Draft, Example, Generator, MAX_RIVALS, MAX_TEXT, MainPicture, Named, Origin,
    ProgramRun, ReadError, ReadErrorKind, Rival, Scene, checked_text, find_algorithm, formula_text,
    parse_cost, parse_estimate, write_cost,
};
use wayfront_search::graph::Edge;
use wayfront_search::grid::{Grid, Movement};
use wayfront_search::{Change, Cost, Robot};

use crate::field::{AFTER_MAP, Coordinate, Decimal, Field, KINDS, MOVEMENTS, next};
use crate::{LinkError, Source, cells, checked_url, rules};

pub(crate) type Result<T> = std::result::Result<T, LinkError>;

pub(crate) fn misplaced() -> LinkError {
    LinkError::unusable("its fields are out of place")
}

/// An id that is not known, in a link that is whole, was added by a later version.
pub(crate) fn known<T>(found: std::result::Result<T, String>) -> Result<T> {
    found.map_err(|_| LinkError::Newer)
}

pub(crate) fn usable<T>(checked: std::result::Result<T, impl ToString>) -> Result<T> {
    checked.map_err(LinkError::unusable)
}

pub(crate) fn source(mut bytes: &[u8]) -> Result<Source> {
    let whole = bytes;
    let (mut last_kind, first) = next(&mut bytes, KINDS)?.ok_or_else(misplaced)?;
    let mut scene = match first {
        Field::File(url) if bytes.is_empty() => {
            return Ok(Source::File(usable(checked_url(url))?.to_owned()));
        }
        Field::Lesson(source) if bytes.is_empty() => return Ok(Source::Lesson(source.to_owned())),
        Field::Assignment(text) if bytes.is_empty() => {
            return Ok(Source::Assignment(text.to_owned()));
        }
        Field::Node { .. } => {
            bytes = whole;
            Scene::between(diagram(&mut bytes)?, 0, 0)
        }
        Field::City { .. } | Field::Plan { .. } | Field::World { .. } | Field::MapFile(_) => {
            last_kind = AFTER_MAP - 1;
            base(first)?
        }
        _ => base(first)?,
    };
    let mut searches = 0;
    while let Some((kind, field)) = next(&mut bytes, KINDS)? {
        // Were repeats allowed, a short link could repaint the largest grid a million times.
        let may_repeat = matches!(
            field,
            Field::Search { .. }
                | Field::Stop { .. }
                | Field::Landmark(_)
                | Field::Change { .. }
                | Field::Space { .. }
                | Field::Rule { .. }
                | Field::OtherGoal(_)
        );
        if kind < last_kind || kind == last_kind && !may_repeat {
            return Err(misplaced());
        }
        last_kind = kind;
        apply(field, &mut scene, &mut searches)?;
    }
    let robot = scene.robot.take();
    usable(scene.set_robot(robot))?;
    Ok(Source::Scene(scene.into()))
}

fn base(field: Field) -> Result<Scene> {
    Ok(match field {
        Field::Example(id) => {
            let mut scene = known(Example::find(id))?.load()?;
            scene.robot.iter_mut().for_each(|robot| robot.changes.clear());
            Scene {
                stops: Vec::new(),
                landmarks: Vec::new(),
                has_goal: true,
                other_goals: Vec::new(),
                ..scene
            }
        }
        Field::Generated { generator, width, height, seed } => {
            let generator = known(Generator::find(generator))?;
            let grid = usable(generator.grid(width, height, seed))?;
            Scene { origin: Some(Origin { generator, seed }), ..Scene::between(grid, 0, 0) }
        }
        Field::Blank { width, height } => {
            usable(Grid::check_size(width.into(), height.into()))?;
            let cells = vec![1; (width * height) as usize];
            Scene::between(usable(Grid::new(width, height, cells, Movement::Eight))?, 0, 0)
        }
        Field::MapFile(text) => match Scene::read(text) {
            Ok(opened) => Scene::between(opened.scene.map, 0, 0),
            Err(ReadError { kind: ReadErrorKind::Missing(part), .. }) => return Err(part.into()),
            // The link is whole, so it holds a kind of map that a later version added.
            Err(_) => return Err(LinkError::Newer),
        },
        #[cfg(feature = "full")]
        Field::Roads { .. } | Field::City { .. } | Field::Plan { .. } | Field::World { .. } => {
            Scene::between(crate::large_maps::read(field)?, 0, 0)
        }
        #[cfg(not(feature = "full"))]
        Field::Roads { .. } | Field::City { .. } | Field::Plan { .. } | Field::World { .. } => {
            return Err(wayfront_search::MissingPart::FullCore.into());
        }
        _ => return Err(misplaced()),
    })
}

fn cost(role: &str, written: Decimal) -> Result<Cost> {
    usable(parse_cost(role, &write_cost(written.cost())))
}

/// Takes the nodes and edges off the front of `bytes`.
fn diagram(bytes: &mut &[u8]) -> Result<Diagram> {
    let mut draft = Draft::default();
    loop {
        let (mut rest, count) = (*bytes, draft.nodes().len() as u32);
        match next(&mut rest, KINDS)? {
            Some((_, Field::Node { name, h, at })) => {
                if usable(draft.node(name))? != count {
                    return Err(LinkError::unusable("two nodes have one name"));
                }
                if let Some(h) = h {
                    let h = usable(parse_estimate("h", &write_cost(h.cost())))?;
                    usable(draft.estimate(count, h))?;
                }
                if let Some(at) = at {
                    usable(draft.place(count, at.map(Coordinate::value)))?;
                }
            }
            Some((
                _,
                field @ (Field::Edge { from, to, cost: written, is_one_way }
                | Field::NegativeEdge { from, to, size: written, is_one_way }),
            )) => {
                if from.max(to) >= count {
                    return Err(LinkError::unusable("an edge leads to no node"));
                }
                let size = cost("a cost", written)?;
                let cost =
                    if matches!(field, Field::Edge { .. }) { size } else { size.wrapping_neg() };
                usable(draft.join(Edge { from, to, cost, is_one_way }))?;
            }
            _ => return usable(draft.finish()),
        }
        *bytes = rest;
    }
}

fn repaint(scene: &mut Scene, paint: &dyn Fn(&mut [u8]) -> Result<()>) -> Result<()> {
    let grid = scene.map.grid().ok_or_else(misplaced)?;
    let mut cells = grid.cells().to_vec();
    paint(&mut cells)?;
    scene.map = usable(Grid::new(grid.width(), grid.height(), cells, grid.movement()))?.into();
    Ok(())
}

/// `searches` counts the searches so far, since the first one replaces all those of the base.
fn apply(field: Field, scene: &mut Scene, searches: &mut usize) -> Result<()> {
    match field {
        Field::Runs(runs) => repaint(scene, &|cells| cells::paint_runs(runs, cells))?,
        Field::Cells { values, packed } => {
            repaint(scene, &|cells| cells::unpack(values, packed, cells))?
        }
        Field::Moves(number) => {
            scene.map.set_movement(*MOVEMENTS.get(usize::from(number)).ok_or(LinkError::Newer)?);
        }
        Field::Ends(_) if scene.map.puzzle().is_some() => return Err(misplaced()),
        Field::Ends([start, goal]) if (start.max(goal) as usize) < scene.map.node_count() => {
            (scene.start, scene.goal) = (start, goal);
        }
        Field::Ends(_) => return Err(LinkError::unusable("its start or its goal is off the map")),
        Field::Search { algorithm, estimate } => {
            let estimate = estimate.map(|id| known(scene.map.find_estimate(id))).transpose()?;
            let search =
                Rival { algorithm: known(find_algorithm(algorithm))?, estimate, space: None };
            match *searches {
                0 => *scene = scene.with(search),
                1..=MAX_RIVALS => scene.rivals.push(search),
                _ => return Err(LinkError::unusable("it compares too many searches")),
            }
            *searches += 1;
        }
        Field::Space { search, id } => {
            let space = Some(known(scene.map.find_space(id))?);
            match usize::from(search).checked_sub(1) {
                None => scene.space = space,
                Some(rival) => scene.rivals.get_mut(rival).ok_or_else(misplaced)?.space = space,
            }
        }
        Field::Title(text) => scene.title = usable(checked_text("the title", text, MAX_TEXT))?,
        Field::Note(text) => scene.note = usable(checked_text("the note", text, MAX_TEXT))?,
        Field::Stop { step, caption } => usable(scene.add_stop(step, caption))?,
        Field::Formula(text) => scene.formula = usable(formula_text(text))?,
        Field::Priority(text) => scene.priority = usable(formula_text(text))?,
        Field::Landmark(node) => {
            usable(scene.set_landmarks([&scene.landmarks[..], &[node]].concat()))?
        }
        Field::OtherGoal(node) => {
            let goals: Vec<_> = scene.goals().chain([node]).collect();
            usable(scene.set_goals(&goals))?
        }
        Field::Run(text) if cfg!(feature = "full") => {
            scene.program = Some(usable(ProgramRun::read(text))?.into())
        }
        Field::Run(_) => return Err(wayfront_search::MissingPart::FullCore.into()),
        Field::NoGoal => usable(scene.set_goals(&[]))?,
        Field::Picture(id) => scene.picture = known(MainPicture::from_id(id))?,
        Field::Robot(range) => {
            scene.robot = range.map(|range| Robot { range, changes: Vec::new() })
        }
        Field::Change { step, node, value } => {
            let changes = &mut scene.robot.as_mut().ok_or_else(misplaced)?.changes;
            // One too many is enough for the refusal.
            changes.extend((changes.len() <= Robot::MAX_CHANGES).then_some(Change {
                step,
                node,
                value,
            }));
        }
        _ => rules::apply(field, scene)?,
    }
    Ok(())
}
