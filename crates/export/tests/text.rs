//! What other programs read in the exports. `www/tests/exports.spec.ts` gives the LaTeX to TeX.

use pulldown_cmark::{Event, Parser, Tag};
use wayfront_export::{Beside, Format, Options, Working, export};
use wayfront_scene::{EXAMPLES, Example, Scene};

const NAMES: [&str; 6] = ["<b>R&D_1%", "=1+1", "a|b*c*", "[x](y)", "@a;-2", "\\end{x}"];
const BLANK: Options =
    Options { step: None, is_grey: false, is_blank: true, table: None, beside: None };

fn example(id: &str) -> Scene {
    Example::find(id).unwrap().scene()
}

/// A chain through all the names.
fn hostile() -> Scene {
    let edges: Vec<String> =
        NAMES.windows(2).map(|pair| format!("[{:?}, {:?}, 1]", pair[0], pair[1])).collect();
    let [first, .., last] = NAMES;
    let text = format!(
        r#"{{"wayfront": 1, "title": "</title><script>", "start": {first:?}, "goal": {last:?},
            "algorithm": "bfs", "graph": {{"edges": [{}]}}}}"#,
        edges.join(",")
    );
    Scene::read(&text).unwrap().scene
}

fn svg_texts(scene: &Scene, options: Options) -> Vec<String> {
    let svg = export(scene, Format::Svg, options).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let elements = || document.descendants().filter(roxmltree::Node::is_element);
    let known = ["svg", "title", "g", "rect", "path", "text"];
    assert!(elements().all(|node| known.contains(&node.tag_name().name())));
    assert!(!svg.contains("NaN") && !svg.contains("inf "));
    let texts = elements().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text().map(str::to_owned)).collect()
}

