//! A picture as plain shapes and text, which SVG and TikZ both can show. y points down.

pub(crate) type Point = [f64; 2];

macro_rules! inks {
    ($($name:ident: $colour:literal $grey:literal,)*) => {
        /// The page's light colours. Each has a grey that a photocopier keeps apart from the rest.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Ink { $($name),* }

        impl Ink {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// As RRGGBB.
            pub fn hex(self, is_grey: bool) -> String {
                let (colour, grey): (u32, u32) = match self { $(Self::$name => ($colour, $grey)),* };
                format!("{:06X}", if is_grey { grey * 0x01_01_01 } else { colour })
            }
        }
    };
}

inks! {
    Paper: 0xffffff 0xff,
    Text: 0x1a202c 0x00,
    Muted: 0x5a6375 0x44,
    Rule: 0xc9c7c0 0xb0,
    Road: 0x8b93a3 0x90,
    Wall: 0x2b3242 0x30,
    Fog: 0xeceae4 0xea,
    Swamp: 0xe6d8ba 0xf2,
    SwampEdge: 0x8a6a2c 0x60,
    Open: 0xffe6a8 0xff,
    OpenEdge: 0xcf8500 0x20,
    Reopened: 0xfbd9f3 0xee,
    ReopenedEdge: 0xb0198f 0x00,
    Closed: 0xcfe0fa 0xdc,
    Back: 0xf8d0df 0xc8,
    BackEdge: 0xd1356f 0x20,
    Branch: 0x3b74d1 0x40,
    Path: 0x9be8b4 0xb4,
    Route: 0x12924a 0x00,
    Best: 0xc2410c 0x30,
    Goal: 0xc92f1e 0x00,
    G: 0x12429e 0x00,
    H: 0x8c1d75 0x00,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Paint {
    pub fill: Option<Ink>,
    /// An ink and a width.
    pub stroke: Option<(Ink, f64)>,
    /// Dashes mark what is open, which greys could not.
    pub is_dashed_in_grey: bool,
    pub is_dashed: bool,
}

impl Paint {
    pub fn fill(ink: Ink) -> Self {
        Self { fill: Some(ink), ..Self::default() }
    }

    pub fn line(ink: Ink, width: f64) -> Self {
        Self::default().edged(ink, width)
    }

    pub fn is_dashed(self, is_grey: bool) -> bool {
        self.is_dashed || self.is_dashed_in_grey && is_grey
    }

    pub fn edged(self, ink: Ink, width: f64) -> Self {
        Self { stroke: Some((ink, width)), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Type {
    pub size: f64,
    pub ink: Ink,
    pub is_bold: bool,
    pub align: Align,
}

impl Type {
    pub fn new(size: f64, ink: Ink) -> Self {
        Self { size, ink, is_bold: false, align: Align::Centre }
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// The font is the reader's, so this allows for the widest usual one, DejaVu Sans.
    pub fn width(self, text: &str) -> f64 {
        let ems = |character: char| match character {
            ' ' | '\u{a0}' | '.' | ',' | ':' | 'i' | 'l' | 'j' | 'I' => 0.32,
            'f' | 'r' | 't' | '(' | ')' | '-' => 0.41,
            'm' | 'M' | 'W' | '%' | '@' | '\u{2e80}'.. => 1.0,
            'w' | '+' | '=' | '<' | '>' | '×' | '#' => 0.84,
            'A'..='Z' | '&' => 0.73,
            _ => 0.635,
        };
        text.chars().map(ems).sum::<f64>() * self.size * if self.is_bold { 1.12 } else { 1.0 }
    }

    /// This type, or a smaller one in which `text` is at most `room` wide.
    pub fn within(self, text: &str, room: f64) -> Self {
        Self { size: self.size * (room / self.width(text)).min(1.0), ..self }
    }
}

#[derive(Debug)]
pub(crate) enum Mark {
    /// Rectangles, each from its top left to its bottom right.
    Boxes { boxes: Vec<[Point; 2]>, radius: f64, paint: Paint },
    /// Lines through points. Filled ones are closed.
    Lines { lines: Vec<Vec<Point>>, paint: Paint },
    /// `at` is on the baseline.
    Text { at: Point, text: String, style: Type },
}

#[derive(Debug, Default)]
pub(crate) struct Drawing {
    pub size: Point,
    pub marks: Vec<Mark>,
    /// For those who cannot see it.
    pub description: String,
}

/// The box of this size around a point.
pub(crate) fn around([x, y]: Point, [width, height]: Point) -> [Point; 2] {
    [[x - width / 2.0, y - height / 2.0], [x + width / 2.0, y + height / 2.0]]
}

/// A triangle with its tip at `tip`, pointing away from `from`.
pub(crate) fn arrowhead(from: Point, tip @ [x, y]: Point, length: f64) -> Vec<Point> {
    let scale = length / (x - from[0]).hypot(y - from[1]).max(1e-9);
    let [across, down] = [(x - from[0]) * scale, (y - from[1]) * scale];
    let wing = |side: f64| [x - across - side * down, y - down + side * across];
    vec![tip, wing(0.55), wing(-0.55)]
}

/// A length with no needless digits.
pub(crate) fn short(value: f64) -> f64 {
    (value * 100.0).round() / 100.0 + 0.0
}

impl Drawing {
    pub fn boxes(&mut self, boxes: Vec<[Point; 2]>, radius: f64, paint: Paint) {
        self.marks.extend((!boxes.is_empty()).then_some(Mark::Boxes { boxes, radius, paint }));
    }

    pub fn lines(&mut self, mut lines: Vec<Vec<Point>>, paint: Paint) {
        lines.retain(|line| line.len() > 1);
        self.marks.extend((!lines.is_empty()).then_some(Mark::Lines { lines, paint }));
    }

    /// `[x, y]` is level with the middle of a capital.
    pub fn text(&mut self, [x, y]: Point, text: &str, style: Type) {
        let at = [x, y + 0.35 * style.size];
        self.marks.extend((!text.is_empty()).then(|| Mark::Text {
            at,
            text: text.to_owned(),
            style,
        }));
    }

    /// The same, so many times as large.
    pub fn scaled(mut self, factor: f64) -> Self {
        let grow = |point: &mut Point| *point = point.map(|it| it * factor);
        let thicken = |paint: &mut Paint| paint.stroke.iter_mut().for_each(|it| it.1 *= factor);
        for mark in &mut self.marks {
            match mark {
                Mark::Boxes { boxes, radius, paint } => {
                    boxes.iter_mut().flatten().for_each(grow);
                    *radius *= factor;
                    thicken(paint);
                }
                Mark::Lines { lines, paint } => {
                    lines.iter_mut().flatten().for_each(grow);
                    thicken(paint);
                }
                Mark::Text { at, style, .. } => {
                    grow(at);
                    style.size *= factor;
                }
            }
        }
        grow(&mut self.size);
        self
    }

    /// Adds another drawing with its top left at `[left, top]`, and grows to hold it.
    pub fn place(&mut self, mut other: Self, [left, top]: Point) {
        let shift = |point: &mut Point| *point = [point[0] + left, point[1] + top];
        for mark in &mut other.marks {
            match mark {
                Mark::Boxes { boxes, .. } => boxes.iter_mut().flatten().for_each(shift),
                Mark::Lines { lines, .. } => lines.iter_mut().flatten().for_each(shift),
                Mark::Text { at, .. } => shift(at),
            }
        }
        self.marks.append(&mut other.marks);
        self.size = [self.size[0].max(left + other.size[0]), self.size[1].max(top + other.size[1])];
    }
}
