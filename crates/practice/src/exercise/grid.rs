//! Small random grids, with walls and weights.

use wayfront_scene::{Random, Scene};
use wayfront_search::grid::{Grid, Movement, WALL};
use wayfront_search::{Flood, NodeId};

#[derive(Clone)]
pub(super) struct GridPlan {
    steps: usize,
    movement: Movement,
    width: usize,
    cells: Vec<u8>,
    ends: [usize; 2],
}

fn cell(random: &mut Random) -> u8 {
    match random.below(10) {
        0 | 1 => WALL,
        2..=4 => 2 + random.below(4) as u8,
        _ => 1,
    }
}

impl GridPlan {
    pub fn draw(steps: usize, has_diagonals: bool, random: &mut Random) -> Self {
        let [width, height] = if steps < 10 { [5, 4] } else { [6, 5] };
        let cells: Vec<u8> = (0..width * height).map(|_| cell(random)).collect();
        let ends = [(); 2].map(|()| random.below(cells.len()));
        let movement = if has_diagonals { Movement::Eight } else { Movement::Four };
        Self { steps, movement, width, cells, ends }
    }

    /// Changes one cell, or moves one end.
    pub fn change(&mut self, random: &mut Random) {
        let place = random.below(self.cells.len());
        match random.below(10) {
            end @ (0 | 1) => self.ends[end] = place,
            _ => self.cells[place] = cell(random),
        }
    }

    /// `None` if its ends are too near, or if it has a sealed pocket, which would only distract.
    pub fn scene(&self) -> Option<Scene> {
        let &Self { width, ends: [start, goal], .. } = self;
        let apart = (start % width).abs_diff(goal % width) + (start / width).abs_diff(goal / width);
        (apart >= 2 + self.steps / 4).then_some(())?;
        let mut cells = self.cells.clone();
        [cells[start], cells[goal]] = [1, 1];
        let height = cells.len() / width;
        let grid = Grid::new(width as u32, height as u32, cells, Movement::Four).ok()?;
        let mut scene = Scene::between(grid, start as NodeId, goal as NodeId);
        let mut flood = Flood::from_start(scene.problem());
        flood.run(u32::MAX);
        let mut cells = (0..).zip(scene.map.grid()?.cells());
        cells.all(|(node, &value)| value == WALL || flood.cost(node).is_some()).then_some(())?;
        scene.map.set_movement(self.movement);
        Some(scene)
    }
}
