//! No damage makes a reader panic or hang, and whatever it accepts can be searched and saved.

mod common;

use std::sync::{LazyLock, mpsc};
use std::time::Duration;

use common::*;
use image::{DynamicImage, GrayImage, ImageFormat};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use wayfront_import::Choices;
use wayfront_scene::{Plan, Scene, Streets, Travel};

type Files = Vec<(&'static str, Vec<u8>)>;

/// This is no measure of speed: a case takes a millisecond, and only one that never ends gets here.
const FOREVER: Duration = Duration::from_secs(120);
const OSM: &str = "<osm><node id='1' lat='1' lon='2'/><node id='2' lat='1.01' lon='2'/><node id='3' lat='1' lon='2.01'/>\n\
    <way id='1'><nd ref='1'/><nd ref='2'/><nd ref='3'/><nd ref='1'/><tag k='highway' v='road'/><tag k='maxspeed' v='30 mph'/><tag k='name' v='A&amp;'/></way></osm>";
const TEXTS: [&[(&str, &str)]; 12] = [
    &[("a.osm", OSM)],
    &[
        ("a.csv", "Roads\nfrom;to;km;oneway\nA;\"B b\";1.234,5;yes\nB b;C;2;no\n"),
        ("b.csv", "id,lat,lon,h\nA,1,2,3\nB b,2,3,1\nC,4,5,0\n"),
    ],
    &[("a.csv", ",A,B,C\nA,0,2,\nB,2,0,3\nC,,4,0\n")],
    &[("a.tsv", "0\t1\t2\t5\n1\t2\t3\t7\n")],
    &[(
        "a.dot",
        "strict digraph G { edge [label=2]; a [pos=\"1,2\", label=<<b>x</b>>]; a:n -> {b c} -> \"d\\\"\" [weight=.5] /* c */ }",
    )],
    &[(
        "a.graphml",
        "<graphml><key id='w' for='edge' attr.name='weight'><default>2</default></key><graph edgedefault='directed'><node id='a'><data key='x'>1</data><data key='y'>1</data></node><edge source='a' target='b'><data key='w'>3</data></edge></graph></graphml>",
    )],
    &[(
        "a.graphml",
        "<graphml><key id='length'/><key id='osmid'/><graph><node id='1'><data key='x'>1</data><data key='y'>1</data></node><node id='2'><data key='x'>1</data><data key='y'>2</data></node><edge source='1' target='2'><data key='length'>3</data><data key='name'>['a', 'b']</data><data key='geometry'>LINESTRING (1 1, 2 2, 1 2)</data></edge></graph></graphml>",
    )],
    &[(
        "a.geojson",
        r#"{"type":"FeatureCollection","features":[{"type":"Feature","properties":{"name":"A"},"geometry":{"type":"MultiLineString","coordinates":[[[1,2],[1,3]],[[1,3],[2,3]]]}},{"type":"Feature","properties":{"role":"goal"},"geometry":{"type":"Point","coordinates":[1,3]}}]}"#,
    )],
    &[
        ("a.gr", "c x\np sp 3 2\na 1 2 4\na 2 3 0\n"),
        (
            "a.co",
            "p aux sp co 3\nv 1 -73000000 41000000\nv 2 -73000000 41900000\nv 3 -73100000 41000000\n",
        ),
    ],
    &[("a.txt", "Maze\n#####\n#S.3#\n#.#G#\n#####\n")],
    &[("a.txt", "0,1,0,0\n0,0,0,1\n")],
    &[
        ("a.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n"),
        ("a.scen", "version 1\n0\ta.map\t3\t2\t0\t0\t2\t0\t4\n"),
    ],
];
const JUNK: [&str; 24] = [
    "",
    "\"",
    "\n",
    "\r",
    ",",
    ";",
    "\t",
    " ",
    "-",
    ".",
    "0",
    "{",
    "<",
    "[",
    "\\",
    "é",
    "\u{feff}",
    "\0",
    "NaN",
    "inf",
    "1e308",
    "1e-320",
    "99999999999999999999",
    "4294967296",
];

static SAMPLES: LazyLock<Vec<Files>> = LazyLock::new(|| {
    let texts = TEXTS.map(|files| files.iter().map(|&(name, text)| (name, text.into())).collect());
    let pictures = [
        ImageFormat::Png,
        ImageFormat::Jpeg,
        ImageFormat::Gif,
        ImageFormat::Bmp,
        ImageFormat::WebP,
    ]
    .map(|format| {
        let (picture, mut bytes) = (
            GrayImage::from_fn(140, 3, |x, y| [(x * y * 9) as u8].into()),
            std::io::Cursor::new(Vec::new()),
        );
        DynamicImage::from(picture).into_rgb8().write_to(&mut bytes, format).unwrap();
        vec![("picture", bytes.into_inner())]
    });
    texts.into_iter().chain(pictures).chain([vec![("a.pbf", pbf::street("DenseNodes"))]]).collect()
});

/// Where, how many bytes go, and what comes in their place.
fn damage() -> impl Strategy<Value = Vec<(Index, usize, Vec<u8>)>> {
    let junk =
        prop_oneof![select(&JUNK[..]).prop_map(Vec::from), any::<u8>().prop_map(|byte| vec![byte])];
    prop::collection::vec((any::<Index>(), select(&[0, 1, 1, 1, 2, 5, 40, 9999][..]), junk), 1..4)
}

fn mangle(bytes: &mut Vec<u8>, damage: Vec<(Index, usize, Vec<u8>)>) {
    for (at, cut, junk) in damage {
        let at = at.index(bytes.len() + 1);
        bytes.splice(at..bytes.len().min(at + cut), junk);
    }
}

fn check(scene: &Scene) {
    assert!(Scene::read(&scene.write()).unwrap().scene == *scene);
    assert!(scene.solve().cost.is_none_or(f64::is_finite));
}

#[test]
fn the_samples_are_sound() {
    for files in &*SAMPLES {
        let files: Vec<_> = files.iter().map(|(name, bytes)| (*name, &bytes[..])).collect();
        check(&attempt(&files, &Choices::default()).unwrap().opened.scene);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::with_cases(30_000) })]

    #[test]
    fn a_mangled_file_gives_a_scene_or_a_message(sample in any::<Index>(), file in any::<Index>(), damage in damage()) {
        let (mut files, (done, outcome)) = (sample.get(&SAMPLES).clone(), mpsc::channel());
        mangle(&mut file.get_mut(&mut files).1, damage);
        std::thread::spawn(move || {
            let files: Vec<_> = files.iter().map(|(name, bytes)| (*name, &bytes[..])).collect();
            done.send(attempt(&files, &Choices::default()).map(|imported| check(&imported.opened.scene)).err())
        });
        let message = outcome.recv_timeout(FOREVER).expect("the reader panicked or hung");
        prop_assert!(message.as_ref().is_none_or(|message| (10..500).contains(&message.len())), "{message:?}");
    }

    #[test]
    fn a_mangled_plan_in_a_link_gives_streets_or_a_message(damage in damage()) {
        static PACKED: LazyLock<Vec<u8>> = LazyLock::new(|| open("", OSM).scene.map.streets().unwrap().source().plan.packed().to_vec());
        let mut bytes = miniz_oxide::inflate::decompress_to_vec(&PACKED[1..]).unwrap();
        mangle(&mut bytes, damage);
        let plan = Plan::unpack(&[&PACKED[..1], &miniz_oxide::deflate::compress_to_vec(&bytes, 0)].concat());
        match plan.and_then(|plan| Streets::new(plan.into(), Travel::default(), &[])) {
            Ok(streets) => prop_assert!(Scene::new(streets).solve().cost.is_none_or(f64::is_finite)),
            Err(message) => prop_assert!(!message.is_empty()),
        }
    }
}
