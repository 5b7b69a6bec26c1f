//! Grids from drawings in characters, and from pictures.

mod common;

use common::*;
use image::{DynamicImage, GrayImage, ImageFormat, Luma, LumaA};
use wayfront_import::Choices;
use wayfront_scene::Scene;

const MAZE: [&str; 5] = ["@.@@@@@", "@.@...@", "@.@.@.@", "@...@.@", "@@@@@.@"];

fn saved(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn maze(block: u32, margin: u32, [dark, light]: [u8; 2]) -> GrayImage {
    GrayImage::from_fn(7 * block + 2 * margin, 5 * block + 2 * margin, |x, y| {
        let [x, y] = [x, y].map(|pixel| (pixel.wrapping_sub(margin) / block) as usize);
        Luma([if MAZE.get(y).and_then(|row| row.as_bytes().get(x)) == Some(&b'@') {
            dark
        } else {
            light
        }])
    })
}

fn read(bytes: &[u8], choices: &Choices) -> Scene {
    attempt(&[("maze", bytes)], choices).unwrap().opened.scene
}

#[test]
fn a_drawing_is_read_however_it_is_typed() {
    let clean = "#####\n#S.3#\n#.#G#\n#####\n";
    for text in [
        clean.to_owned(),
        clean.replace('.', " "),
        clean.replace('#', "█").replace('S', "A").replace('G', "B"),
        clean.to_lowercase().replace('\n', "\r\n\r\n"),
        format!("My first maze\n\n{clean}"),
        clean
            .replace("#####", "# # # # #")
            .replace("#S.3#", "# S . 3 #")
            .replace("#.#G#", "# . # G #"),
        "#;#;#;#;#\n#;S;;3;#\n#;;#;G;#\n#;#;#;#;#\n".to_owned(),
    ] {
        let scene = open("", &text).scene;
        assert_eq!(
            (rows(&scene), scene.start, scene.goal),
            ("@@@@@/@..3@/@.@.@/@@@@@".to_owned(), 6, 13),
            "{text}"
        );
    }
    for (text, expected) in [
        ("#\t#\t#\nS\t#\tG\n\t\t\n#\t#\t#\n", "@@@/.@./.../@@@"),
        ("S ##\n    \n#  G\n", "..@@/..../@..."),
        ("S\t\t#\n\t#\t\n\t\tG\n", "..@/.@./..."),
        ("S--\n-#-\n--G\n", ".../.@./..."),
        ("███\nS░G\n", "@@@/..."),
        ("S23\n45G\n", ".23/45."),
        ("[[0, 1, 0, 0],\n [0, 0, 0, 1]]\n", ".@../...@"),
    ] {
        assert_eq!(rows(&open("", text).scene), expected, "{text}");
    }
    assert_has(&refusal("", "#,#,#\nS,12,G\n#,#,#\n"), "line 2: a cell holds one character");
    assert_eq!(rows(&open("", "0100\n0001\n").scene), ".@../...@");
    assert_has(&refusal("", clean.replace('G', "S")), "line 3: there is a second start");
    assert_has(&refusal("", clean.replace("#.#G#", "#.G#")), "line 3: this row has 4 cells");
}

#[test]
fn a_maze_in_blocks_gets_a_cell_for_each_and_its_ends_at_the_doors() {
    let clear =
        image::ImageBuffer::from_fn(7, 5, |x, y| LumaA([0, 255 - maze(1, 0, [0, 255])[(x, y)][0]]));
    for bytes in [
        saved(maze(1, 0, [0, 255]), ImageFormat::Png),
        saved(clear, ImageFormat::Png),
        saved(maze(30, 0, [0, 255]), ImageFormat::Bmp),
        saved(maze(30, 17, [150, 220]), ImageFormat::Png),
        saved(maze(30, 17, [10, 90]), ImageFormat::Jpeg),
    ] {
        let scene = read(&bytes, &Choices::default());
        assert_eq!((rows(&scene), scene.solve().cost), (MAZE.join("/"), Some(12.0)));
    }
}

#[test]
fn a_thin_wall_is_never_lost_between_cells() {
    for at in 200..212 {
        let picture = GrayImage::from_fn(400, 300, |x, _| {
            Luma([if (at..at + 2).contains(&x) { 0 } else { 255 }])
        });
        let scene = read(
            &saved(picture, ImageFormat::Png),
            &Choices { cell: Some(10), ..Choices::default() },
        );
        assert_eq!(cost(&scene, "0,0", "39,0"), None, "{at}");
    }
}

#[test]
fn the_threshold_decides_what_is_dark() {
    let bytes = saved(GrayImage::from_vec(4, 1, vec![0, 99, 100, 255]).unwrap(), ImageFormat::Png);
    for (threshold, expected) in [(1, "@..."), (100, "@@.."), (255, "@@@.")] {
        assert_eq!(
            rows(&read(&bytes, &Choices { threshold: Some(threshold), ..Choices::default() })),
            expected
        );
    }
}

#[test]
fn a_picture_that_claims_billions_of_pixels_is_refused_undecoded() {
    let mut bytes = saved(maze(1, 0, [0, 255]), ImageFormat::Bmp);
    bytes[18..26].copy_from_slice(&[60_000u32.to_le_bytes(); 2].concat());
    assert_has(&refusal("a.bmp", bytes), "at most 64,000,000 pixels");
}

#[test]
fn a_tilted_maze_with_a_caption_is_not_solved_round_the_outside() {
    let upright = maze(60, 70, [0, 255]);
    let picture = GrayImage::from_fn(upright.width(), upright.height(), |x, y| {
        let is_caption = (10..25).contains(&y) && x % 20 < 6 && x < 300;
        let tilted =
            upright.get_pixel_checked((x + y / 30).wrapping_sub(8), (y + 8).wrapping_sub(x / 30));
        if is_caption { Luma([0]) } else { tilted.copied().unwrap_or(Luma([255])) }
    });
    let scene =
        read(&saved(picture, ImageFormat::Png), &Choices { cell: Some(6), ..Choices::default() });
    let [start, goal] = [scene.start, scene.goal].map(|end| scene.map.place(end));
    assert!(
        (20.0..33.0).contains(&start[0]) && (60.0..73.0).contains(&goal[0]),
        "{start:?} {goal:?}"
    );
    // Down, up and down again, past walls of ten cells.
    assert!(scene.solve().cost.unwrap() > 85.0);
}

#[test]
fn a_small_maze_with_a_margin_is_not_solved_round_the_outside() {
    let scene = read(&saved(maze(1, 3, [0, 255]), ImageFormat::Png), &Choices::default());
    assert_eq!(scene.solve().cost, Some(12.0));
}

#[test]
fn white_walls_on_black_can_be_inverted() {
    let choices = Choices { is_inverted: Some(true), ..Choices::default() };
    assert_eq!(
        rows(&read(&saved(maze(30, 17, [255, 0]), ImageFormat::Png), &choices)),
        MAZE.join("/")
    );
    assert_eq!(rows(&open_as("", "0100\n0001\n", &choices).scene), "@.@@/@@@.");
}

#[test]
fn a_green_mark_is_the_start_and_a_red_one_the_goal() {
    let mut picture = DynamicImage::from(maze(30, 0, [0, 255])).into_rgb8();
    for ([column, row], colour) in [([3, 1], [0, 170, 0]), ([1, 2], [230, 20, 20])] {
        for pixel in 0..400 {
            picture[(30 * column + 5 + pixel % 20, 30 * row + 5 + pixel / 20)].0 = colour;
        }
    }
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let scene = read(&saved(picture.clone(), format), &Choices::default());
        assert_eq!((rows(&scene), scene.start, scene.goal), (MAZE.join("/"), 10, 15));
    }
}

#[test]
fn a_picture_that_is_cut_short_is_called_damaged() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp] {
        let bytes = saved(maze(30, 17, [0, 255]), format);
        assert_has(&refusal("maze", &bytes[..bytes.len() * 3 / 4]), "damaged or cut short");
    }
}

#[test]
fn what_a_robot_has_not_seen_is_a_wall() {
    let binary = [&b"P5\n# CREATOR: map_saver.cpp\n4 1\n255\n"[..], &[254, 205, 0, 254]].concat();
    for bytes in [&binary[..], b"P2 4 1 255\n254 205 0 254\n"] {
        assert_eq!(rows(&read(bytes, &Choices::default())), ".@@.");
    }
}
