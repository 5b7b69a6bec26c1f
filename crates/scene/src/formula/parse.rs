//! From the text of a formula to its operations, in the order in which they are done.

use super::{Fault, Formula, MAX_DEPTH, MAX_LENGTH, Operation, Variable};

const FUNCTIONS: [(&str, Operation); 4] = [
    ("min", Operation::Min),
    ("max", Operation::Max),
    ("abs", Operation::Abs),
    ("sqrt", Operation::Sqrt),
];

struct Parser<'a> {
    text: Vec<char>,
    at: usize,
    depth: usize,
    variables: &'a [Variable],
    operations: Vec<(Operation, usize)>,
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
    pub(super) fn parse(text: &str, variables: &[Variable]) -> Result<Self, Fault> {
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
            ["f", "h", "f(n)", "h(n)"].contains(&head.as_str())
        };
        let at = text
            .iter()
            .position(|&character| character == '=')
            .filter(is_head)
            .map_or(0, |at| at + 1);
        let mut parser = Parser { text, at, depth: 0, variables, operations: Vec::new() };
        parser.sum()?;
        match parser.peek() {
            None => Ok(Self(parser.operations)),
            Some(')') => Err(parser.fault("this ) has no ( before it")),
            Some(',') => Err(parser.fault("a comma belongs in min or max; decimals take a point")),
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
    fn take(&mut self, sign: &str) -> Option<usize> {
        self.peek();
        let length = sign.chars().count();
        let is_next = self.text[self.at..].iter().copied().take(length).eq(sign.chars());
        let at = is_next.then_some(self.at)?;
        self.at += length;
        Some(at)
    }

    fn sign(&mut self, signs: [(&str, Operation); 2]) -> Option<(Operation, usize)> {
        signs.iter().find_map(|&(sign, operation)| Some((operation, self.take(sign)?)))
    }

    fn sum(&mut self) -> Result<(), Fault> {
        self.product()?;
        while let Some(next) = self.sign([("+", Operation::Add), ("-", Operation::Subtract)]) {
            self.product()?;
            self.operations.push(next);
        }
        Ok(())
    }

    /// The * that is left out after a number, so that 1/2h is half of h.
    fn implied(&mut self) -> Option<(Operation, usize)> {
        let last = self.text[..self.at].iter().rfind(|character| !character.is_whitespace());
        let is_scaled = last.is_some_and(char::is_ascii_digit)
            && self.peek().is_some_and(|next| next.is_alphabetic() || next == '(');
        is_scaled.then_some((Operation::Multiply, self.at))
    }

    fn product(&mut self) -> Result<(), Fault> {
        self.factor()?;
        let signs = [("*", Operation::Multiply), ("/", Operation::Divide)];
        while let Some(next) = self.sign(signs).or_else(|| self.implied()) {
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
                self.sum()?;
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
                let name = self.word(char::is_alphabetic);
                if let Some(&(_, function)) = FUNCTIONS.iter().find(|(known, _)| *known == name) {
                    return self.call(&name, function, at);
                }
                let variable = self.variables.iter().find(|variable| variable.name() == name);
                Operation::Read(*variable.ok_or_else(|| self.unknown(&name, at))?)
            }
            Some('|') => return Err(self.fault("write abs(…) in place of |…|")),
            _ => return Err(self.fault("a number, a name or a ( is missing here")),
        };
        self.operations.push((operation, at));
        Ok(())
    }

    fn unknown(&self, name: &str, at: usize) -> Fault {
        let names = self.variables.iter().map(|variable| variable.name());
        let known: Vec<&str> = names.chain(FUNCTIONS.map(|(name, _)| name)).collect();
        Fault::new(at, format!("there is no “{name}” here; choose from {}", known.join(", ")))
    }

    fn call(&mut self, name: &str, function: Operation, at: usize) -> Result<(), Fault> {
        let opened = self.take("(").ok_or_else(|| self.fault(format!("{name} needs a ( here")))?;
        self.sum()?;
        let (is_binary, mut count) = (matches!(function, Operation::Min | Operation::Max), 1);
        while is_binary && self.take(",").is_some() {
            self.sum()?;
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
