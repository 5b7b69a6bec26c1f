//! Question banks, read back as their sites read them, and answered by hand from their own text.

mod common;

use std::collections::BTreeSet;
use std::io::{Cursor, Read};

use base64::Engine;
use common::by_hand::{Words, listed};
use roxmltree::{Document, Node};
use wayfront_practice::{Assignment, CourseSite};

const EXAM: &str = r#"{ "wayfront": 1, "title": "A/B <b> & {1:SA:=x} [field000]", "assignment": [
    { "search": "dfs", "order": 3 },
    { "search": "dijkstra", "table": 4 },
    { "search": "astar", "order": 6, "path": 2, "cost": 1.5 },
    { "admissible": 1, "consistent": 1 } ] }"#;

fn bank(file: &str, site: CourseSite, count: u32) -> Vec<u8> {
    Assignment::open(file).unwrap().bank(site, count, None, &|_, _| ()).unwrap().bytes
}

fn all<'a>(node: Node<'a, 'a>, name: &'static str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.descendants().filter(move |it| it.tag_name().name() == name)
}

fn text<'a>(node: Node<'a, 'a>, name: &'static str) -> &'a str {
    all(node, name)
        .next()
        .unwrap()
        .descendants()
        .filter_map(|it| it.text())
        .find(|it| !it.trim().is_empty())
        .unwrap()
}

/// Each right answer to [`EXAM`] in turn, with its share of the points.
fn by_hand(html: &str) -> Vec<(String, f64)> {
    let map = Words::read(html.split(['<', '>']));
    let [dfs, dijkstra, astar] = ["dfs", "dijkstra", "astar"].map(|search| map.work(search, 'S'));
    let steps = |order: &[char]| order[1..].iter().map(char::to_string).collect();
    let entry = |node: char| {
        dijkstra.labels.get(&node).map_or(["∞".to_owned(), "none".to_owned()], |it| {
            [it.0.to_string(), it.1.to_string()]
        })
    };
    let questions: [(Vec<String>, f64); 6] = [
        (steps(&dfs.order), 3.0),
        (map.nodes().into_iter().filter(|&it| it != 'S').flat_map(entry).collect(), 4.0),
        (steps(&astar.order), 6.0),
        (vec![listed(&astar.path)], 2.0),
        (vec![astar.labels[&'G'].0.to_string()], 1.5),
        (map.judge().map(str::to_owned).to_vec(), 2.0),
    ];
    let shared = |(answers, points): (Vec<String>, f64)| {
        let share = points / answers.len() as f64;
        answers.into_iter().map(move |it| (it, share))
    };
    questions.into_iter().flat_map(shared).collect()
}

/// The weight of each embedded answer, and the one option that is right.
fn clozes(html: &str) -> Vec<(f64, &str)> {
    let each = html.split('{').skip(1).map(|rest| {
        let [weight, kind, options] =
            rest.split('}').next().unwrap().splitn(3, ':').collect::<Vec<_>>()[..]
        else {
            panic!("{rest}")
        };
        let right: Vec<&str> = options.split('~').filter_map(|it| it.strip_prefix('=')).collect();
        assert!(
            right.len() == 1
                && (kind == "NUMERICAL" || kind == "MULTICHOICE" && options.contains('~')),
            "{options}"
        );
        assert!(!options.contains(['#', '%', '\\', '&', '<']));
        (f64::from(weight.parse::<u32>().unwrap()), right[0].trim_end_matches(":0"))
    });
    each.collect()
}

