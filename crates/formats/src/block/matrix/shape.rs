//! Where an adjacency matrix lies among some rows, and where its names are.

use std::collections::HashSet;
use std::ops::Range;

use wayfront_scene::is_infinity;

use crate::block::header::{Header, is_column_name};
use crate::block::{Block, MAX_TITLE, is_nothing, is_value, whole};
use crate::{Row, numbers::is_number};

pub(in crate::block) struct Shape<'a> {
    /// The rows of costs.
    pub rows: &'a [Row],
    /// Those, and the line of names or of counts above them.
    pub used: Range<usize>,
    /// The names along the top. It is empty if there are none.
    pub names: Vec<&'a str>,
    /// Whether each row begins with its name.
    pub has_side: bool,
}

fn is_zero(cell: &str) -> bool {
    cell.is_empty() || is_nothing(cell) || cell.replace(',', ".").parse() == Ok(0.0)
}

fn counts_up(names: &[&str]) -> bool {
    [0, 1].iter().any(|&first| names.iter().zip(first..).all(|(name, at)| whole(name) == Some(at)))
}

impl<'a> Shape<'a> {
    /// `None` unless `size` rows from `first` on are mostly values, and only remarks follow them.
    fn at(block: &'a Block, first: usize, size: usize, has_side: bool) -> Option<Self> {
        let rows = block.rows.get(first..first + size).filter(|_| size > 1)?;
        let after = &block.rows[first + size..];
        let is_remark = |row: &Row| {
            row.filled().filter(|cell| is_number(cell) || is_infinity(cell)).count() < 2
        };
        if after.len() > 3 || !after.iter().all(is_remark) {
            return None;
        }
        let cells = || rows.iter().flat_map(|row| row.filled().skip(has_side.into()));
        let is_values = 4 * cells().filter(|cell| !is_value(cell)).count() <= cells().count()
            && cells().filter(|cell| !is_value(cell)).count() < size;
        is_values.then(|| Self { rows, used: first..first + size, names: Vec::new(), has_side })
    }

    fn under(self, names: Vec<&'a str>) -> Self {
        Self { used: self.used.start.saturating_sub(1)..self.used.end, names, ..self }
    }

