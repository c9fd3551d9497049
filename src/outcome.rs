//! The result of a rewrite: edits and warnings, with offsets into the input.

use crate::Span;
use crate::warnings::Warning;
use serde::Serialize;

/// Replaces the input from `start` to `end` with `text`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[allow(missing_docs)]
pub struct Edit {
    pub start: usize,
    pub end: usize,
    pub text: String,
}

impl Edit {
    pub(crate) fn new(span: Span, text: String) -> Edit {
        Edit { start: span.start, end: span.end, text }
    }
}

/// What offsets count.
#[derive(Clone, Copy)]
pub enum Offsets {
    /// UTF-8 bytes, as Rust does.
    Bytes,
    /// UTF-16 units, as JavaScript does.
    Utf16,
}

impl Offsets {
    pub(crate) fn length(self, utf8: &[u8]) -> usize {
        if matches!(self, Offsets::Bytes) || utf8.is_ascii() {
            return utf8.len();
        }
        let units = |byte: &u8| u8::from(byte & 0xC0 != 0x80) + u8::from(*byte >= 0xF0);
        // A sum that fits in a byte lets the compiler use SIMD.
        utf8.chunks(112).map(|chunk| usize::from(chunk.iter().map(units).sum::<u8>())).sum()
    }
}

/// What a rewrite would change, and what it has to say.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Outcome {
    /// In order, and never overlapping.
    pub edits: Vec<Edit>,
    /// In the order of their start.
    pub warnings: Vec<Warning>,
    /// The start and end of each list that is about density, changed or not.
    pub lists: Vec<[usize; 2]>,
}

impl From<Warning> for Outcome {
    fn from(warning: Warning) -> Outcome {
        Outcome { warnings: vec![warning], ..Outcome::default() }
    }
}

impl Outcome {
    /// The rewritten text. Offsets must be in bytes.
    pub fn apply(&self, input: &str) -> String {
        splice(input, 0..input.len(), &self.edits)
    }

    /// Turns byte offsets into `input` into offsets of another kind.
    pub fn counted_in(mut self, offsets: Offsets, input: &str) -> Outcome {
        if input.is_ascii() {
            return self;
        }
        let (mut byte, mut count) = (0, 0);
        for offset in self.offsets() {
            let between = offsets.length(&input.as_bytes()[byte.min(*offset)..byte.max(*offset)]);
            count = if *offset < byte { count - between } else { count + between };
            byte = std::mem::replace(offset, count);
        }
        self
    }

    pub(crate) fn shifted(mut self, distance: usize) -> Outcome {
        self.offsets().for_each(|offset| *offset += distance);
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.lists.is_empty() && self.warnings.is_empty()
    }

    fn offsets(&mut self) -> impl Iterator<Item = &mut usize> {
        let of_edits = self.edits.iter_mut().flat_map(|edit| [&mut edit.start, &mut edit.end]);
        let of_warnings = self.warnings.iter_mut().flat_map(|warning| [&mut warning.start, &mut warning.end]);
        of_edits.chain(of_warnings).chain(self.lists.iter_mut().flatten())
    }
}

/// The text of `span`, with the edits inside it applied.
pub fn splice(source: &str, span: Span, edits: &[Edit]) -> String {
    let mut text = String::new();
    let mut copied = span.start;
    for edit in edits {
        text.extend([&source[copied..edit.start], &edit.text]);
        copied = edit.end;
    }
    text + &source[copied..span.end]
}
