//! What tags and coordinates mean, on streets that are small enough to work out by hand.

mod common;

use common::*;
use wayfront_import::Choices;
use wayfront_scene::{Example, Plan, Scene};

/// A thousandth of a degree of latitude, in metres.
const STEP: f64 = 111.195_08;

/// Node n is n thousandths of a degree north of 60° N, 25° E. A way is its nodes and its `key=value` tags.
fn osm(ways: &[(&[u64], &str)]) -> String {
    let node = |id| format!("<node id='{id}' lat='60.00{id}' lon='25'/>\n");
    let way = |(nodes, tags): &(&[u64], &str)| {
        let tag = |(key, value)| format!("<tag k='{key}' v='{value}'/>");
        let tags: String =
            tags.split(',').filter_map(|pair| pair.split_once('=')).map(tag).collect();
        format!(
            "<way id='1'>{}{tags}</way>\n",
            nodes.iter().map(|id| format!("<nd ref='{id}'/>")).collect::<String>()
        )
    };
    format!(
        "<osm>\n{}{}</osm>",
        (1..=8).map(node).collect::<String>(),
        ways.iter().map(way).collect::<String>()
    )
}

fn street(tags: &str, profile: &str, cost: &str) -> Scene {
    let text = osm(&[(&[1, 2], &format!("highway=residential,{tags}")), (&[7, 8], "highway=road")]);
    open_as("a.osm", &text, &travelling(profile, cost)).scene
}

#[test]
fn tags_say_who_may_go_which_way() {
    // For a car, a bicycle and a walker: both ways, along the nodes, against them, or not at all.
    for (tags, expected) in [
        ("", "==="),
        ("oneway=yes", ">>="),
        ("oneway=true", ">>="),
        ("oneway=1", ">>="),
        ("oneway=-1", "<<="),
        ("junction=roundabout", ">>="),
        ("junction=roundabout,oneway=no", "==="),
        ("oneway=yes,oneway:bicycle=no", ">=="),
        ("oneway=yes,cycleway=opposite_lane", ">=="),
        ("highway=motorway", ">xx"),
        ("highway=trunk,motorroad=yes", "=xx"),
        ("highway=footway", "xx="),
        ("highway=footway,bicycle=yes", "x=="),
        ("highway=footway,access=yes", "xx="),
        ("highway=cycleway", "x=="),
        ("highway=construction", "xxx"),
        ("access=private", "xxx"),
        ("access=destination", "==="),
        ("access=no,foot=yes", "xx="),
        ("access=no,vehicle=yes", "==x"),
        ("vehicle=no,motor_vehicle=yes", "=x="),
        ("motor_vehicle=no,motorcar=yes", "==="),
        ("access=yes,motorcar=private", "x=="),
        ("highway=footway,motor_vehicle=unknown", "xx="),
        ("access=no,motor_vehicle=unknown", "xxx"),
        ("oneway=yes,cycleway:left=lane,cycleway:left:oneway=-1", ">=="),
        ("oneway=yes,cycleway:right=lane,cycleway:right:oneway=yes", ">>="),
        ("oneway=yes,cycleway:left=separate,cycleway:left:oneway=no", ">>="),
        ("oneway=yes,cycleway:both=opposite_track", ">=="),
        ("oneway:motor_vehicle=yes", ">=="),
        ("oneway:motorcar=-1,oneway=yes", "<>="),
        ("oneway:vehicle=yes", ">>="),
        ("vehicle:backward=no,bicycle:backward=yes", ">=="),
        ("motor_vehicle:forward=no", "<=="),
    ] {
        let found = ["car", "bicycle", "walking"].map(|profile| {
            let scene = street(tags, profile, "length");
            let has_way = |from, to| {
                let mut scene = scene.clone();
                scene.set_ends([Some(from), Some(to)]).is_ok() && scene.solve().cost.is_some()
            };
            ["x", ">", "<", "="]
                [usize::from(has_way("1", "2")) + 2 * usize::from(has_way("2", "1"))]
        });
        assert_eq!(found.concat(), expected, "{tags}");
    }
}

