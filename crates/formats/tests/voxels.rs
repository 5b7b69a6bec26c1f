//! Moving AI's worlds and their queries, as people save them and as they break.

use wayfront_formats::{open, read_scenario};

const WORLD: &str = "voxel 3 2 2\n1 0 0\n1 0 1\n1 1 0\n";
const QUERIES: &str = "version 1\nslot.3dmap\n0 0 0 2 0 0 4.82842712 2.414\n";

#[test]
fn a_world_and_its_queries_are_read_by_the_benchmark_rules() {
    let mut scene = open(WORLD).unwrap().scene;
    let world = scene.map.world().unwrap();
    assert_eq!((world.size(), world.blocked().count()), ([3, 2, 2], 3));

    let query = &read_scenario(QUERIES).unwrap()[0];
    [scene.start, scene.goal] = query.ends(&scene.map).unwrap();
    assert_eq!(query.map, "slot.3dmap");
    // Across to the one gap, straight through it and back: no diagonal may graze a block.
    assert!(query.agrees(scene.solve().cost));
}

#[test]
fn untidy_files_equal_the_clean_ones() {
    let changes: [fn(&str) -> String; 7] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "  \n;;\n\n"),
        |text| text.replace(' ', "\t"),
        |text| text.replace(' ', ","),
        |text| text.replace(' ', ";").replace(".8", ",8"),
        |text| text.replace("voxel", "VOXEL").trim_end().to_owned(),
        |text| format!("Voxel worlds, week 9\n\n{text}"),
    ];
    let asked = |text: &str| {
        let query = read_scenario(text).unwrap().remove(0);
        (query.map, query.start, query.goal, query.optimum)
    };
    for change in changes {
        assert_eq!(open(&change(WORLD)), open(WORLD), "{:?}", change(WORLD));
        assert_eq!(asked(&change(QUERIES)), asked(QUERIES), "{:?}", change(QUERIES));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_its_cause() {
    for (text, line, cause) in [
        ("voxel 9999999 9999999 9999999\n", 1, "sides are from 1 to 2048"),
        ("voxel 3 2\n", 1, "three whole numbers"),
        ("Week 9\n1 1 1\nvoxel 4 4 4\n2 2 2\n", 2, "begins with its size"),
        ("voxel 3 2 2\n0 0 0\n\n3 0 0\n", 4, "(3, 0, 0) is outside the world"),
        ("voxel 3 2 2\n0 -1 0\n", 2, "is outside the world"),
        ("voxel 3 2 2\n0 1.5 0\n", 2, "three whole numbers"),
    ] {
        let error = open(text).unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{error}");
    }
    let error = read_scenario("version 1\na.3dmap\n0 0 0 2 0\n").unwrap_err();
    assert!(error.line == 3 && error.cause.contains("8 columns"), "{error}");
}
