//! The command line of the first release: its flags, and the steps of its searches.

mod common;

use common::run;

/// Each line is a command and its flags, as the release's `--help` listed them.
#[test]
fn every_released_flag_is_still_taken() {
    for line in include_str!("released-flags.txt").lines() {
        let (command, flags) = line.split_once(": ").unwrap();
        let help = run(&[], &format!("{command} --help")).output;
        let listed: Vec<Vec<&str>> = help
            .lines()
            .map(|line| line.split([' ', ',']).filter(|word| !word.is_empty()).collect())
            .collect();
        for flag in flags.split(' ') {
            let name = flag.trim_end_matches('=');
            let is_flag = |word: &&&str| word.starts_with(['-', '<']);
            let takes_value = listed.iter().find_map(|words| {
                let head: Vec<&&str> = words.iter().take_while(is_flag).collect();
                head.contains(&&name).then(|| head.iter().any(|word| word.starts_with('<')))
            });
            assert_eq!(takes_value, Some(flag.ends_with('=')), "wayfront {command} {name}");
        }
    }
}

/// FNV-1a.
fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// Each line is the fingerprint of the release's order and path, an example and the options.
#[test]
fn every_search_takes_the_steps_that_it_took() {
    let maps = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../scene/maps");
    for line in include_str!("released-steps.txt").lines() {
        let (expected, question) = line.split_once(' ').unwrap();
        let outcome = common::run_in(&maps, &format!("solve {question} --json --order"));
        let answer: serde_json::Value = serde_json::from_str(&outcome.output).expect(line);
        let steps = format!("{}{}{}", answer["steps"], answer["order"], answer["path"]);
        assert_eq!(format!("{:08x}", fingerprint(&steps)), expected, "{question}");
    }
}

#[test]
fn a_rule_is_set_by_its_name() {
    let scene = include_bytes!("../../scene/maps/romania.json");
    let cost = |options| common::solve(scene, options)["cost"].as_f64();
    assert_eq!(cost("--json --algorithm weighted-astar"), Some(450.0));
    assert_eq!(cost("--json --algorithm weighted-astar --rule weight=1"), Some(418.0));
    let errors = run(&[("input", scene)], "solve input --rule wieght=1").errors;
    assert!(errors.contains("choose from course, repeats, neighbours"), "{errors}");
}
