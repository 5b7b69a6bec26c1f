//! From the text of a formula to its operations, in the order in which they are done.

use super::conditions::KEYWORDS;
use super::{Fault, Formula, MAX_DEPTH, MAX_LENGTH, Operation};

const FUNCTIONS: [(&str, Operation); 4] = [
    ("min", Operation::Min),
    ("max", Operation::Max),
    ("abs", Operation::Abs),
    ("sqrt", Operation::Sqrt),
];

pub(super) struct Parser<'a> {
    text: Vec<char>,
    at: usize,
    depth: usize,
    /// An empty name holds the place of one that may not occur.
    variables: &'a [&'a str],
    /// Whether it also has comparisons, `and`, `or`, `not`, remainders and names with digits.
    has_conditions: bool,
    pub operations: Vec<(Operation, usize)>,
}

pub(crate) fn is_in_name(character: char) -> bool {
    character.is_alphabetic() || character.is_ascii_digit() || character == '_'
}

pub(crate) fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && text.chars().all(is_in_name)
}

/// The words that no number of a problem can be called.
pub(crate) fn reserved_words() -> impl Iterator<Item = &'static str> {
    KEYWORDS.into_iter().chain(FUNCTIONS.map(|(name, _)| name)).chain(["if", "then", "cost"])
}

/// Slides and word processors have their own signs.
fn plain(character: char) -> char {
    match character {
        '−' | '–' => '-',
        '×' | '·' | '⋅' => '*',
        '÷' => '/',
        other => other.to_ascii_lowercase(),
    }
}

impl Formula {
    /// Reads a formula in which only `variables` may occur.
    pub(super) fn parse(text: &str, variables: &[&str]) -> Result<Self, Fault> {
        Self::parse_as(text, variables, false)
    }

    /// The same, in the language of a problem of one's own.
    pub(crate) fn parse_with_conditions(text: &str, variables: &[&str]) -> Result<Self, Fault> {
        Self::parse_as(text, variables, true)
    }

    fn parse_as(text: &str, variables: &[&str], has_conditions: bool) -> Result<Self, Fault> {
        if text.chars().nth(MAX_LENGTH).is_some() {
            return Err(Fault::new(
                MAX_LENGTH,
                format!("a formula has at most {MAX_LENGTH} characters"),
            ));
        }
        let text: Vec<char> = text.chars().map(plain).collect();
        // People copy the "h(n) =" in front too.
        let is_head = |end: &usize| {
            let head: String =
                text[..*end].iter().filter(|character| !character.is_whitespace()).collect();
            !has_conditions && ["f", "h", "f(n)", "h(n)"].contains(&head.as_str())
        };
        let at = text
            .iter()
            .position(|&character| character == '=')
            .filter(is_head)
            .map_or(0, |at| at + 1);
        let mut parser =
            Parser { text, at, depth: 0, variables, has_conditions, operations: Vec::new() };
        parser.whole()?;
        match parser.peek() {
            None => Ok(Self(parser.operations)),
            Some(')') => Err(parser.fault("this ) has no ( before it")),
            Some(',') => Err(parser.fault("a comma belongs in min or max; decimals take a point")),
            Some(_) if has_conditions => Err(parser.fault("a sign, “and” or “or” is missing here")),
            Some(_) => Err(parser.fault("+, -, * or / is missing here")),
        }
    }
}