fn csv_rows(scene: &Scene, options: Options) -> Vec<Vec<String>> {
    let text = export(scene, Format::Csv, options).unwrap();
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

/// The values are those of Russell and Norvig's figure of A* on this map.
#[test]
fn the_trace_of_romania_is_the_textbooks() {
    let rows = csv_rows(&example("romania"), Options::default());
    let taken: Vec<String> = rows[1..].iter().map(|row| row[1..5].join(" ")).collect();
    let expected = [
        "Arad 0 366 366",
        "Sibiu 140 253 393",
        "Rimnicu Vilcea 220 193 413",
        "Fagaras 239 176 415",
        "Pitesti 317 100 417",
        "Bucharest 418 0 418",
    ];
    assert_eq!(taken, expected);
    assert_eq!(rows[1][5], "Sibiu: 393, Timisoara: 447, Zerind: 449");
}

#[test]
fn names_stay_text_in_svg() {
    let texts = svg_texts(&hostile(), Options::default());
    for name in NAMES.iter().chain(&["</title><script>"]) {
        assert!(texts.iter().any(|text| text == name), "{name} in {texts:?}");
    }
}

#[test]
fn names_stay_text_in_markdown() {
    let markdown = export(&hostile(), Format::Markdown, Options::default()).unwrap();
    let mut cells = vec![String::new()];
    for event in Parser::new_ext(&markdown, pulldown_cmark::Options::all()) {
        match event {
            Event::Text(text) => cells.last_mut().unwrap().push_str(&text),
            Event::Start(Tag::TableCell | Tag::Paragraph) => cells.push(String::new()),
            Event::Start(Tag::Heading { .. } | Tag::Table(_) | Tag::TableHead | Tag::TableRow)
            | Event::End(_) => {}
            markup => panic!("{markup:?}"),
        }
    }
    assert!(NAMES.iter().all(|name| cells.iter().any(|cell| cell == name)), "{cells:?}");
}

#[test]
fn no_cell_of_a_spreadsheet_is_a_formula() {
    let rows = csv_rows(&hostile(), Options::default());
    assert_eq!([&rows[1][1], &rows[2][1]], ["<b>R&D_1%", "'=1+1"]);
    let mut cells = rows.iter().flatten().flat_map(|cell| cell.split(';'));
    assert!(cells.all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
}

#[test]
fn a_blank_question_gives_nothing_away() {
    let romania = example("romania");
    for format in [Format::Markdown, Format::Csv, Format::Latex] {
        assert!(export(&romania, format, Options::default()).unwrap().contains("Pitesti"));
        assert!(!export(&romania, format, BLANK).unwrap().contains("Pitesti"));
    }
    assert_eq!(csv_rows(&romania, BLANK).len(), 1 + 10);
    let has = |options, word| svg_texts(&romania, options).iter().any(|text| text.contains(word));
    assert!(has(Options::default(), "418") && !has(BLANK, "418"));
    assert!(has(BLANK, "Pitesti") && has(BLANK, "366") && has(BLANK, "140"));
}

#[test]
fn every_example_is_drawn_in_true_greys_or_refused_for_its_size() {
    for Example { id, .. } in EXAMPLES {
        let (scene, grey) =
            (example(id), Options { step: Some(3), is_grey: true, ..Options::default() });
        if *id == "half-million" || scene.map.world().is_some() {
            let cause = scene.map.world().map_or("at most 100,000", |_| "no flat figure");
            assert!(export(&scene, Format::Svg, grey).unwrap_err().contains(cause));
            continue;
        }
        assert!(svg_texts(&scene, grey).iter().any(|text| text.contains("step 3 of")), "{id}");
        for colour in export(&scene, Format::Svg, grey).unwrap().split("=\"#").skip(1) {
            assert_eq!(colour[..2].repeat(3), colour[..6], "{id}");
        }
    }
}

#[test]
fn beamer_has_an_overlay_for_each_stop() {
    let mut scene = example("romania");
    let overlays = |scene: &Scene| {
        let text = export(scene, Format::Beamer, Options::default()).unwrap();
        text.split("\\def\\csname wfOverlay").skip(1).map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(overlays(&scene).len(), 7);
    scene.add_stop(99, "Done").unwrap();
    scene.add_stop(2, "Half").unwrap();
    let [half, done] = &overlays(&scene)[..] else { panic!("two stops make two overlays") };
    assert!(half.contains("{Half}") && done.contains("{Done}"));
}

#[test]
fn a_map_that_is_written_is_read_back() {
    for (scene, format) in [(example("greedy-trap"), Format::Scene), (hostile(), Format::Typed)] {
        let back = wayfront_formats::open(&export(&scene, format, BLANK).unwrap()).unwrap().scene;
        assert_eq!((back.map, back.start, back.goal), (scene.map, scene.start, scene.goal));
    }
    let sealed = example("sealed");
    let back = wayfront_formats::open(&export(&sealed, Format::MovingAi, BLANK).unwrap()).unwrap();
    assert_eq!(back.scene.map.grid().unwrap().cells(), sealed.map.grid().unwrap().cells());
    assert!(export(&example("mud"), Format::MovingAi, BLANK).is_err());
}

#[test]
fn a_trace_has_the_figure_that_its_algorithm_turns_on() {
    let trace = |id| export(&example(id), Format::Markdown, Options::default()).unwrap();
    assert!(trace("deepening").contains("| Step | Expanded | depth | Bound |"));
    assert!(trace("deepening").contains("| 8 | S→A→D | 2 | 2 |"));
    assert!(trace("first-meeting").contains("| 2 | G ← | 0 | 14 |"));
    assert!(trace("repair").contains("| 2 | none, at (1, 4) |"));
}

fn exam(scene: &Scene, format: Format, table: Working, is_blank: bool) -> String {
    export(scene, format, Options { table: Some(table), is_blank, ..Options::default() }).unwrap()
}

#[test]
fn the_table_of_an_exam_says_what_changed_and_what_is_final() {
    let markdown = exam(&example("distance-table"), Format::Markdown, Working::Distances, false);
    assert!(
        markdown.contains("| C | 0 | **3** (C) | 2 (S) ✓ | **10** (C) | **14** (C) |"),
        "{markdown}"
    );
    let csv = exam(&example("negative-cycle"), Format::Csv, Working::Distances, false);
    assert!(csv.contains("\nPass 1,0,,2,C,5,A,-1,B,9,B,\"A, B, C, D\",\n"), "{csv}");
    let boxes = exam(&example("distance-table"), Format::Csv, Working::Boxes, false);
    assert!(boxes.contains("\nE,5,11,\"14, 11\"\n"), "{boxes}");
    let matrices = export(&example("all-pairs"), Format::Csv, Options::default()).unwrap();
    assert!(matrices.ends_with("With the pivot D,D,1,5,3,0\n"), "{matrices}");
}

#[test]
fn a_blank_table_or_box_has_no_answer_in_it() {
    // No edge costs 11, which is the distance of E.
    let scene = Scene { title: String::new(), ..example("distance-table") };
    for table in [Working::Distances, Working::Boxes] {
        for (format, answer) in [
            (Format::Markdown, "11"),
            (Format::Csv, "11"),
            (Format::Latex, "11"),
            (Format::Svg, ">11<"),
            (Format::Tikz, "{11}"),
        ] {
            assert!(exam(&scene, format, table, false).contains(answer), "{format:?}");
            assert!(!exam(&scene, format, table, true).contains(answer), "{format:?}");
        }
    }
}

#[test]
fn names_stay_text_in_the_table_of_an_exam() {
    for id in ["dijkstra", "bellman-ford", "floyd-warshall", "dfs-forest"] {
        let scene = Scene { algorithm: wayfront_scene::find_algorithm(id).unwrap(), ..hostile() };
        let table = |format| exam(&scene, format, Working::Distances, false);
        let markdown = table(Format::Markdown);
        let is_markup = |event: Event| {
            matches!(event, Event::InlineHtml(_) | Event::Start(Tag::Link { .. } | Tag::Emphasis))
        };
        assert!(!Parser::new(&markdown).any(is_markup), "{markdown}");
        assert!(!table(Format::Svg).contains("<b>") && !table(Format::Latex).contains("\\end{x}"));
        assert!(
            !table(Format::Csv)
                .split([',', '\n', '"', ';'])
                .any(|cell| cell.starts_with(['=', '@']))
        );
    }
}

fn words(scene: &Scene, options: Options) -> String {
    svg_texts(scene, options).join(" ")
}

#[test]
fn a_figure_and_a_table_state_the_formulas_the_weight_and_the_robot() {
    let scene = |more: &str| {
        let text = format!(
            r#"{{"wayfront": 1, "grid": {{"rows": ["...", "..."]}}, "start": [0, 0], "goal": [2, 1], {more}}}"#
        );
        Scene::read(&text).unwrap().scene
    };
    let mut typed = scene(r#""algorithm": "astar""#);
    typed.use_formulas(Some("max(dx, dy)".to_owned()), Some("g + 3*h".to_owned()));
    for (scene, stated) in [
        (typed.clone(), "h = max(dx, dy)."),
        (typed, "f = g + 3*h."),
        (scene(r#""algorithm": "weighted-astar""#), "Weight: w = "),
        (scene(r#""robot": {"range": 2}"#), "it sees 2 cells in each direction"),
    ] {
        for options in [Options::default(), BLANK] {
            assert!(words(&scene, options).contains(stated), "{stated}");
            assert!(
                export(&scene, Format::Latex, options)
                    .unwrap()
                    .replace("{*}", "*")
                    .contains(stated)
            );
        }
    }
}

#[test]
fn a_figure_shows_reopened_nodes_and_the_cheapest_path() {
    let at = |step| Options { step: Some(step), ..Options::default() };
    let count = |id, options, colour| {
        export(&example(id), Format::Svg, options).unwrap().matches(colour).count()
    };
    // The key has one of each.
    assert_eq!([3, 4].map(|step| count("reopening", at(step), "#FBD9F3")), [0, 2]);
    for id in ["too-high", "greedy-trap"] {
        assert!(count(id, Options::default(), "#C2410C") > 1, "{id}");
        assert_eq!([at(1), BLANK].map(|options| count(id, options, "#C2410C")), [0, 0]);
        assert!(words(&example(id), Options::default()).contains("more than the cheapest"));
    }
    assert_eq!(count("romania", Options::default(), "#C2410C"), 0);
}

#[test]
fn a_figure_can_have_the_frontier_the_tree_or_the_table_beside_it() {
    let with =
        |id, beside| words(&example(id), Options { step: Some(1), beside, ..Options::default() });
    let list = "Sibiu 140 253 393 next Timisoara 118 329 447 Zerind 75 374 449";
    assert!(with("romania", Some(Beside::Frontier)).contains(list));
    assert!(!with("romania", None).contains(list));
    let zerinds = |beside| with("romania", beside).matches("Zerind").count();
    assert_eq!(zerinds(Some(Beside::Tree)), zerinds(None) + 1);
    assert_eq!(with("romania", Some(Beside::Table)), with("romania", None));
    assert!(with("distance-table", Some(Beside::Table)).contains('∞'));
}

/// The edges of A are not listed in name order, and S→C becomes a repeat in step 3.
fn berkeley() -> Scene {
    let text = r#"{"wayfront": 1, "course": "cs188", "algorithm": "dijkstra", "start": "S", "goal": "G",
        "graph": {"directed": true, "edges": [["S", "A", 1], ["S", "C", 4], ["A", "C", 1], ["A", "B", 9], ["C", "G", 5]]}}"#;
    Scene::read(text).unwrap().scene
}

/// The pictures of a Beamer file, and what follows them.
fn slides(scene: &Scene, beside: Option<Beside>) -> (String, String) {
    let text = export(scene, Format::Beamer, Options { beside, ..Options::default() }).unwrap();
    text.split_once("\\end{frame}").map(|(one, other)| (one.to_owned(), other.to_owned())).unwrap()
}

#[test]
fn slides_state_the_rules_once_in_whole_sentences_and_a_weight_on_each() {
    let (pictures, rules) = slides(&berkeley(), None);
    for sentence in [
        "The rules are those of Berkeley CS188.",
        "Neighbours come in name order. But the neighbours of A come in the order C, B.",
        "A tie goes to the oldest entry.",
    ] {
        assert_eq!(rules.matches(sentence).count(), 1, "{sentence} in {rules}");
    }
    assert!(!pictures.contains("Berkeley") && !pictures.contains("oldest"));
    for format in [Format::Beamer, Format::Svg, Format::Markdown, Format::Latex] {
        assert!(!export(&berkeley(), format, Options::default()).unwrap().contains("Marking"));
    }
    let algorithm = wayfront_scene::find_algorithm("weighted-astar").unwrap();
    let (pictures, _) = slides(&Scene { algorithm, ..example("romania") }, None);
    assert_eq!(pictures.matches("Weight: w = 2.").count(), pictures.matches("\\only<").count());
}

#[test]
fn the_frontier_marks_the_next_entry_and_the_repeats() {
    let at = |step| {
        let options =
            Options { step: Some(step), beside: Some(Beside::Frontier), ..Options::default() };
        words(&berkeley(), options)
    };
    assert!(at(2).contains("S→A→C 2 next S→C 4 S→A→B 10"), "{}", at(2));
    assert!(at(3).contains("S→C 4 repeat S→A→C→G 7 S→A→B 10"), "{}", at(3));
    assert!(at(99).contains("S→A→B 10") && !at(99).contains("next"));
}

/// A frame is 256 points high, so 5.7 points are 16 pixels of 720.
#[test]
fn all_that_is_written_on_a_slide_of_a_small_graph_can_be_read_in_a_hall() {
    for scene in [berkeley(), example("reopening"), example("label-boxes")] {
        for beside in [None, Some(Beside::Frontier)] {
            let (pictures, _) = slides(&scene, beside);
            let size = |rest: &str| 10.0 * rest.split(']').next().unwrap().parse::<f64>().unwrap();
            let least = pictures.split(",scale=").skip(1).map(size).reduce(f64::min).unwrap();
            assert!(least >= 5.7, "{least} in {} with {beside:?}", scene.title);
        }
    }
}

#[test]
fn a_small_tree_takes_no_room_from_the_map_of_a_slide() {
    let mut scene = example("romania");
    scene.add_stop(1, "One step").unwrap();
    let size_of_a_town = |beside| {
        let (pictures, _) = slides(&scene, Some(beside));
        let town = pictures.lines().find(|line| line.contains("Eforie")).unwrap();
        town.split(['=', ']']).nth(3).unwrap().parse::<f64>().unwrap()
    };
    assert!(size_of_a_town(Beside::Tree) > 0.9 * size_of_a_town(Beside::Frontier));
}

#[test]
fn the_rules_slide_says_what_natural_order_is_only_where_it_is_used() {
    let explains = |scene: &Scene| slides(scene, None).1.contains("2, 10, A, B");
    let clrs = wayfront_scene::COURSES.iter().find(|course| course.id == "clrs");
    assert!(explains(&Scene { course: clrs, ..berkeley() }) && !explains(&berkeley()));
}

#[test]
fn a_heading_says_that_h_is_given() {
    let written = words(&example("romania"), Options::default());
    assert!(written.contains("A* (h as given): step 6 of 6"), "{written}");
}

#[test]
fn the_map_stays_where_it_is_while_the_tree_grows() {
    let text = r#"{"wayfront": 1, "course": "mit-6034", "start": "S", "goal": "G", "stops": [0, 1, 2, 3, 4], "graph": {
        "edges": [["S", "A", 3], ["S", "B", 5], ["A", "B", 4], ["A", "D", 3], ["B", "C", 4], ["C", "Far", 6], ["D", "G", 5]],
        "h": {"S": 10, "A": 7, "B": 6, "C": 7, "D": 5, "Far": 6, "G": 0}}}"#;
    for (scene, name) in [(Scene::read(text).unwrap().scene, "Far"), (example("romania"), "Eforie")]
    {
        let (pictures, _) = slides(&scene, Some(Beside::Tree));
        let mut places: Vec<&str> = pictures.lines().filter(|line| line.contains(name)).collect();
        assert!(places.len() >= 5);
        places.dedup();
        assert_eq!(places.len(), 1, "{places:?}");
    }
}
