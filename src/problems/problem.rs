//! A warning on its way out, and how it quotes CSS.

use crate::edit::{Edit, Span};
use crate::outcome::{Code, Warning};

/// Its span and its fix are in the text of one site.
#[derive(Clone)]
pub struct Problem {
    pub code: Code,
    pub message: String,
    pub span: Span,
    /// Only where the mend is certain.
    pub fix: Option<Edit>,
}

impl Problem {
    pub fn new(code: Code, span: &Span, message: String) -> Problem {
        Problem { code, message, span: span.clone(), fix: None }
    }

    pub fn to_warning(&self, span: Span) -> Warning {
        Warning { code: self.code, message: self.message.clone(), start: span.start, end: span.end }
    }
}

/// The author's text in backticks, on one line and cut short.
pub fn quote(text: &str) -> String {
    quote_at_most(60, text)
}

/// Text to write, which is of more use whole.
pub fn quote_advice(text: &str) -> String {
    quote_at_most(240, text)
}

fn quote_at_most(letters: usize, text: &str) -> String {
    let cut = text.char_indices().nth(letters).map_or(text.len(), |(index, _)| index);
    let words = text[..cut].split(|letter: char| letter == ' ' || letter.is_ascii_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    format!("`{}{}`", words.join(" "), if cut < text.len() { "…" } else { "" })
}
