//! From a scene to its fields: the nearest thing that the reader has already, and what differs.

use wayfront_scene::{Diagram, EXAMPLES, Map, Named, Origin, Rival, Scene, Stop};
use wayfront_search::graph::Edge;
use wayfront_search::grid::{Grid, Movement};
use wayfront_search::{Change, signed};

use crate::field::{Coordinate, Decimal, Field, KINDS, MOVEMENTS, append, join};
use crate::{cells, envelope, rules};

/// A form is not worth deflating if it is this many times the size of another, and not tiny.
const HOPELESS: usize = 4;
const TINY: usize = 4096;

pub(crate) fn scene(scene: &Scene) -> String {
    let plain = settings(&Scene::between(scene.map.clone(), 0, 0), scene);
    let maps = map_forms(scene);
    let mut forms: Vec<Vec<u8>> =
        maps.into_iter().map(|map| [map, plain.clone()].concat()).collect();
    forms.extend(example_forms(scene));
    let limit = forms.iter().map(Vec::len).min().map_or(0, |least| TINY.max(HOPELESS * least));
    let packed = forms.iter().filter(|form| form.len() <= limit).map(|form| envelope::pack(form));
    packed.min_by_key(String::len).unwrap_or_default()
}

fn map_forms(Scene { map, origin, .. }: &Scene) -> Vec<Vec<u8>> {
    if let Some(grid) = map.grid() {
        return grid_forms(grid, *origin);
    }
    let form = map.diagram().map(diagram_form);
    #[cfg(feature = "full")]
    let form = form.or_else(|| crate::large_maps::write(map));
    vec![form.unwrap_or_else(|| file_form(map))]
}

/// A kind of map that has no shorter form travels as its scene file.
fn file_form(map: &Map) -> Vec<u8> {
    join(&[Field::MapFile(&Scene::between(map.clone(), 0, 0).write())])
}

fn example_forms(scene: &Scene) -> impl Iterator<Item = Vec<u8>> {
    let has_city = scene.map.streets().is_some_and(|streets| streets.source().city.is_some());
    let kind = (has_city, scene.map.blueprint().is_some());
    EXAMPLES
        .iter()
        .filter(move |example| (example.is_city(), example.is_world()) == kind)
        .filter_map(|example| {
            let (base, named) = (example.load().ok()?, Field::Example(example.id));
            let size = |grid: &Grid| [grid.width(), grid.height()];
            let map = match base.map.grid().zip(scene.map.grid()) {
                Some((old, new)) if size(old) == size(new) => {
                    painted(named, old.cells(), old.movement(), new)
                }
                _ if base.map == scene.map => join(&[named]),
                _ => return None,
            };
            Some([map, settings(&base, scene)].concat())
        })
}

fn moves(from: Movement, grid: &Grid) -> Option<Field<'static>> {
    let number = MOVEMENTS.iter().position(|&movement| movement == grid.movement())?;
    (from != grid.movement()).then_some(Field::Moves(number as u8))
}

fn painted(base: Field, cells: &[u8], movement: Movement, grid: &Grid) -> Vec<u8> {
    let runs = cells::runs(cells, grid.cells());
    let fields =
        [Some(base), (!runs.is_empty()).then_some(Field::Runs(&runs)), moves(movement, grid)];
    fields.iter().flatten().fold(Vec::new(), append)
}

fn grid_forms(grid: &Grid, origin: Option<Origin>) -> Vec<Vec<u8>> {
    let (width, height) = (grid.width(), grid.height());
    let (blank, [values, packed]) = (Field::Blank { width, height }, cells::pack(grid.cells()));
    let whole = Field::Cells { values: &values, packed: &packed };
    let mut forms = vec![
        painted(blank.clone(), &vec![1; grid.cells().len()], Movement::Eight, grid),
        moves(Movement::Eight, grid).iter().fold(join(&[blank, whole]), append),
    ];
    if let Some(Origin { generator, seed }) = origin
        && let Ok(base) = generator.grid(width, height, seed)
    {
        let generated = Field::Generated { generator: generator.id, width, height, seed };
        forms.insert(0, painted(generated, base.cells(), base.movement(), grid));
    }
    forms
}