#[test]
fn time_goes_by_the_speed_limit() {
    for (tags, profile, speed) in [
        ("", "car", 30.0),
        ("maxspeed=50", "car", 50.0),
        ("maxspeed=20 mph", "car", 32.186_88),
        ("maxspeed=10 knots", "car", 18.52),
        ("maxspeed=90;30;90", "car", 30.0),
        ("maxspeed=RO:rural", "car", 90.0),
        ("maxspeed=none", "car", 130.0),
        ("maxspeed=walk", "car", 7.0),
        ("maxspeed=signals", "car", 30.0),
        ("maxspeed=0", "car", 30.0),
        ("maxspeed=50,maxspeed:forward=70,maxspeed:backward=20", "car", 70.0),
        ("maxspeed=50", "bicycle", 15.0),
        ("maxspeed=50", "walking", 5.0),
    ] {
        assert_near(cost(&street(tags, profile, "time"), "1", "2"), STEP * 3.6 / speed, 1e-4);
    }
}

#[test]
fn degrees_are_not_distances() {
    let line = |coordinates| {
        open("a.geojson", &format!(r#"{{"type":"LineString","coordinates":{coordinates}}}"#)).scene
    };
    for (coordinates, metres) in [
        ("[[25,60],[25,60.001]]", STEP),
        ("[[25,60],[25.001,60]]", STEP / 2.0),
        ("[[179.9995,0],[-179.9995,0]]", STEP),
    ] {
        let scene = line(coordinates);
        let [[x, y], [to_x, to_y]] = [0, 1].map(|node| scene.map.place(node));
        assert_near(scene.solve().cost, metres, 1e-3);
        assert_near(Some((x - to_x).hypot(y - to_y)), metres, 1e-3);
    }
}

#[test]
fn a_position_snaps_to_a_street_that_is_connected() {
    let text = osm(&[
        (&[1, 2, 3], "highway=road,name=Long Lane"),
        (&[3, 4], "highway=road,name=Ω"),
        (&[6, 7], "highway=road"),
    ]);
    let mut scene = open("a.osm", &text).scene;
    let notes = scene.set_ends([Some("25.0001,60.002"), Some("25.0001,60.007")]).unwrap();
    assert_near(scene.solve().cost, 2.0 * STEP, 1e-3);
    assert_has(&notes[0], "The goal was moved 334\u{a0}m");
    assert_eq!(scene.map.name(scene.map.find("", "3").unwrap()), "Long Lane & Ω");
    assert_has(&scene.set_ends([Some("2,48"), None]).unwrap_err(), "far from these streets");
}

#[test]
fn what_is_left_out_is_told() {
    let text = osm(&[
        (&[1, 2, 99, 3, 4], "highway=road,maxspeed=fast"),
        (&[1, 5], "building=yes"),
        (&[2, 3], "highway=proposed"),
    ]);
    let opened = open("a.osm", &text);
    for part in
        ["1 way other than roads", "1 road not open", "lacks some nodes of 1 road", "“fast”"]
    {
        assert_has(&opened.notes.join(" "), part);
    }
    assert_eq!(cost(&opened.scene, "1", "4"), None, "nothing bridges the missing node");
    assert_eq!(opened.scene.map.credit(), Plan::OSM_CREDIT);
}

#[test]
fn ids_may_be_large_and_nodes_may_come_last() {
    let text = r#"<osm><way id="1"><nd ref="4294967297"/><nd ref="1"/><tag k="highway" v="road"/></way>
        <node id="1" lat="0" lon="0"/><node id="4294967297" lat="0.001" lon="0"/></osm>"#;
    assert_near(cost(&open("", text).scene, "1", "4294967297"), STEP, 1e-3);
}

#[test]
fn a_pbf_is_read_unless_it_needs_more_than_we_know() {
    let bytes = pbf::street("DenseNodes");
    let scene = attempt(&[("a.pbf", &bytes)], &Choices::default()).unwrap().opened.scene;
    assert_near(cost(&scene, "1", "3"), 2.0 * STEP, 1e-3);
    assert_eq!(cost(&scene, "3", "1"), None);
    assert_has(&refusal("a.pbf", &bytes[..bytes.len() - 5]), "block 2 is damaged or cut short");
    assert_has(
        &refusal("a.pbf", pbf::street("HistoricalInformation")),
        "needs “HistoricalInformation”",
    );
}

#[test]
fn osmnx_keeps_its_own_lengths_and_the_shorter_of_parallel_edges() {
    let key = |id, scope, name| {
        format!("<key id='{id}' for='{scope}' attr.name='{name}' attr.type='string'/>")
    };
    let keys = [
        key("a", "node", "y"),
        key("b", "node", "x"),
        key("c", "edge", "length"),
        key("d", "edge", "osmid"),
        key("e", "edge", "geometry"),
    ];
    let text = format!(
        "<graphml>{}<graph edgedefault='directed'>
        <node id='1'><data key='a'>60</data><data key='b'>25</data></node>
        <node id='2'><data key='a'>60.001</data><data key='b'>25</data></node>
        <edge source='1' target='2' id='0'><data key='c'>300</data></edge>
        <edge source='1' target='2' id='0'><data key='c'>150.5</data><data key='e'>LINESTRING (25 60, 25.001 60, 25 60.001)</data></edge>
        </graph></graphml>",
        keys.concat()
    );
    let scene = open("a.graphml", &text).scene;
    assert_eq!([cost(&scene, "1", "2"), cost(&scene, "2", "1")], [Some(150.5), None]);
    assert_eq!(scene.map.course(&["1", "2"].map(|id| scene.map.find("", id).unwrap())).len(), 3);
}

#[test]
fn the_built_in_city_has_a_route_for_every_traveller() {
    let city = Example::find("helsinki").unwrap().scene();
    for profile in ["car", "bicycle", "walking"] {
        for measure in ["length", "time"] {
            let scene = open_as("", &city.write(), &travelling(profile, measure)).scene;
            let [dijkstra, astar] = [0, 1].map(|index| scene.with(scene.searches()[index]).solve());
            assert!(
                astar.cost.is_some() && astar.cost == dijkstra.cost && astar.steps < dijkstra.steps,
                "{profile}"
            );
        }
    }
    assert_eq!(city.map.credit(), Plan::OSM_CREDIT);
}

#[test]
fn each_fault_is_named_with_its_line() {
    let good = osm(&[(&[1, 2], "highway=road")]);
    for (text, message) in [
        (good.replace("60.002", "north"), "line 3: the lat must be a number, not “north”"),
        (good.replace("60.002", "91"), "line 3: 25, 91 is not a longitude and a latitude"),
        (good.replace("</osm>", ""), "line 11: the file ends inside an element"),
        (good.replace("highway", "waterway"), "no streets or lines"),
        (format!("<osm>{}", "<a>".repeat(200)), "nested more than 100 deep"),
        ("<!DOCTYPE osm [<!ENTITY a 'b'>]><osm>&a;</osm>".to_owned(), "not one of XML’s own"),
        ("<osm><remark>runtime error: timed out</remark></osm>".to_owned(), "the server gave up"),
        (
            "{\"type\":\"LineString\",\n\"coordinates\":[[385000,6672000],[0,0]]}".to_owned(),
            "WGS 84",
        ),
        (
            "{\"type\":\"FeatureCollection\",\n\"features\":[".to_owned(),
            "line 2: the file ends in the middle",
        ),
    ] {
        assert_has(&refusal("a", text), message);
    }
}

#[test]
fn geojson_heeds_the_tags_as_other_programs_write_them() {
    let line = |properties: &str, to: &str| {
        format!(
            r#"{{"type":"Feature","properties":{{{properties}}},"geometry":{{"type":"LineString","coordinates":[[25,60],[{to}]]}}}}"#
        )
    };
    for road in [
        r#""highway":"road","other_tags":"\"a\"=>\"b\",\"oneway\"=>\"yes\"""#,
        r#""fclass":"primary","oneway":"F""#,
    ] {
        let features = [line(road, "25,60.001"), line(r#""waterway":"river""#, "25.1,60")];
        let opened = open(
            "",
            &format!(r#"{{"type":"FeatureCollection","features":[{}]}}"#, features.join(",")),
        );
        assert_has(&opened.notes[0], "1 line other than roads");
        assert_eq!(
            (opened.scene.map.node_count(), cost(&opened.scene, "25,60.001", "25,60")),
            (2, None)
        );
    }
}

#[test]
fn a_way_without_a_name_is_called_after_a_street_nearby() {
    let scene = open(
        "",
        &osm(&[
            (&[1, 2], "highway=road,name=Rue d’Or"),
            (&[2, 3], "highway=service,name=FIXME"),
            (&[3, 5], "highway=service"),
        ]),
    )
    .scene;
    let name = |typed| scene.map.find("", typed).map(|node| scene.map.name(node));
    assert_eq!(
        [name("3").unwrap(), name("5").unwrap()],
        ["service road near Rue d’Or", "service road"]
    );
    assert_has(&name("rue d'or").unwrap(), "Rue d’Or");
    assert_has(&name("rue").unwrap_err(), "there is a “Rue d’Or”");
}
