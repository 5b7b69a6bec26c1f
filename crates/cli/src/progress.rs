//! A progress bar that shows only on a terminal, and only once a run has proved long.

use std::io::{self, Read};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const QUIET: Duration = Duration::from_millis(300);

pub struct Progress(ProgressBar);

impl Progress {
    /// `template` is in indicatif's notation.
    pub fn new(length: usize, template: &str) -> Self {
        let style = ProgressStyle::with_template(template).expect("the template is fixed");
        Self(
            ProgressBar::new(length as u64).with_style(style).with_finish(ProgressFinish::AndClear),
        )
    }

    pub fn show(&self, position: u32) {
        if self.0.elapsed() > QUIET {
            self.0.set_position(position.into());
        }
    }
}

/// A file whose bar moves as it is read.
pub struct Followed<R>(pub R, pub Progress, pub u32);

impl<R: Read> Read for Followed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self(file, progress, done) = self;
        let count = file.read(buffer)?;
        *done = done.saturating_add(count as u32);
        progress.show(*done);
        Ok(count)
    }
}

/// Shows how many of some `things` are done.
pub fn counting(things: &str) -> impl Fn(usize, usize) {
    let progress = Progress::new(0, &format!("{{wide_bar}} {{pos}} of {{len}} {things}"));
    move |done, all| {
        progress.0.update(|state| state.set_len(all as u64));
        progress.show(done as u32);
    }
}
