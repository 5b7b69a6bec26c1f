//! An order that is written as paths, such as "S, S→A, S→A→B" or "S SA SAB".

use crate::answer::{Entry, MAX_ANSWER, Reader};

impl Reader {
    /// The last node of each path; `None` unless the text is a list of paths from the start.
    /// A path may also be written backwards, as in (B A S).
    pub fn read_paths(&self, text: &str) -> Option<Vec<Entry>> {
        (text.len() <= MAX_ANSWER).then_some(())?;
        let separators: [&dyn Fn(char) -> bool; 4] = [
            &|each| each == '\n' || each == ';',
            &|each| each == '\n' || each == ';' || each == ',',
            &|each| each == ')' || each == ']',
            &char::is_whitespace,
        ];
        separators.into_iter().find_map(|separator| {
            let paths = text.split(separator).map(|item| self.read(item));
            let paths: Vec<Vec<Entry>> = paths.filter(|path| !path.is_empty()).collect();
            let is_list = paths.len() > 1 && paths[0].len() == 1 && paths[1].len() > 1;
            let last =
                |path: &Vec<Entry>| self.is_start(path.first()?).then(|| path.last().cloned())?;
            let first = |path: &Vec<Entry>| self.is_start(path.last()?).then(|| path[0].clone());
            let ends = || {
                paths
                    .iter()
                    .map(last)
                    .collect::<Option<_>>()
                    .or_else(|| paths.iter().map(first).collect())
            };
            is_list.then(ends)?
        })
    }
}
