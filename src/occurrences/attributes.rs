//! The attributes of an image that are no queries. Only the lint reads them.

use super::pieces::PieceKind;
use crate::diagnostic::Place;
use crate::edit::{Ruler, Span};

pub struct Attribute {
    pub kind: PieceKind,
    /// The index of the host's piece.
    pub piece: usize,
    pub text: Box<str>,
    pub ruler: Ruler,
}

impl Attribute {
    /// Its text, unless template code or a script has a say in it. A host writes an ellipsis for the code that it knows.
    pub fn certain_text(&self) -> Option<&str> {
        let has_variable = || self.text.split_ascii_whitespace().any(|word| word.starts_with(['$', '@']));
        (!self.text.contains(['…', '{', '<']) && !has_variable()).then_some(&self.text)
    }

    pub fn place(&self, span: &Span) -> Place {
        Place { input: self.piece, start: self.ruler.offset(span.start), end: self.ruler.offset(span.end) }
    }
}
