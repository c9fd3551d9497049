//! The value of a declaration, as far as it takes to compare it with another.

use super::support::Features;
use super::words::{NEWER_COLOR, NUMBER, VAR, is_known};
use cssparser::color::{parse_hash_color, parse_named_color};
use cssparser::{ParseError, Parser, ParserInput, ToCss, Token};

/// A value with functions any deeper is taken as unknown.
const MOST_DEPTH: usize = 8;
/// And so is one with more different words.
const MOST_WORDS: usize = 32;

#[derive(Default)]
pub struct Value {
    /// One for `0` and `0px`, for `.5em` and `0.50EM`, and for `#FFF` and `white`.
    parts: Vec<Part>,
    /// The keywords, units and functions in it, in the notation of `words.rs`.
    words: Vec<String>,
    is_unknown: bool,
}

#[derive(PartialEq)]
enum Part {
    Zero,
    Amount(f32, String),
    Color([u8; 3]),
    Other(String),
}

impl Value {
    pub fn parse(text: &str) -> Value {
        let mut value = Value::default();
        value.read(&mut Parser::new(&mut ParserInput::new(text)), 0);
        value.is_unknown |= value.parts.is_empty();
        value
    }

    pub fn equals(&self, other: &Value) -> bool {
        self.parts == other.parts
    }

    /// Whether every browser with these features reads it for `property`, if it reads `earlier`.
    pub fn is_read_with(&self, earlier: &Value, property: &str, features: Features) -> bool {
        let is_read = |word: &String| earlier.words.contains(word) || is_known(word, property, features);
        match self.words.iter().find(|word| *word == VAR) {
            _ if self.is_unknown => false,
            // A browser checks the rest only once this declaration has won.
            Some(var) => is_read(var),
            None => self.words.iter().all(is_read),
        }
    }

    /// Returns whether there was a comma at this depth.
    fn read(&mut self, parser: &mut Parser, depth: usize) -> bool {
        let mut has_comma = false;
        while let Ok(token) = parser.next().cloned() {
            has_comma |= token == Token::Comma;
            let part = self.part(&token, depth);
            self.parts.push(part);
            if matches!(token, Token::Function(_) | Token::ParenthesisBlock | Token::SquareBracketBlock) {
                self.read_block(parser, &token, depth + 1);
            }
        }
        has_comma
    }

    fn read_block(&mut self, parser: &mut Parser, opener: &Token, depth: usize) {
        if depth > MOST_DEPTH {
            self.is_unknown = true;
            return;
        }
        let has_comma = parser.parse_nested_block(|inside| Ok::<_, ParseError<()>>(self.read(inside, depth)));
        self.parts.push(Part::Other(")".into()));
        let is_color =
            |name: &str| ["rgb", "rgba", "hsl", "hsla"].iter().any(|it| it.eq_ignore_ascii_case(name));
        if has_comma != Ok(true) && matches!(opener, Token::Function(name) if is_color(name)) {
            self.add_word(NEWER_COLOR.into());
        }
    }

    fn part(&mut self, token: &Token, depth: usize) -> Part {
        match token {
            Token::Number { value, .. } if depth > 0 || *value == 0.0 => amount(*value, ""),
            Token::Number { value, .. } => {
                self.add_word(NUMBER.into());
                amount(*value, "")
            }
            Token::Percentage { unit_value, .. } => amount(*unit_value, "%"),
            Token::Dimension { value, unit, .. } => {
                let unit = unit.to_ascii_lowercase();
                self.add_word([NUMBER, &unit].concat());
                amount(*value, &unit)
            }
            Token::Hash(digits) | Token::IDHash(digits) => match parse_hash_color(digits.as_bytes()) {
                Ok((red, green, blue, _)) if matches!(digits.len(), 3 | 6) => Part::Color([red, green, blue]),
                Ok(_) => {
                    self.add_word(NEWER_COLOR.into());
                    Part::Other(digits.to_ascii_lowercase())
                }
                Err(()) => self.unknown(token),
            },
            Token::Ident(name) => match parse_named_color(name) {
                Ok(color) => Part::Color(color.into()),
                Err(()) => self.keyword(name.to_ascii_lowercase()),
            },
            Token::Function(name) => self.keyword(name.to_ascii_lowercase() + "("),
            Token::QuotedString(text) | Token::UnquotedUrl(text) => Part::Other(text.to_string()),
            Token::Comma | Token::Delim('/') | Token::SquareBracketBlock => {
                Part::Other(token.to_css_string())
            }
            Token::Delim('+' | '-' | '*') | Token::ParenthesisBlock if depth > 0 => {
                Part::Other(token.to_css_string())
            }
            _ => self.unknown(token),
        }
    }

    fn keyword(&mut self, word: String) -> Part {
        self.add_word(word.clone());
        Part::Other(word)
    }

    fn unknown(&mut self, token: &Token) -> Part {
        self.is_unknown = true;
        Part::Other(token.to_css_string())
    }

    fn add_word(&mut self, word: String) {
        if self.words.len() == MOST_WORDS {
            self.is_unknown = true;
        } else if !self.words.contains(&word) {
            self.words.push(word);
        }
    }
}

fn amount(value: f32, unit: &str) -> Part {
    if value == 0.0 { Part::Zero } else { Part::Amount(value, unit.into()) }
}
