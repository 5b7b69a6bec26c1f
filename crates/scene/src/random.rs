//! SplitMix64. It is written out so that no update of a library can change a seed's map.

/// A stream of numbers that a seed decides.
pub struct Random(u64);

impl Random {
    /// The stream of a seed.
    pub fn new(seed: u32) -> Self {
        Self(seed.into())
    }

    /// A stream of its own for each `key`.
    pub fn keyed(seed: u32, key: u64) -> Self {
        Self(Self::new(seed).next() ^ key)
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    }

    /// A number from 0 to `limit - 1`.
    pub fn below(&mut self, limit: usize) -> usize {
        (((self.next() >> 32) * limit as u64) >> 32) as usize
    }

    /// A number from −0.5 to 0.5.
    pub fn jitter(&mut self) -> f64 {
        self.below(1 << 20) as f64 / f64::from(1 << 20) - 0.5
    }
}
