//! Writing files: never over an input, and all of them or none.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};
use same_file::Handle;
use signal_hook::consts::TERM_SIGNALS;
use tempfile::TempDir;

/// Fails if `output` is one of `inputs`, under whatever name. An input `-` is standard input.
pub fn spare_inputs(output: &Path, inputs: &[PathBuf]) -> Result<()> {
    // Opening a pipe would wait for its other end.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let Some(written) = handle(output) else { return Ok(()) };
    for input in inputs {
        let read = if input == Path::new("-") { Handle::stdin().ok() } else { handle(input) };
        ensure!(
            read.as_ref() != Some(&written),
            "{} is the input, and writing it would destroy that; give -o another name",
            output.display()
        );
    }
    Ok(())
}

/// A new file that waits in a hidden folder beside its place, where the old one then waits too.
struct Staged {
    place: PathBuf,
    folder: TempDir,
}

impl Staged {
    fn new(path: &Path, content: &[u8]) -> Result<Self> {
        // A symbolic link stays, and the file that it names is replaced.
        let place = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        ensure!(!place.is_symlink(), "it is a link to a file that does not exist");
        let old = place.metadata().ok();
        ensure!(old.as_ref().is_none_or(|old| old.is_file()), "it is not a plain file");
        ensure!(old.as_ref().is_none_or(|old| !old.permissions().readonly()), "it is read-only");
        let parent = place.parent().context("it is in no folder")?;
        ensure!(parent.is_dir(), "there is no folder {}", parent.display());
        let staged = Self { folder: TempDir::with_prefix_in(".wayfront-", parent)?, place };
        let mut file = fs::File::create(staged.path("new"))?;
        file.write_all(content)?;
        old.iter().try_for_each(|old| file.set_permissions(old.permissions()))?;
        file.sync_all()?;
        Ok(staged)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

/// The old files leave before any new one comes, so not even a power cut mixes the two. One file
/// alone is replaced in a single move.
fn moves(files: &[Staged]) -> Vec<[PathBuf; 2]> {
    let old = files.iter().filter(|file| files.len() > 1 && file.place.exists());
    let leaving = old.map(|file| [file.place.clone(), file.path("old")]);
    leaving.chain(files.iter().map(|file| [file.path("new"), file.place.clone()])).collect()
}

fn commit(files: Vec<Staged>) -> Result<()> {
    let moves = moves(&files);
    for (done, [from, to]) in moves.iter().enumerate() {
        let Err(error) = fs::rename(from, to) else { continue };
        if moves[..done].iter().rev().any(|[from, to]| fs::rename(to, from).is_err()) {
            // The hidden folders now hold the only copies.
            files.into_iter().for_each(|file| _ = file.folder.keep());
        }
        return Err(error)
            .with_context(|| format!("{} could not become {}", from.display(), to.display()));
    }
    Ok(())
}

/// From now on these signals only set the flag, so that the files can be left in order.
fn catch_interruptions() -> Result<Arc<AtomicBool>> {
    #[cfg(unix)]
    const MORE: &[i32] = &[signal_hook::consts::SIGHUP, signal_hook::consts::SIGXFSZ];
    #[cfg(not(unix))]
    const MORE: &[i32] = &[];
    let flag = Arc::<AtomicBool>::default();
    for &signal in TERM_SIGNALS.iter().chain(MORE) {
        signal_hook::flag::register(signal, flag.clone())?;
    }
    Ok(flag)
}

/// Gives each path its content. After a failure or an interruption, every file is as it was before.
pub fn write_all(files: &[(PathBuf, impl AsRef<[u8]>)]) -> Result<()> {
    let is_interrupted = catch_interruptions()?;
    let stage = |(path, content): &(PathBuf, _)| {
        Staged::new(path, AsRef::as_ref(content))
            .with_context(|| format!("{} could not be written", path.display()))
    };
    let staged = files.iter().map(stage).collect::<Result<_>>()?;
    ensure!(!is_interrupted.load(Ordering::Relaxed), "interrupted, so no file was changed");
    commit(staged)
}
