//! Which readings some rows fit, the likeliest first.

use super::counted::Counts;
use super::header::Header;
use super::matrix::{Shape, is_minus_one_a_cost};
use super::{Block, neighbours, weights, whole};
use crate::decision::Guess;
use crate::{Hints, Reading, Row};

/// How well a reading fits. The order is that in which they are tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// Hardly anything else has this shape.
    Sure,
    Likely,
    /// What rows are taken for when nothing speaks for another reading.
    Usual,
    /// The user is told of it.
    Rival,
    /// It is taken only if it is asked for, by its name or by ends that nothing else has.
    Possible,
}

/// Whether the first column numbers the rows, as in a list of edges with ids.
fn counts_up(rows: &[Row]) -> bool {
    [0, 1]
        .iter()
        .any(|&first| rows.iter().zip(first..).all(|(row, at)| whole(row.cell(0)) == Some(at)))
}

impl Block {
    fn as_grids(&self, is_drawing: bool) -> Vec<(Reading, Fit)> {
        let Some(rows) = weights::rows(self) else {
            return Vec::from_iter(is_drawing.then_some((Reading::Maze, Fit::Sure)));
        };
        let (width, cells) = (rows[0].cells.len(), || rows.iter().flat_map(|row| &row.cells));
        let is_even = rows.len() > 1 && rows.iter().all(|row| row.cells.len() == width);
        let fits = is_even && cells().all(|cell| weights::weight(cell).is_some());
        let is_binary = fits && cells().all(|cell| whole(cell).is_some_and(|value| value <= 1));
        let header = self.header();
        match () {
            _ if header == Header::OfEdges => Vec::new(),
            _ if is_drawing || is_binary && width > 3 => vec![(Reading::Maze, Fit::Sure)],
            _ if is_binary && width == 3 && rows.len() > 2 => vec![(Reading::Maze, Fit::Likely)],
            _ if is_binary => vec![(Reading::Maze, Fit::Possible)],
            _ if fits && width > 3 && (header == Header::Words || counts_up(rows)) => {
                vec![(Reading::Weights, Fit::Rival)]
            }
            _ if fits && width > 3 => vec![(Reading::Weights, Fit::Likely)],
            _ => vec![(Reading::Weights, Fit::Possible)],
        }
    }

    fn as_matrices(&self, hints: &Hints, is_maze: bool) -> Vec<(Reading, Fit)> {
        let named = Shape::named(self);
        let has_words = named.as_ref().is_some_and(|named| !named.has_numbers());
        let of_named = named.map(|shape| match shape.rows.len() {
            // 0 1 2 3 in the first row and column may be costs.
            ..4 if shape.may_be_bare(self) && Shape::bare(self).is_some() => Fit::Rival,
            // A symmetric matrix has the same numbers along its top and down its side.
            _ if shape.has_unsorted_numbers() && Shape::bare(self).is_some() => Fit::Rival,
            _ if shape.has_side || shape.is_hollow() => Fit::Sure,
            size if size > 2 && shape.is_symmetric() => Fit::Sure,
            ..5 => Fit::Possible,
            _ => Fit::Rival,
        });
        // A list of two or three edges can have zeros down its diagonal only if it has a node 0.
        let has_zero = hints.ends.iter().any(|end| end.trim() == "0");
        let of_bare = Shape::bare(self).filter(|_| !has_words).and_then(|shape| {
            let (size, is_symmetric) = (shape.rows.len(), shape.is_symmetric());
            Some(match size {
                _ if !shape.is_even() => (shape.is_hollow() && size > 3).then_some(Fit::Likely)?,
                ..4 if shape.is_hollow()
                    && has_zero
                    && !is_symmetric
                    && shape.used.len() == size =>
                {
                    Fit::Rival
                }
                _ if is_maze && size > 3 => Fit::Likely,
                _ if shape.is_hollow() || shape.used.len() > size && size > 3 => Fit::Sure,
                ..4 => Fit::Possible,
                _ if is_symmetric || size > 4 && !counts_up(shape.rows) => Fit::Likely,
                _ => Fit::Rival,
            })
        });
        let both = [(Reading::NamedMatrix, of_named), (Reading::Matrix, of_bare)];
        both.into_iter().filter_map(|(reading, fit)| Some((reading, fit?))).collect()
    }