fn diagram_form(diagram: &Diagram) -> Vec<u8> {
    let nodes = diagram.nodes().iter().map(|node| Field::Node {
        name: &node.name,
        h: node.h.map(Decimal::of),
        at: node.at.map(|at| at.map(Coordinate::of)),
    });
    let edges = diagram.edges().iter().map(|&Edge { from, to, cost, is_one_way }| {
        let size = Decimal::of(signed(cost).unsigned_abs());
        match signed(cost) {
            0.. => Field::Edge { from, to, cost: size, is_one_way },
            _ => Field::NegativeEdge { from, to, size, is_one_way },
        }
    });
    nodes.chain(edges).fold(Vec::new(), |bytes, field| append(bytes, &field))
}

/// The fields that give `base` the question, the rules and the words of `scene`.
fn settings(base: &Scene, scene: &Scene) -> Vec<u8> {
    let ends = [scene.start, scene.goal];
    let mut fields: Vec<Vec<u8>> = rules::differences(base, scene).collect();
    fields.extend(scene.program_run().map(|run| join(&[Field::Run(&run.write())])));
    let mut put = |differs: bool, field| fields.extend(differs.then(|| join(&[field])));
    put([base.start, base.goal] != ends, Field::Ends(ends));
    for Rival { algorithm, estimate, .. } in scene.searches() {
        let estimate = estimate.map(|estimate| estimate.choice().id);
        put(
            base.searches() != scene.searches(),
            Field::Search { algorithm: algorithm.id, estimate },
        );
    }
    put(base.title != scene.title, Field::Title(&scene.title));
    put(base.note != scene.note, Field::Note(&scene.note));
    for Stop { step, caption } in &scene.stops {
        put(true, Field::Stop { step: *step, caption });
    }
    put(base.formula != scene.formula, Field::Formula(&scene.formula));
    put(base.priority != scene.priority, Field::Priority(&scene.priority));
    scene.landmarks.iter().for_each(|&node| put(true, Field::Landmark(node)));
    scene.other_goals.iter().for_each(|&node| put(true, Field::OtherGoal(node)));
    put(!scene.has_goal, Field::NoGoal);
    put(base.picture != scene.picture, Field::Picture(scene.picture.choice().id));
    let range = |scene: &Scene| scene.robot.as_ref().map(|robot| robot.range);
    put(range(base) != range(scene), Field::Robot(range(scene)));
    for &Change { step, node, value } in scene.robot.iter().flat_map(|robot| &robot.changes) {
        put(true, Field::Change { step, node, value });
    }
    for (search, Rival { space, .. }) in (0..).zip(scene.searches()) {
        space
            .into_iter()
            .for_each(|space| put(true, Field::Space { search, id: space.choice().id }));
    }
    // Fields go by rising kind, which is their first byte.
    (0..KINDS)
        .flat_map(|kind| fields.iter().filter(move |field| field[0] == kind))
        .flatten()
        .copied()
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{LinkError, Source, read};

    #[test]
    fn any_map_and_any_rule_can_travel_by_name() {
        let mut scene = Scene::between(EXAMPLES[0].scene().map, 0, 0);
        let rule = |id, value| [file_form(&scene.map), join(&[Field::Rule { id, value }])].concat();
        assert_eq!(read::source(&rule("later", None)), Err(LinkError::Newer));
        assert_eq!(read::source(&rule("ties", Some("later"))), Err(LinkError::Newer));
        let read = read::source(&rule("ties", Some("oldest")));
        scene.rules.ties = wayfront_search::Ties::Oldest;
        assert_eq!(read, Ok(Source::Scene(scene.into())));
    }
}