impl Parser<'_> {
    fn fault(&self, cause: impl ToString) -> Fault {
        Fault::new(self.at, cause)
    }

    fn peek(&mut self) -> Option<char> {
        self.word(char::is_whitespace);
        self.text.get(self.at).copied()
    }

    fn word(&mut self, belongs: fn(char) -> bool) -> String {
        let word: String = self.text[self.at..].iter().take_while(|&&next| belongs(next)).collect();
        self.at += word.chars().count();
        word
    }

    /// Where `sign` was, if it is next.
    pub fn take(&mut self, sign: &str) -> Option<usize> {
        self.peek();
        let length = sign.chars().count();
        let is_next = self.text[self.at..].iter().copied().take(length).eq(sign.chars());
        let at = is_next.then_some(self.at)?;
        self.at += length;
        Some(at)
    }

    /// The same for a whole word.
    pub fn keyword(&mut self, word: &str) -> Option<usize> {
        (self.next_word() == word).then(|| self.take(word))?
    }

    fn next_word(&mut self) -> String {
        self.peek();
        self.text[self.at..].iter().take_while(|&&next| is_in_name(next)).collect()
    }

    /// All that can stand between brackets.
    fn whole(&mut self) -> Result<(), Fault> {
        if self.has_conditions { self.disjunction() } else { self.sum() }
    }

    pub fn sign(&mut self, signs: &[(&str, Operation)]) -> Option<(Operation, usize)> {
        signs.iter().find_map(|&(sign, operation)| Some((operation, self.take(sign)?)))
    }

    pub fn sum(&mut self) -> Result<(), Fault> {
        self.product()?;
        while let Some(next) = self.sign(&[("+", Operation::Add), ("-", Operation::Subtract)]) {
            self.product()?;
            self.operations.push(next);
        }
        Ok(())
    }

    /// The * that is left out after a number, so that 1/2h is half of h.
    fn implied(&mut self) -> Option<(Operation, usize)> {
        let last = self.text[..self.at].iter().rfind(|character| !character.is_whitespace());
        let is_scaled = last.is_some_and(char::is_ascii_digit)
            && self.peek().is_some_and(|next| next.is_alphabetic() || next == '(')
            && !(self.has_conditions && KEYWORDS.contains(&self.next_word().as_str()));
        is_scaled.then_some((Operation::Multiply, self.at))
    }

    fn whole_division(&mut self) -> Option<(Operation, usize)> {
        self.has_conditions.then_some(())?;
        let by_word = self.keyword("mod").map(|at| (Operation::Remainder, at));
        by_word.or_else(|| self.sign(&[("%", Operation::Remainder), ("//", Operation::Quotient)]))
    }

    fn product(&mut self) -> Result<(), Fault> {
        self.factor()?;
        let signs = [("*", Operation::Multiply), ("/", Operation::Divide)];
        while let Some(next) =
            self.whole_division().or_else(|| self.sign(&signs)).or_else(|| self.implied())
        {
            self.factor()?;
            self.operations.push(next);
        }
        Ok(())
    }

    /// Every way of nesting comes through here, so this is where the depth is limited.
    fn factor(&mut self) -> Result<(), Fault> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(self.fault(format!("a formula nests at most {MAX_DEPTH} deep")));
        }
        if let Some(at) = self.take("-") {
            self.factor()?;
            self.operations.push((Operation::Negate, at));
        } else {
            self.atom()?;
            if let Some(at) = self.take("²") {
                self.operations.extend([(Operation::Number(2.0), at), (Operation::Power, at)]);
            } else if let Some(at) = self.take("^").or_else(|| self.take("**")) {
                self.factor()?;
                self.operations.push((Operation::Power, at));
            }
        }
        self.depth -= 1;
        Ok(())
    }

    fn close(&mut self, opened: usize) -> Result<(), Fault> {
        match (self.take(")"), self.peek()) {
            (Some(_), _) => Ok(()),
            (None, None) => Err(Fault::new(opened, "this ( is never closed")),
            (None, Some(_)) => Err(self.fault("a sign or a ) is missing here")),
        }
    }

    fn atom(&mut self) -> Result<(), Fault> {
        let (next, at) = (self.peek(), self.at);
        let operation = match next {
            Some('(') => {
                self.at += 1;
                self.whole()?;
                return self.close(at);
            }
            Some('0'..='9' | '.') => {
                let digits = self.word(|next| next.is_ascii_digit() || next == '.');
                Operation::Number(
                    crate::parse_number(&digits)
                        .ok_or_else(|| Fault::new(at, format!("{digits} is not a number")))?,
                )
            }
            Some(letter) if letter.is_alphabetic() => {
                let name =
                    self.word(if self.has_conditions { is_in_name } else { char::is_alphabetic });
                if let Some(&(_, function)) = FUNCTIONS.iter().find(|(known, _)| *known == name) {
                    return self.call(&name, function, at);
                }
                let variable = self.variables.iter().position(|variable| *variable == name);
                Operation::Read(variable.ok_or_else(|| self.unknown(&name, at))?)
            }
            Some('|') => return Err(self.fault("write abs(…) in place of |…|")),
            _ => return Err(self.fault("a number, a name or a ( is missing here")),
        };
        self.operations.push((operation, at));
        Ok(())
    }

    fn unknown(&self, name: &str, at: usize) -> Fault {
        let names = self.variables.iter().copied().filter(|name| !name.is_empty());
        let known: Vec<&str> = names.chain(FUNCTIONS.map(|(name, _)| name)).collect();
        Fault::new(at, format!("there is no “{name}” here; choose from {}", known.join(", ")))
    }

    fn call(&mut self, name: &str, function: Operation, at: usize) -> Result<(), Fault> {
        let opened = self.take("(").ok_or_else(|| self.fault(format!("{name} needs a ( here")))?;
        self.whole()?;
        let (is_binary, mut count) = (matches!(function, Operation::Min | Operation::Max), 1);
        while is_binary && self.take(",").is_some() {
            self.whole()?;
            self.operations.push((function, at));
            count += 1;
        }
        self.close(opened)?;
        if is_binary && count == 1 {
            return Err(Fault::new(
                at,
                format!("{name} needs two or more values, with commas between"),
            ));
        }
        self.operations.extend((!is_binary).then_some((function, at)));
        Ok(())
    }
}
