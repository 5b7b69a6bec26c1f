//! The order in which a search looks at a node's neighbours.

#[cfg(feature = "full")]
mod orders;

use crate::{Map, quoted};

/// The directions in reading order, with north at the top.
const DIRECTIONS: [&str; 8] = ["NW", "N", "NE", "W", "E", "SW", "S", "SE"];

/// An order of the four directions, or of all eight. Diagonals that are not named come last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Compass {
    /// Indices into [`DIRECTIONS`].
    order: [u8; 8],
    count: usize,
}

impl Compass {
    pub(super) const fn of(letters: &[u8; 4]) -> Self {
        const fn index(letter: u8) -> u8 {
            match letter {
                b'N' => 1,
                b'W' => 3,
                b'E' => 4,
                _ => 6,
            }
        }
        let [a, b, c, d] = *letters;
        Self { order: [index(a), index(b), index(c), index(d), 0, 2, 5, 7], count: 4 }
    }

    fn parse(text: &str) -> Option<Self> {
        let names: Vec<&str> = match text.contains([',', ' ']) {
            true => text.split([',', ' ']).filter(|name| !name.is_empty()).collect(),
            false => text.split_inclusive(|_| true).collect(),
        };
        let mut compass = Self { count: names.len(), ..Self::of(b"NSEW") };
        for (place, name) in compass.order.iter_mut().zip(&names) {
            *place = DIRECTIONS.iter().position(|it| it.eq_ignore_ascii_case(name))? as u8;
        }
        let is_whole = (0..8).all(|direction| compass.order.contains(&direction));
        (is_whole && [4, 8].contains(&compass.count)).then_some(compass)
    }

    /// The place in it of a direction, which is counted in reading order.
    pub(crate) fn place(&self, direction: u8) -> Option<usize> {
        self.order.iter().position(|&each| each == direction)
    }

    /// Its directions, such as "N" and "SE".
    pub fn names(&self) -> Vec<&'static str> {
        self.order[..self.count].iter().map(|&index| DIRECTIONS[usize::from(index)]).collect()
    }
}

/// The value of the rule `neighbours`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Neighbours {
    /// By code point; on a grid, in reading order.
    #[default]
    Name,
    /// Numbers by value and before letters, and letter case ignored.
    Natural,
    /// As the edges were given.
    Listed,
    /// The reverse of that.
    ListedReversed,
    /// On a grid, by direction.
    Compass(Compass),
}

const NAMED: [(&str, Neighbours); 4] = [
    ("name", Neighbours::Name),
    ("natural", Neighbours::Natural),
    ("listed", Neighbours::Listed),
    ("listed-reversed", Neighbours::ListedReversed),
];

impl Neighbours {
    /// Reads an id, in any letter case.
    pub fn from_id(id: &str) -> Result<Self, String> {
        let named =
            NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(id)).map(|(_, order)| *order);
        named.or_else(|| Compass::parse(id).map(Self::Compass)).ok_or_else(|| {
            let known = "name, natural, listed, listed-reversed, or directions such as NSEW";
            format!("there is no order of neighbours {}; choose from {known}", quoted(id))
        })
    }

    /// Its name in scene files.
    pub fn id(self) -> String {
        match self {
            Self::Compass(compass) => {
                compass.names().join(if compass.count == 4 { "" } else { "," })
            }
            _ => NAMED.iter().filter(|(_, order)| *order == self).map(|(id, _)| *id).collect(),
        }
    }

    /// The opposite order, if that has an id.
    pub fn reversed(self) -> Option<Self> {
        match self {
            Self::Listed => Some(Self::ListedReversed),
            Self::ListedReversed => Some(Self::Listed),
            Self::Compass(mut compass) => {
                compass.order[..compass.count].reverse();
                Some(Self::Compass(compass))
            }
            _ => None,
        }
    }

    /// What it comes to on `map`. Only a named graph has names and a list, and only a grid directions.
    pub(super) fn on(self, map: &Map) -> Self {
        match self {
            Self::Compass(_) if map.has_directions() => self,
            Self::Compass(_) => Self::Name,
            _ if map.diagram().is_some() => self,
            Self::ListedReversed if map.grid().is_some() || map.puzzle().is_some() => self,
            _ if map.puzzle().is_some() && !map.has_directions() => Self::Listed,
            _ => Self::Name,
        }
    }

    /// Whether it is sure to be the order of the nodes' ids, in which the shared loop goes.
    pub(super) fn is_by_id(self, map: &Map) -> bool {
        self == Self::Name
            || self == Self::Natural && map.diagram().is_some_and(|it| it.is_in_natural_order())
    }
}
