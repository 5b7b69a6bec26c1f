//! Long work on a class, with a count of how far it is.

/// Hears how many of how many are done.
pub type Progress<'a> = &'a dyn Fn(usize, usize);

const BATCH: usize = 16;

/// `work` on each item, on all cores where there are threads. It ends with the batch of the first error.
pub(crate) fn each<T: Sync, R: Send>(
    items: &[T],
    progress: Progress,
    work: impl Fn(&T) -> Result<R, String> + Sync,
) -> Result<Vec<R>, String> {
    let mut done = Vec::with_capacity(items.len());
    for batch in items.chunks(BATCH) {
        progress(done.len(), items.len());
        #[cfg(not(target_family = "wasm"))]
        let results: Result<Vec<R>, String> = {
            use rayon::prelude::*;
            batch.par_iter().map(&work).collect()
        };
        #[cfg(target_family = "wasm")]
        let results: Result<Vec<R>, String> = batch.iter().map(&work).collect();
        done.extend(results?);
    }
    Ok(done)
}
