//! Runs the built command in a folder of its own.

#![allow(dead_code)]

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

pub fn solve(file: &[u8], options: &str) -> serde_json::Value {
    let outcome = run(&[("input", file)], &format!("solve input {options}"));
    assert_eq!((outcome.status, outcome.errors.as_str()), (0, ""));
    serde_json::from_str(&outcome.output).unwrap()
}
