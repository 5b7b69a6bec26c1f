//! Fetching a part of the map before a search needs it.

const CACHE_LINE: usize = 64;

/// Brings `values` into the cache, by reading a `word` from each line. WebAssembly has no prefetch.
///
/// These reads do not wait for each other, so they take far less time than the same misses one by one.
#[inline]
pub(crate) fn preload<T: Copy>(values: &[T], word: impl Fn(T) -> u32) {
    let lines = values.iter().step_by((CACHE_LINE / size_of::<T>()).max(1));
    std::hint::black_box(lines.fold(0, |sum, &value| sum ^ word(value)));
}
