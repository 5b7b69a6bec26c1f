//! Work that the native build shares among rayon's threads. WebAssembly has only one.

#[cfg(not(target_family = "wasm"))]
use rayon::prelude::*;

/// Handing fewer items than this to another thread costs more than it saves.
#[cfg(not(target_family = "wasm"))]
const SHARE: usize = 256;

/// All that `find` pushes for any of `items`, sorted, and so the same on any number of threads.
pub(crate) fn gather<T: Sync, U: Ord + Send>(
    items: &[T],
    find: impl Fn(&T, &mut Vec<U>) + Sync,
) -> Vec<U> {
    let sorted = |items: &[T]| {
        let mut found = Vec::new();
        items.iter().for_each(|item| find(item, &mut found));
        found.sort_unstable();
        found
    };
    #[cfg(not(target_family = "wasm"))]
    if items.len() >= 2 * SHARE {
        let share = items.len().div_ceil(rayon::current_num_threads()).max(SHARE);
        let runs: Vec<Vec<U>> = items.par_chunks(share).map(sorted).collect();
        let mut found: Vec<U> = runs.into_iter().flatten().collect();
        // The stable sort finds the sorted runs, and only merges them.
        found.sort();
        return found;
    }
    sorted(items)
}