    fn as_counted(&self) -> Option<(Reading, Fit)> {
        let counts = Counts::of(self)?;
        let fit = match (counts.mismatch().is_none(), counts.is_like_edge()) {
            (true, true)
                if counts.has_costs() || counts.has_query() || self.header() != Header::None =>
            {
                Fit::Rival
            }
            (true, _) => Fit::Likely,
            // Its reader says what does not agree.
            (false, _) if neighbours::guess(self).is_some() => return None,
            (false, false) if !counts.is_single() && self.rows.len() > 3 => Fit::Likely,
            (false, _) => return None,
        };
        Some((Reading::Counted, fit))
    }

    /// Whether it is more likely a matrix with names than one without.
    pub(super) fn is_named_matrix(&self, hints: &Hints) -> bool {
        let best = self.as_matrices(hints, false).into_iter().min_by_key(|&(_, fit)| fit);
        best.is_some_and(|(reading, _)| reading == Reading::NamedMatrix)
    }

    /// A matrix with a −1 in it has a second reading, which goes before or after the first.
    fn add_signed_matrix(&self, fits: &mut Vec<(Reading, Fit)>) {
        let is_matrix =
            |fit: &(Reading, Fit)| matches!(fit.0, Reading::Matrix | Reading::NamedMatrix);
        let Some(place) = fits.iter().position(is_matrix) else { return };
        let (reading, fit) = fits[place];
        let shape = if reading == Reading::Matrix { Shape::bare(self) } else { Shape::named(self) };
        if let Some(is_cost) = shape.and_then(|shape| is_minus_one_a_cost(&shape)) {
            fits.insert(place + usize::from(!is_cost), (Reading::SignedMatrix, fit));
        }
    }

    /// Whether the rows are likely to be something else than a list of edges.
    pub fn has_other_reading(&self) -> bool {
        self.guesses(&Hints::default(), false)
            .first()
            .is_some_and(|guess| guess.reading != Reading::Edges)
    }

    /// `is_drawing` says that the text looks like one.
    pub fn guesses(&self, hints: &Hints, is_drawing: bool) -> Vec<Guess> {
        let mut fits = self.as_grids(is_drawing);
        let is_maze = fits.contains(&(Reading::Maze, Fit::Sure));
        let matrices = self.as_matrices(hints, is_maze);
        let is_matrix = matrices.iter().any(|&(_, fit)| fit == Fit::Sure);
        fits.extend(matrices);
        fits.extend(self.as_counted().filter(|&(_, fit)| {
            !is_maze
                && (!is_matrix
                    || fit != Fit::Likely
                    || Counts::of(self).is_some_and(|counts| counts.mismatch().is_none()))
        }));
        let lists = neighbours::guess(self).filter(|_| !is_maze && !is_matrix);
        fits.extend(lists.map(|(reading, is_likely)| {
            (reading, if is_likely { Fit::Likely } else { Fit::Rival })
        }));

        // A matrix that is too small to be sure of may be two or three edges.
        let small = Shape::bare(self).filter(|shape| shape.rows.len() < 4);
        let is_apart = is_matrix
            && small
                .is_none_or(|shape| shape.is_symmetric() || shape.used.len() > shape.rows.len());
        fits.extend(
            (!is_maze)
                .then_some((Reading::Edges, if is_apart { Fit::Possible } else { Fit::Usual })),
        );
        // A matrix has the shape of a grid, but the columns of a grid have no names.
        let of_grid = if self.header() == Header::None { Fit::Rival } else { Fit::Possible };
        for (reading, fit) in &mut fits {
            if is_matrix && reading.is_grid() && *fit >= Fit::Rival {
                *fit = of_grid;
            }
        }
        fits.sort_by_key(|&(_, fit)| fit);
        self.add_signed_matrix(&mut fits);
        fits.into_iter()
            .map(|(reading, fit)| Guess { reading, is_plausible: fit != Fit::Possible })
            .collect()
    }
}
