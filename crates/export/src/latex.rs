//! What every LaTeX file shares: its preamble, and users' text made safe for it.

/// Only packages of a minimal TeX installation are used.
pub(crate) const FONTS: &str = r"\ifdefined\Umathchar\else\usepackage[T1]{fontenc}\fi
\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
";

/// The preamble of a file of tables.
pub(crate) const ARTICLE: &str =
    "\\documentclass{article}\n\\usepackage[margin=2cm]{geometry}\n\\usepackage{array,longtable}\n";

/// It goes with the content, so that a part which is copied elsewhere works there too.
const CHARACTER: &str = r"% A letter that pdfLaTeX lacks appears as its code. LuaLaTeX, given a font, shows it.
\providecommand{\wfchar}[2]{\ifdefined\Umathchar#2\else
  \ifcsname u8:\detokenize{#2}\endcsname#2\else
  \GenericWarning{}{Wayfront Warning: pdfLaTeX lacks the letter U+#1. Use LuaLaTeX}%
  \ifdefined\resizebox\resizebox{1em}{1.4ex}{[#1]}\else[U+#1]\fi\fi\fi}
";

const GREEK: &str = "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi \
                     - pi rho varsigma sigma tau upsilon varphi chi psi omega";

fn symbol(character: char) -> Option<&'static str> {
    Some(match character {
        '×' => "times",
        '≈' => "approx",
        '≤' => "leq",
        '≥' => "geq",
        '≠' => "neq",
        '→' => "rightarrow",
        '←' => "leftarrow",
        '∞' => "infty",
        '√' => "surd",
        'Δ' => "Delta",
        'Σ' => "Sigma",
        'Ω' => "Omega",
        'α'..='ω' => {
            GREEK.split(' ').nth(character as usize - 'α' as usize).filter(|&name| name != "-")?
        }
        _ => return None,
    })
}

/// `text` as TeX prints it, with no command, comment or ligature made of its characters.
pub(crate) fn escaped(text: &str) -> String {
    let command = |name: &str| format!("\\{name}{{}}");
    let escape = |character: char| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        '\\' => command("textbackslash"),
        '^' => command("textasciicircum"),
        '~' => command("textasciitilde"),
        '<' => command("textless"),
        '>' => command("textgreater"),
        '|' => command("textbar"),
        '"' => command("textquotedbl"),
        '\'' => command("textquotesingle"),
        '`' => command("textasciigrave"),
        // After \\ these would be its options.
        '[' | ']' | '*' => format!("{{{character}}}"),
        '\u{a0}' => "~".to_owned(),
        '−' => "$-$".to_owned(),
        _ if character.is_control() => " ".to_owned(),
        _ if character.is_ascii() => character.to_string(),
        _ => match symbol(character) {
            Some(name) => format!("$\\{name}$"),
            None => format!("\\wfchar{{{:04X}}}{{{character}}}", u32::from(character)),
        },
    };
    let unjoined = |text: String, pair: &str| {
        let apart = format!("{0}\\/{0}", &pair[..1]);
        text.replace(pair, &apart).replace(pair, &apart)
    };
    ["--", ",,"].into_iter().fold(text.chars().map(escape).collect(), unjoined)
}

/// A whole file. `needs` says what another document must load to use the `body`.
pub(crate) fn document(preamble: &str, needs: &str, body: &str) -> String {
    let character = if body.contains("\\wfchar") { CHARACTER } else { "" };
    format!(
        "{preamble}{FONTS}\\begin{{document}}\n\
         % To use this in your own document, load {needs} and copy from here ...\n\
         {character}{body}% ... to here.\n\\end{{document}}\n"
    )
}
