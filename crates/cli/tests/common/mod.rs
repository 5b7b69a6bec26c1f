//! Runs the built command in a folder of its own.

use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

pub struct Outcome {
    pub status: i32,
    pub output: String,
    pub errors: String,
}

/// No argument can have a space in it.
pub fn run_in(folder: &Path, arguments: &str) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wayfront"));
    let done = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    let [output, errors] =
        [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: done.status.code().unwrap(), output, errors }
}

pub fn run(files: &[(&str, &[u8])], arguments: &str) -> Outcome {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    run_in(folder.path(), arguments)
}
