//! The generated worlds. Links name them, so none may ever change.

use wayfront_search::world::{Voxel, Voxels, voxels_of};

use crate::Random;
use crate::choices::find;

type Builder = fn(side: u32, seed: u32) -> Voxels;

const KINDS: [(&str, Builder); 4] =
    [("window", window), ("sphere", sphere), ("asteroids", asteroids), ("building", building)];

/// What a world is generated from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blueprint {
    /// The id of its kind.
    pub kind: &'static str,
    /// Its longest side.
    pub side: u32,
    /// Only asteroids differ by it.
    pub seed: u32,
}

impl Blueprint {
    /// The id of a kind, typed in any letter case.
    pub fn kind(typed: &str) -> Result<&'static str, String> {
        Ok(find("kind of world", typed, &KINDS, |kind| kind.0)?.0)
    }

    /// `kind` is from [`kind`](Self::kind).
    pub fn new(kind: &'static str, side: u32, seed: u32) -> Result<Self, String> {
        let blueprint = (17..=257).contains(&side).then_some(Self { kind, side, seed });
        blueprint.ok_or_else(|| "a generated world’s side is from 17 to 257".to_owned())
    }

    pub(super) fn build(self) -> Voxels {
        let (_, build) =
            KINDS.iter().find(|kind| kind.0 == self.kind).expect("its kind was looked up");
        build(self.side, self.seed)
    }
}

fn fill(voxels: &mut Voxels, low: Voxel, high: Voxel, is_blocked: bool) {
    voxels_of([low, high]).for_each(|voxel| voxels.set(voxel, is_blocked));
}

/// Blocks the voxels whose centres are in a ball.
fn add_ball(voxels: &mut Voxels, centre: Voxel, radius: u32) {
    let low = centre.map(|at| at.saturating_sub(radius));
    let high = [0, 1, 2].map(|axis| (centre[axis] + radius).min(voxels.size()[axis] - 1));
    let is_inside = |voxel: &Voxel| {
        (0..3).map(|axis| voxel[axis].abs_diff(centre[axis]).pow(2)).sum::<u32>() < radius * radius
    };
    voxels_of([low, high]).filter(is_inside).for_each(|voxel| voxels.set(voxel, true));
}

fn window(side: u32, _: u32) -> Voxels {
    let (mut voxels, last) = (Voxels::new([side; 3]), side - 1);
    fill(&mut voxels, [last / 2, 0, 0], [last / 2, last, last], true);
    fill(
        &mut voxels,
        [last / 2, last * 5 / 8, last / 2],
        [last / 2, last * 7 / 8, last * 3 / 4],
        false,
    );
    voxels
}

fn sphere(side: u32, _: u32) -> Voxels {
    let mut voxels = Voxels::new([side; 3]);
    add_ball(&mut voxels, [side / 2; 3], side * 5 / 16);
    voxels
}

/// Each is three balls. The first and the last sixteenth of x stay free.
fn asteroids(side: u32, seed: u32) -> Voxels {
    let (mut voxels, mut random) =
        (Voxels::new([side, side / 2 + 1, side / 2 + 1]), Random::new(seed));
    let mut below = |limit: u32| random.below(limit as usize) as u32;
    for _ in 0..44 {
        let radius = 1 + side / 48 + below(side / 24 + 1).min(below(side / 16));
        let margins = [side / 16 + 2 * radius, radius, radius];
        let centre =
            [0, 1, 2].map(|axis| margins[axis] + below(voxels.size()[axis] - 2 * margins[axis]));
        for _ in 0..3 {
            add_ball(
                &mut voxels,
                centre.map(|at| at + below(radius + 1) - radius / 2),
                radius + 1 - below(2),
            );
        }
    }
    voxels
}

/// Three floors of three rooms. The doors alternate sides, and the stairwells ends.
fn building(side: u32, _: u32) -> Voxels {
    let (long, deep, storey) = (side - 1, (side - 1) / 2, (side - 1) / 4);
    let mut voxels = Voxels::new([side, deep + 1, 3 * storey]);
    for level in 0..3 {
        let (floor, ceiling) = (level * storey, (level + 1) * storey - 1);
        for wall in 1..3 {
            let (x, door) =
                (long * wall / 3, if (wall + level) % 2 == 0 { deep / 8 } else { deep * 5 / 8 });
            fill(&mut voxels, [x, 0, floor], [x, deep, ceiling], true);
            fill(
                &mut voxels,
                [x, door, floor],
                [x, door + deep / 4, floor + storey * 2 / 3],
                false,
            );
        }
        fill(&mut voxels, [0, 0, floor], [long, deep, floor], true);
        if level > 0 {
            let x = if level == 1 { long * 13 / 16 } else { long / 16 };
            fill(&mut voxels, [x, deep * 3 / 8, floor], [x + long / 8, deep * 5 / 8, floor], false);
        }
    }
    voxels
}
