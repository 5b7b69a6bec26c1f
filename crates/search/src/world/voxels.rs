//! A set of voxels, whose memory follows the voxels that are in it.

/// A place along x, y and z.
pub type Voxel = [u32; 3];

/// A box of voxels: its lowest and its highest, both in it.
pub type Block = [Voxel; 2];

/// 4 × 4 × 4 bricks, each of 4 × 4 × 4 bits.
type Chunk = [u64; 64];

/// Every voxel of a box, with x changing fastest.
pub fn voxels_of([low, high]: Block) -> impl Iterator<Item = Voxel> {
    let rows = (low[2]..=high[2]).flat_map(move |z| (low[1]..=high[1]).map(move |y| (y, z)));
    rows.flat_map(move |(y, z)| (low[0]..=high[0]).map(move |x| [x, y, z]))
}

#[inline]
fn among_64([x, y, z]: Voxel) -> usize {
    (x % 4 + y % 4 * 4 + z % 4 * 16) as usize
}

/// Some of the voxels of a box that begins at the origin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voxels {
    size: Voxel,
    across: [usize; 2],
    /// An empty chunk is always `None`, so that equal sets compare equal.
    chunks: Vec<Option<Box<Chunk>>>,
    count: u32,
}

impl Voxels {
    /// An empty set. Every voxel that it is asked about must be within `size`.
    pub fn new(size: Voxel) -> Self {
        let [x, y, z] = size.map(|side| side.div_ceil(16) as usize);
        Self { size, across: [x, y], chunks: vec![None; x * y * z], count: 0 }
    }

    /// The sides of its box.
    pub fn size(&self) -> Voxel {
        self.size
    }

    /// How many are in it.
    pub fn count(&self) -> u32 {
        self.count
    }

    #[inline]
    fn chunk_of(&self, voxel: Voxel) -> usize {
        let [x, y, z] = voxel.map(|at| at as usize / 16);
        (z * self.across[1] + y) * self.across[0] + x
    }

    /// The side of an aligned cube around `voxel` that has none of the set: 16, 4, 1, or 0 if it is in it.
    #[inline]
    pub fn clearance(&self, voxel: Voxel) -> u32 {
        let Some(chunk) = &self.chunks[self.chunk_of(voxel)] else { return 16 };
        match chunk[among_64(voxel.map(|at| at / 4))] {
            0 => 4,
            brick => u32::from(brick >> among_64(voxel) & 1 == 0),
        }
    }

    /// Whether `voxel` is in it.
    #[inline]
    pub fn contains(&self, voxel: Voxel) -> bool {
        self.clearance(voxel) == 0
    }

    /// Puts `voxel` in, or takes it out.
    #[inline]
    pub fn set(&mut self, voxel: Voxel, is_in: bool) {
        if self.contains(voxel) == is_in {
            return;
        }
        let index = self.chunk_of(voxel);
        let chunk = self.chunks[index].get_or_insert_with(|| Box::new([0; 64]));
        let brick = &mut chunk[among_64(voxel.map(|at| at / 4))];
        *brick ^= 1 << among_64(voxel);
        if *brick == 0 && **chunk == [0; 64] {
            self.chunks[index] = None;
        }
        self.count = if is_in { self.count + 1 } else { self.count - 1 };
    }

    /// All that are in it, chunk by chunk.
    pub fn iter(&self) -> impl Iterator<Item = Voxel> {
        let [wide, deep] = self.across.map(|chunks| chunks as u32);
        let within =
            |[x, y, z]: Voxel, at: u32| [4 * x + at % 4, 4 * y + at / 4 % 4, 4 * z + at / 16];
        let bricks = (0..).zip(&self.chunks).flat_map(move |(index, chunk)| {
            let place = [index % wide, index / wide % deep, index / wide / deep];
            (0..)
                .zip(chunk.iter().flat_map(|chunk| **chunk))
                .map(move |(at, brick)| (within(place, at), brick))
        });
        bricks.flat_map(move |(place, brick)| {
            let rests =
                std::iter::successors(Some(brick), |rest: &u64| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| within(place, rest.trailing_zeros()))
        })
    }

    /// Those that are not in `other`, which has the same size.
    pub fn without(&self, other: &Self) -> Self {
        let mut rest = Self::new(self.size);
        self.iter().filter(|&voxel| !other.contains(voxel)).for_each(|voxel| rest.set(voxel, true));
        rest
    }

    /// The set as boxes that do not overlap, each grown as far as it will go.
    pub fn blocks(&self) -> Vec<Block> {
        let (mut left, mut blocks) = (self.clone(), Vec::new());
        for seed in self.iter() {
            if !left.contains(seed) {
                continue;
            }
            let mut block = [seed; 2];
            for axis in 0..3 {
                while block[1][axis] + 1 < self.size[axis] {
                    let mut layer = block;
                    (layer[0][axis], layer[1][axis]) = (block[1][axis] + 1, block[1][axis] + 1);
                    if !voxels_of(layer).all(|voxel| left.contains(voxel)) {
                        break;
                    }
                    block[1][axis] += 1;
                }
            }
            voxels_of(block).for_each(|voxel| left.set(voxel, false));
            blocks.push(block);
        }
        blocks
    }
}