#[test]
fn moodle_s_right_answers_and_weights_are_those_of_the_assignment() {
    let xml = String::from_utf8(bank(EXAM, CourseSite::Moodle, 12)).unwrap();
    let document = Document::parse(&xml).unwrap();
    assert_eq!(text(document.root(), "category"), "$course$/top/A//B <b> & {1:SA:=x} [field000]");
    let (mut texts, mut sizes) = (BTreeSet::new(), BTreeSet::new());
    for question in all(document.root(), "question").skip(1) {
        let html = text(question, "questiontext");
        let (expected, found) = (by_hand(html), clozes(html));
        let total: f64 = found.iter().map(|it| it.0).sum();
        assert!(expected.len() == found.len() && total < 1e5);
        for ((answer, points), (weight, right)) in expected.iter().zip(&found) {
            assert!(
                answer == right && (weight / total - points / 18.5).abs() < 1e-9,
                "{answer} {right} {html}"
            );
        }
        let figure = base64::prelude::BASE64_STANDARD.decode(text(question, "file")).unwrap();
        Document::parse(str::from_utf8(&figure).unwrap()).unwrap();
        // Moodle makes pictures of these.
        assert!(["(n)", "(h)", "(y)", ":(", "8-)"].iter().all(|it| !html.contains(it)));
        assert!(html.contains("Ties") && text(question, "generalfeedback").contains("Frontier"));
        texts.insert(html);
        sizes.insert(found.len());
    }
    assert_eq!((texts.len(), sizes.len()), (12, 1));
}

#[test]
fn canvas_s_right_answers_are_too_and_its_package_is_whole() {
    let mut zip = zip::ZipArchive::new(Cursor::new(bank(EXAM, CourseSite::Canvas, 5))).unwrap();
    let mut read = |path: &str| {
        let mut text = String::new();
        zip.by_name(path).unwrap().read_to_string(&mut text).unwrap();
        text
    };
    let manifest = read("imsmanifest.xml");
    let manifest = Document::parse(&manifest).unwrap();
    let paths: Vec<&str> =
        all(manifest.root(), "file").filter_map(|it| it.attribute("href")).collect();
    let files: Vec<String> = paths.iter().map(|path| read(path)).collect();
    let documents: Vec<Document> = files.iter().map(|it| Document::parse(it).unwrap()).collect();
    let quiz = documents[0].root();
    assert_eq!(
        (files.len(), text(quiz, "selection_number"), text(quiz, "points_per_item")),
        (7, "1", "18.5")
    );
    assert!(
        paths[1].starts_with(all(quiz, "assessment").next().unwrap().attribute("ident").unwrap())
    );
    for item in all(quiz, "item") {
        let html = text(item, "mattext");
        let ids: Vec<&str> =
            all(item, "response_label").filter_map(|it| it.attribute("ident")).collect();
        assert!(
            BTreeSet::from_iter(&ids).len() == ids.len()
                && paths[2..].iter().any(|path| html.contains(path))
        );
        let right = all(item, "response_lid").zip(all(item, "varequal")).map(|(menu, right)| {
            assert_eq!(html.matches(&format!("[{}]", text(menu, "mattext"))).count(), 1);
            text(
                all(menu, "response_label")
                    .find(|it| it.attribute("ident") == right.text())
                    .unwrap(),
                "mattext",
            )
        });
        assert_eq!(
            right.collect::<Vec<_>>(),
            by_hand(html).into_iter().map(|it| it.0).collect::<Vec<_>>()
        );
    }
}

#[test]
fn every_menu_has_one_right_option_under_every_course_and_on_grids() {
    let courses = wayfront_scene::COURSES.iter().map(|it| format!("\"course\": \"{}\"", it.id));
    for choice in
        courses.chain(["\"map\": \"grid\"", "\"map\": \"grid\", \"moves\": 8"].map(str::to_owned))
    {
        let file = format!(
            r#"{{ "wayfront": 1, {choice}, "assignment": [{{ "search": "dfs" }}, {{ "search": "astar" }}] }}"#
        );
        let xml = String::from_utf8(bank(&file, CourseSite::Moodle, 3)).unwrap();
        let document = Document::parse(&xml).unwrap();
        for html in all(document.root(), "question").skip(1).map(|it| text(it, "questiontext")) {
            assert!(clozes(html).len() > 10 && !html.contains("also accepts"), "{choice}");
        }
    }
}
