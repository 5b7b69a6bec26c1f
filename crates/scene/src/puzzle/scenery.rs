//! The pictures that a problem of one's own can ask for, in place of its bare numbers.

use std::fmt;

use crate::quoted;

/// What the numbers of a state stand for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scenery {
    /// The water in jugs of these sizes.
    Jugs(Vec<u32>),
    /// Of so many missionaries and cannibals, those on the first bank, and then 1 if the boat is there.
    River([u32; 2]),
    /// The block that a traveller is at, on a street with so many.
    Street(u32),
}

impl Scenery {
    /// `count` is how many numbers a state has.
    pub(crate) fn read(text: &str, count: usize) -> Result<Self, String> {
        let text = text.to_ascii_lowercase();
        let mut words = text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let kind = words.next().unwrap_or_default();
        let sizes: Option<Vec<u32>> =
            words.map(|word| word.parse().ok().filter(|&size| size > 0)).collect();
        match (kind, sizes.as_deref().unwrap_or_default()) {
            ("jugs", sizes) if sizes.len() == count && count <= 4 => Ok(Self::Jugs(sizes.to_vec())),
            ("jugs", _) => Err(
                "“jugs” needs a size for each number of the state, and at most 4, as in “jugs 4 3”"
                    .to_owned(),
            ),
            ("river", &[one @ ..=6, other @ ..=6]) if count == 3 => Ok(Self::River([one, other])),
            ("river", _) => Err(
                "“river” needs a state of 3 numbers, and two counts of up to 6, as in “river 3 3”"
                    .to_owned(),
            ),
            ("street", &[blocks]) if count == 1 => Ok(Self::Street(blocks)),
            ("street", _) => {
                Err("“street” needs a state of 1 number, and a length, as in “street 10”"
                    .to_owned())
            }
            _ => Err(format!(
                "there is no picture {}; choose from jugs, river, street",
                quoted(kind)
            )),
        }
    }
}

impl fmt::Display for Scenery {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (kind, sizes) = match self {
            Self::Jugs(sizes) => ("jugs", &sizes[..]),
            Self::River(counts) => ("river", &counts[..]),
            Self::Street(blocks) => ("street", std::slice::from_ref(blocks)),
        };
        formatter.write_str(kind)?;
        sizes.iter().try_for_each(|size| write!(formatter, " {size}"))
    }
}
