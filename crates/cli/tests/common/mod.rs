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
    outcome(command.current_dir(folder).args(arguments.split(' ')))
}

/// In a shell, under the `limit` of its `ulimit`.
pub fn run_limited(folder: &Path, limit: &str, arguments: &str) -> Outcome {
    let script = format!("ulimit {limit} && exec \"$0\" {arguments}");
    outcome(
        Command::new("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_wayfront")])
            .current_dir(folder),
    )
}

fn outcome(command: &mut Command) -> Outcome {
    let done = command.output().unwrap();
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
