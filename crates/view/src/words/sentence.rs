//! Text in pieces, so that the page can colour numbers and light up nodes.

use std::fmt;

use serde::Serialize;
use wayfront_scene::Vocabulary;
use wayfront_search::NodeId;

/// A piece of a sentence.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Span {
    Plain {
        text: String,
    },
    G {
        text: String,
    },
    H {
        text: String,
    },
    F {
        text: String,
    },
    Node {
        text: String,
        node: NodeId,
    },
    /// A word of the field, by its id in the glossary.
    Term {
        text: String,
        term: &'static str,
    },
}

/// One or more sentences.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Sentence(pub Vec<Span>);

/// Joins text, spans and sentences into a sentence.
#[macro_export]
macro_rules! say {
    ($($piece:expr),* $(,)?) => {
        $crate::Sentence([$($crate::Sentence::from($piece).0),*].concat())
    };
}
pub(crate) use say;

impl Span {
    /// Its words.
    pub fn text(&self) -> &str {
        let (Self::Plain { text }
        | Self::G { text }
        | Self::H { text }
        | Self::F { text }
        | Self::Node { text, .. }
        | Self::Term { text, .. }) = self;
        text
    }
}

impl Sentence {
    /// "4 + 2 × 11 = 26", or with ≈ if the rounded numbers do not quite add up.
    pub fn sum(first: Span, factor: Option<f64>, second: Span, total: Span) -> Self {
        let shown = |span: &Span| {
            wayfront_scene::parse_number(&span.text().replace('−', "-")).unwrap_or(f64::NAN)
        };
        let error = shown(&first) + factor.unwrap_or(1.0) * shown(&second) - shown(&total);
        let factor = factor.map(|factor| format!("{factor}\u{a0}×\u{a0}")).unwrap_or_default();
        let equals = if error.abs() < 1e-7 + 1e-14 * shown(&total).abs() {
            "\u{a0}=\u{a0}"
        } else {
            "\u{a0}≈\u{a0}"
        };
        let [open, close] = if second.text().starts_with('−') { ["(", ")"] } else { [""; 2] };
        say![first, "\u{a0}+\u{a0}", factor, open, second, close, equals, total]
    }

    /// "a", "a and b" or "a, b and c".
    pub fn list(items: Vec<Self>) -> Self {
        let last = items.len().saturating_sub(1);
        let joint = |index| match index {
            0 => "",
            _ if index == last => " and ",
            _ => ", ",
        };
        Self(
            items
                .into_iter()
                .enumerate()
                .flat_map(|(index, item)| say![joint(index), item].0)
                .collect(),
        )
    }

    /// The same in the words of a course. Names and numbers stay as they are.
    pub fn reworded(self, vocabulary: Vocabulary) -> Self {
        if vocabulary.is_plain() { self } else { self.reworded_with(vocabulary, &mut |_| false) }
    }

    /// As [`reworded`](Self::reworded), and a term that is not yet among the `marked` ones gets a span of its own.
    pub(super) fn with_terms(self, vocabulary: Vocabulary, marked: &mut Vec<&'static str>) -> Self {
        self.reworded_with(vocabulary, &mut |id| {
            !marked.contains(&id) && {
                marked.push(id);
                true
            }
        })
    }

    fn reworded_with(
        self,
        vocabulary: Vocabulary,
        is_marked: &mut dyn FnMut(&'static str) -> bool,
    ) -> Self {
        let (mut spans, mut run) = (Vec::with_capacity(self.0.len() + 2), String::new());
        for span in self.0.into_iter().map(Some).chain([None]) {
            if let Some(Span::Plain { text }) = &span {
                run += text;
                continue;
            }
            let (mut plain, mut done) = (String::new(), 0);
            vocabulary.find_terms(&run, spans.is_empty(), &mut |term, place, word| {
                plain += &run[std::mem::replace(&mut done, place.end)..place.start];
                if !term.meaning.is_empty() && is_marked(term.id) {
                    spans.extend(Self::from(std::mem::take(&mut plain)).0);
                    spans.push(Span::Term { text: word.to_owned(), term: term.id });
                } else {
                    plain += word;
                }
            });
            spans.extend(Self::from(plain + &run[done..]).0.into_iter().chain(span));
            run.clear();
        }
        Self(spans)
    }

    /// `template` with each `{name}` replaced by what `fill` gives for it.
    pub(super) fn fill(template: &str, fill: impl Fn(&str) -> Self) -> Self {
        let pieces = template.split(['{', '}']).enumerate();
        Self(
            pieces
                .flat_map(
                    |(index, piece)| if index % 2 == 0 { piece.into() } else { fill(piece) }.0,
                )
                .collect(),
        )
    }
}

impl From<Span> for Sentence {
    fn from(span: Span) -> Self {
        Self(if span.text().is_empty() { Vec::new() } else { vec![span] })
    }
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        Span::Plain { text }.into()
    }
}

impl From<&str> for Sentence {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|span| formatter.write_str(span.text()))
    }
}
