//! A drawing as TikZ: alone on a page of its size, or as the overlays of a Beamer frame.

use crate::drawing::{Align, Drawing, Ink, Mark, Paint, Point, short};
use crate::latex::{document, escaped};

/// The most room, in points: the text of an A4 page, and a 16:9 frame below its title, margins and all.
const PAGE: Point = [430.0, 600.0];
pub(crate) const FRAME: Point = [436.0, 212.0];
/// In points to a unit of a drawing.
pub(crate) const LARGEST_SCALE: f64 = 0.75;
/// TikZ takes time by the square of a path's length.
const POINTS_PER_PATH: usize = 40;

struct Picture {
    scale: f64,
    is_grey: bool,
}

impl Picture {
    fn fitted(size: Point, room: Point, is_grey: bool) -> Self {
        Self { scale: (room[0] / size[0]).min(room[1] / size[1]).min(LARGEST_SCALE), is_grey }
    }

    fn point(&self, [x, y]: Point) -> String {
        format!("({},{})", short(x * self.scale), short(y * self.scale))
    }

    fn paths(&self, pieces: Vec<String>, each: usize, paint: Paint, radius: f64) -> String {
        let mut options: Vec<String> =
            paint.fill.iter().map(|ink| format!("fill=wf{ink:?}")).collect();
        if let Some((ink, width)) = paint.stroke {
            let width = short(width * self.scale);
            options.push(format!("draw=wf{ink:?},line width={width}pt"));
            if paint.is_dashed(self.is_grey) {
                options.push(format!("dash pattern=on {0}pt off {0}pt", 2.0 * width));
            }
        }
        if radius > 0.0 {
            options.push(format!("rounded corners={}pt", short(radius * self.scale)));
        }
        let path =
            |group: &[String]| format!("\\path[{}] {};\n", options.join(","), group.join(" "));
        pieces.chunks(POINTS_PER_PATH.div_ceil(each)).map(path).collect()
    }

    fn mark(&self, mark: &Mark) -> String {
        match mark {
            Mark::Boxes { boxes, radius, paint } => {
                let rectangle =
                    |corners: &[Point; 2]| corners.map(|at| self.point(at)).join(" rectangle ");
                self.paths(boxes.iter().map(rectangle).collect(), 2, *paint, *radius)
            }
            Mark::Lines { lines, paint } => {
                let end = if paint.fill.is_some() { "--cycle" } else { "" };
                let piece = |line: &[Point]| {
                    line.iter().map(|&at| self.point(at)).collect::<Vec<_>>().join("--") + end
                };
                let pieces = lines.iter().flat_map(|line| {
                    let starts = (0..line.len() - 1).step_by(POINTS_PER_PATH);
                    starts.map(|start| {
                        piece(&line[start..line.len().min(start + POINTS_PER_PATH + 1)])
                    })
                });
                let longest = lines.iter().map(Vec::len).max().unwrap_or(1);
                self.paths(pieces.collect(), longest, *paint, 0.0)
            }
            Mark::Text { at, text, style } => {
                let anchor = match style.align {
                    Align::Left => "base west",
                    Align::Centre => "base",
                    Align::Right => "base east",
                };
                // Scaling a 10 pt font works with any font, where other sizes may not exist.
                format!(
                    "\\node[anchor={anchor},text=wf{:?},scale={:.3}] at {} {{{}{}}};\n",
                    style.ink,
                    style.size * self.scale / 10.0,
                    self.point(*at),
                    if style.is_bold { "\\bfseries " } else { "" },
                    escaped(text),
                )
            }
        }
    }

    fn write(&self, drawing: &Drawing, size: Point) -> String {
        format!(
            "\\begin{{tikzpicture}}[x=1pt,y=-1pt,inner sep=0pt,line join=round,\
             font=\\sffamily\\fontsize{{10}}{{12}}\\selectfont]\n\
             \\useasboundingbox (0,0) rectangle {};\n{}\\end{{tikzpicture}}%\n",
            self.point(size),
            drawing.marks.iter().map(|mark| self.mark(mark)).collect::<String>(),
        )
    }
}

fn colours(is_grey: bool) -> String {
    let define =
        |ink: &Ink| format!("\\definecolor{{wf{ink:?}}}{{HTML}}{{{}}}%\n", ink.hex(is_grey));
    Ink::ALL.iter().map(define).collect()
}