    fn widest(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len() - usize::from(self.has_side)).max().unwrap_or(0)
    }

    /// Whether each row is one shorter than the last, and so begins at the diagonal.
    fn is_staircase(&self) -> bool {
        let (size, side) = (self.rows.len(), usize::from(self.has_side));
        let fits = |(index, row): (usize, &Row)| {
            row.cells.len() + index == size + side && is_zero(row.cell(side))
        };
        self.rows.iter().enumerate().all(fits)
            && self.rows.iter().all(|row| !row.cell(side).is_empty())
    }

    /// Each row's cells, with the column of the first.
    pub fn values(&self) -> impl Iterator<Item = (usize, &'a [String])> + use<'a> {
        let (side, is_staircase) = (usize::from(self.has_side), self.is_staircase());
        let values = move |(index, row): (usize, &'a Row)| {
            (if is_staircase { index } else { 0 }, &row.cells[side..])
        };
        self.rows.iter().enumerate().map(values)
    }

    /// Whether no node has an edge to itself.
    pub fn is_hollow(&self) -> bool {
        let is_empty = |(index, (first, cells)): (usize, (usize, &[String]))| {
            cells.get(index - first).is_none_or(|cell| is_zero(cell))
        };
        self.values().enumerate().all(is_empty)
    }

    /// Whether its names are numbers, which could as well be costs.
    pub fn has_numbers(&self) -> bool {
        self.names.first().is_some_and(|name| is_number(name))
    }

    /// Whether its names are numbers in an order in which no one would list nodes.
    pub fn has_unsorted_numbers(&self) -> bool {
        self.has_numbers() && !self.names.iter().map(|name| name.parse::<f64>().ok()).is_sorted()
    }

    /// Whether its line of names, with the corner, could be a row of costs.
    pub fn may_be_bare(&self, block: &Block) -> bool {
        let top = &block.rows[self.used.start];
        self.has_numbers() && is_number(top.cell(0)) && top.cells.len() == self.rows[0].cells.len()
    }

    pub fn is_symmetric(&self) -> bool {
        let cell =
            |row: usize, column: usize| self.rows[row].cell(column + usize::from(self.has_side));
        (0..self.rows.len())
            .all(|row| (0..row).all(|column| cell(row, column) == cell(column, row)))
    }

    /// Whether the rows are all as long as there are rows, or else form a triangle. A spreadsheet
    /// leaves out the empty cells at the end of a row.
    pub fn is_even(&self) -> bool {
        let (size, lengths) = (self.rows.len(), || self.values().map(|(_, cells)| cells.len()));
        lengths().all(|length| length == size)
            || lengths().eq(1..=size)
            || self.is_staircase()
            || self.rows.iter().any(|row| row.cells.iter().any(String::is_empty))
    }

    /// A matrix of numbers alone, perhaps under its size.
    pub fn bare(block: &'a Block) -> Option<Self> {
        let start = block.first_of_values()?;
        if block.header() == Header::OfEdges {
            return None;
        }
        let square = |first: usize| {
            let size = block.rows[first..].iter().take_while(|row| row.filled().any(is_value));
            let size = size.map(|row| row.cells.len()).max()?;
            Self::at(block, first, size, false)
        };
        let counts = &block.rows[start].cells;
        let is_size = |shape: &Self| {
            counts.len() <= 2 && counts.iter().all(|count| whole(count) == Some(shape.rows.len()))
        };
        let counted = square(start + 1).filter(is_size).map(|shape| shape.under(Vec::new()));
        counted.or_else(|| square(start))
    }

    fn named_twice(block: &'a Block, index: usize, corner: usize) -> Option<Self> {
        let top = &block.rows[index];
        let names: Vec<&str> = top.cells.get(corner..)?.iter().map(String::as_str).collect();
        let shape = Self::at(block, index + 1, names.len(), true)?;
        let known: HashSet<&str> = names.iter().copied().collect();
        let matches = shape.rows.iter().filter(|row| known.contains(row.cell(0))).count();
        // With one name astray, it is better refused as a matrix than read as something else.
        let is_named = matches == names.len() || names.len() > 2 && matches + 1 == names.len();
        let is_plain = match is_number(top.cell(0)) {
            true => counts_up(&names) && matches == names.len() && shape.is_hollow(),
            false => matches == names.len() || !names.iter().any(|name| is_number(name)),
        };
        let is_wide = if corner == 1 { shape.widest() > 0 } else { shape.widest() == names.len() };
        (is_named && is_plain && is_wide && known.len() == names.len() && !known.contains(""))
            .then(|| shape.under(names))
    }

    fn named_on_top(block: &'a Block, top: &'a Row, first: usize) -> Option<Self> {
        let names = top.cells.iter().map(|cell| cell.trim_start_matches(['#', '%', ' ']));
        let names: Vec<&str> = names.skip_while(|name| name.is_empty()).collect();
        let is_name = |name: &&str| !name.is_empty() && !is_number(name) && !is_column_name(name);
        let shape = Self::at(block, first, names.len(), false)?;
        let is_names =
            names.iter().all(is_name) || names.len() > 2 && counts_up(&names) && shape.is_hollow();
        let is_distinct = names.iter().collect::<HashSet<_>>().len() == names.len();
        let fits = shape.widest() <= names.len() && shape.is_even();
        (is_names && is_distinct && fits && !is_title(&names)).then(|| shape.under(names))
    }

    fn named_on_side(block: &'a Block, first: usize) -> Option<Self> {
        let size = block.rows[first..].iter().take_while(|row| row.filled().skip(1).any(is_value));
        let shape = Self::at(block, first, size.count(), true)?;
        let names: HashSet<&str> = shape.rows.iter().map(|row| row.cell(0)).collect();
        let is_names = names.len() == shape.rows.len()
            && !names.iter().any(|name| name.is_empty() || is_number(name));
        let fits = shape.widest() == names.len() && shape.is_even() && shape.is_hollow();
        (is_names && fits).then_some(shape)
    }

    /// A matrix with names along its top, down its side, or both.
    pub fn named(block: &'a Block) -> Option<Self> {
        // Only a title or a count stands above the names, and never a row of numbers.
        let is_numbers = |row: &Row| row.cells.len() > 1 && row.filled().all(is_number);
        let last = block.rows.iter().take(MAX_TITLE).position(is_numbers);
        let is_size = |at: usize| {
            block.rows[at].cells.len() == 2
                && block.rows.get(at + 1).is_some_and(|row| row.cells.len() > 2)
        };
        let end = last.map_or(MAX_TITLE, |last| last + 1 + usize::from(is_size(last)));
        let tops = || 0..block.rows.len().min(end);
        let twice =
            |index| [1, 0].iter().find_map(|&corner| Self::named_twice(block, index, corner));
        let on_top =
            || tops().find_map(|index| Self::named_on_top(block, &block.rows[index], index + 1));
        tops()
            .find_map(twice)
            .filter(|shape| !shape.may_be_bare(block) || on_top().is_none())
            .or_else(on_top)
            .or_else(|| {
                Self::named_on_top(block, block.remark.as_ref()?, 0).filter(Self::is_hollow)
            })
            .or_else(|| tops().find_map(|first| Self::named_on_side(block, first)))
    }
}

/// "The cost matrix" above three rows is no list of names.
fn is_title(words: &[&str]) -> bool {
    let is_common = |word: &&str| {
        let common = ["the", "of", "my", "for", "graph", "matrix", "adjacency", "week", "example"];
        common.contains(&&*word.trim_end_matches(':').to_lowercase())
    };
    words.iter().any(is_common)
}
