//! The map alone, in the formats that Wayfront also reads.

use wayfront_formats::{with_remarks, write_scene_typed};
use wayfront_scene::Scene;
use wayfront_search::grid::WALL;

pub(crate) fn moving_ai(scene: &Scene) -> Result<String, String> {
    let grid = scene.map.grid().filter(|grid| grid.weights().all(|weight| weight == 1));
    let grid = grid.ok_or("a .map holds only a grid without weights; write a .json scene file")?;
    let mut text = format!("type octile\nheight {}\nwidth {}\nmap\n", grid.height(), grid.width());
    for row in grid.cells().chunks(grid.width() as usize) {
        text.extend(row.iter().map(|&cell| if cell == WALL { '@' } else { '.' }));
        text.push('\n');
    }
    Ok(text)
}

pub(crate) fn typed(scene: &Scene) -> Result<String, String> {
    let text = write_scene_typed(scene)
        .ok_or("a .txt holds only a graph of named nodes; write a .json scene file")?;
    Ok(with_remarks(&text, &scene.typed, None))
}
