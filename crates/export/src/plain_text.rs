//! The words of a Markdown caption, for a slide that cannot show its marks.

/// The star after one of these is part of a name.
const STARRED: [&str; 4] = ["A", "D", "IDA", "Theta"];

/// The text and the rest, if `text` begins with a link or a picture.
fn link(text: &str) -> Option<(&str, &str)> {
    let (words, rest) = text.strip_prefix("![").or(text.strip_prefix('['))?.split_once(']')?;
    Some((words, rest.strip_prefix('(')?.split_once(')')?.1))
}

/// One paragraph. A mark of emphasis that has no partner is text.
fn inline(mut rest: &str) -> String {
    let (mut plain, mut unclosed) = (String::new(), Vec::<(usize, &str)>::new());
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let run = &rest[..rest.len() - rest.trim_start_matches(first).len()];
        let word = plain.rsplit(|it: char| !it.is_alphanumeric()).next().unwrap_or_default();
        if first == '\\' && after.starts_with(|it: char| it.is_ascii_punctuation()) {
            plain.push_str(&after[..1]);
            rest = &after[1..];
        } else if let Some((code, beyond)) =
            (first == '`').then(|| rest[run.len()..].split_once(run)).flatten()
        {
            plain.push_str(code);
            rest = beyond;
        } else if let Some((words, beyond)) = link(rest) {
            plain.push_str(&inline(words));
            rest = beyond;
        } else if first == '_' || first == '*' && (run.len() == 2 || !STARRED.contains(&word)) {
            rest = &rest[run.len()..];
            let [before, next] =
                [plain.chars().last(), rest.chars().next()].map(|it| it.unwrap_or(' '));
            let closes = !before.is_whitespace() && !next.is_alphanumeric();
            if let Some((at, mark)) = unclosed.pop_if(|(_, mark)| closes && *mark == run) {
                plain.replace_range(at..at + mark.len(), "");
                continue;
            }
            if !next.is_whitespace() && !before.is_alphanumeric() {
                unclosed.push((plain.len(), run));
            }
            plain.push_str(run);
        } else {
            plain.push(first);
            rest = after;
        }
    }
    plain
}

/// A line for each paragraph, heading and item of a list.
pub(crate) fn plain_text(markdown: &str) -> String {
    let mut blocks = vec![String::new()];
    for line in markdown.lines().map(|line| line.trim().trim_start_matches("> ")) {
        let (mark, words) = line.split_once(' ').unwrap_or(("", line));
        let is_heading = !mark.is_empty() && mark.chars().all(|it| it == '#');
        let is_numbered = mark.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u32>().is_ok());
        match blocks.last_mut() {
            _ if is_heading => blocks.extend([words.to_owned(), String::new()]),
            _ if matches!(mark, "-" | "+" | "*") => blocks.push(format!("– {words}")),
            Some(block) if !line.is_empty() && !is_numbered => *block += &format!(" {line}"),
            _ => blocks.push(line.to_owned()),
        }
    }
    let blocks = blocks.iter().map(|block| inline(block.trim()));
    blocks.filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::plain_text;

    #[test]
    fn marks_go_and_the_stars_of_names_and_sums_stay() {
        for (markdown, plain) in [
            ("A* **reopens** it, *and* A* goes on", "A* reopens it, and A* goes on"),
            ("**A***, **node A**", "A*, node A"),
            ("2 * g and 2*h*3, a_b_c, _é_", "2 * g and 2*h*3, a_b_c, é"),
            (r"`a *b*` \*c\* [d](https://example.edu) [e]", "a *b* *c* d [e]"),
            ("# One\ntwo\nthree\n\n- four\n1. five", "One\ntwo three\n– four\n1. five"),
        ] {
            assert_eq!(plain_text(markdown), plain);
        }
    }
}
