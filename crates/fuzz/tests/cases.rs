//! Replays the fuzzer's seeds, and each input on which it has found a fault.

use std::fs;
use std::path::Path;

use wayfront_fuzz::try_case;

fn cases(folder: &str) -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .map(|path| (path.file_name().unwrap().display().to_string(), fs::read(path).unwrap()))
        .collect()
}

/// A seed that is refused would lead the fuzzer nowhere.
#[test]
fn every_seed_is_accepted() {
    for (name, case) in cases("seeds") {
        assert_eq!(try_case(&case), Ok(()), "{name}");
    }
}

/// A finding's name says whether it must be accepted or refused.
#[test]
fn every_finding_stays_mended() {
    for (name, case) in cases("findings") {
        let outcome = try_case(&case);
        assert_eq!(outcome.is_err(), name.starts_with("refused"), "{name}: {outcome:?}");
    }
}