pub(crate) fn figure(drawing: &Drawing, is_grey: bool) -> String {
    let picture = Picture::fitted(drawing.size, PAGE, is_grey);
    let [width, height] = drawing.size.map(|side| (side * picture.scale).ceil() + 5.0);
    let preamble = format!(
        "\\documentclass{{article}}\n\\usepackage{{tikz}}\n\
         \\usepackage[paperwidth={width}pt,paperheight={height}pt,margin=2pt]{{geometry}}\n\
         \\pagestyle{{empty}}\n"
    );
    let body = format!("{}\\noindent\n{}", colours(is_grey), picture.write(drawing, drawing.size));
    document(&preamble, "tikz", &body)
}

/// One size and scale for them all, so that nothing moves but the search.
fn slide_pictures(drawings: &[Drawing], is_grey: bool) -> impl Iterator<Item = String> {
    let size =
        [0, 1].map(|axis| drawings.iter().map(|drawing| drawing.size[axis]).fold(1.0, f64::max));
    let picture = Picture::fitted(size, FRAME, is_grey);
    drawings.iter().map(move |drawing| picture.write(drawing, size))
}

fn frame(title: &str, body: &str) -> String {
    let title = escaped(&crate::figure::clipped(title, 60));
    format!("\\begin{{frame}}{{{title}}}\n{body}\n\\end{{frame}}\n")
}

/// A frame with an overlay for each picture.
fn overlays(title: &str, pictures: &[String]) -> String {
    // Beamer copies a frame's text many times over, and would run out of memory.
    let stored = |(number, picture)| {
        format!("\\expandafter\\def\\csname wfOverlay{number}\\endcsname{{%\n{picture}}}%\n")
    };
    let overlay = |number| format!("\\only<{number}>{{\\csname wfOverlay{number}\\endcsname}}%\n");
    let shown: String = (1..=pictures.len()).map(overlay).collect();
    (1..).zip(pictures).map(stored).collect::<String>()
        + &frame(title, &format!("\\centering\\makebox[0pt]{{%\n{shown}}}"))
}

/// A frame for each drawing.
pub(crate) fn frames(title: &str, drawings: &[Drawing], is_grey: bool) -> String {
    slide_pictures(drawings, is_grey).map(|picture| overlays(title, &[picture])).collect()
}

pub(crate) fn title_frame(title: &str, summary: &str) -> String {
    let [title, summary] = [title, summary].map(escaped);
    frame("", &format!("\\centering{{\\LARGE\\bfseries {title}\\par}}\\bigskip {summary}"))
}

fn paragraphs<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    lines.map(|line| format!("\\medskip {}\\par\n", escaped(line))).collect()
}

/// Each line of `words` is a paragraph.
pub(crate) fn text_frame(title: &str, words: &str) -> String {
    frame(title, &paragraphs(words.lines()))
}

/// Those of a comparison may need more than one frame.
fn rules_frame(rules: &[String]) -> String {
    let body = paragraphs(rules.iter().map(String::as_str));
    format!("\\begin{{frame}}[allowframebreaks]{{The rules}}\n{body}\\end{{frame}}\n")
}

/// For the lecturer. Beamer shows it only when it is asked to.
pub(crate) fn note(lines: &[String]) -> String {
    format!("\\note{{{}}}\n", paragraphs(lines.iter().map(String::as_str)))
}

pub(crate) fn beamer_document(frames: &str, is_grey: bool) -> String {
    let preamble = "\\documentclass[aspectratio=169]{beamer}\n\\usepackage{tikz}\n\
                    \\setbeamertemplate{navigation symbols}{}\n\\setbeamercolor{frametitle}{fg=black}\n\
                    \\setbeamertemplate{frametitle continuation}[from second]\n";
    document(preamble, "tikz", &(colours(is_grey) + frames))
}

pub(crate) fn beamer(title: &str, drawings: &[Drawing], rules: &[String], is_grey: bool) -> String {
    let pictures: Vec<String> = slide_pictures(drawings, is_grey).collect();
    let rules = if rules.is_empty() { String::new() } else { rules_frame(rules) };
    beamer_document(&(overlays(title, &pictures) + &rules), is_grey)
}
