//! Edits of a text, and the two ways to count an offset in it.

use serde::{Deserialize, Serialize};

/// A stretch of a text, in bytes unless an [`Offsets`] says otherwise.
pub type Span = std::ops::Range<usize>;

/// Replaces the input from `start` to `end` with `text`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct Edit {
    pub start: usize,
    pub end: usize,
    pub text: String,
}

impl Edit {
    pub(crate) fn new(span: Span, text: impl Into<String>) -> Edit {
        Edit { start: span.start, end: span.end, text: text.into() }
    }

    pub(crate) fn shift(&mut self, offset: usize) {
        (self.start, self.end) = (self.start + offset, self.end + offset);
    }

    pub(crate) fn insert(at: usize, text: impl Into<String>) -> Edit {
        Edit::new(at..at, text)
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

/// The span of `text` without the white space around it.
pub fn trimmed(text: &str) -> Span {
    let end = text.trim_ascii_end().len();
    end - text.trim_ascii().len()..end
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
        if matches!(self, Offsets::Bytes) {
            return utf8.len();
        }
        // A character has one first byte, and takes two units if it has four bytes.
        let units = |byte: &u8| usize::from(byte & 0xC0 != 0x80) + usize::from(*byte >= 0xF0);
        let length =
            |chunk: &[u8]| if chunk.is_ascii() { chunk.len() } else { chunk.iter().map(units).sum() };
        utf8.chunks(256).map(length).sum()
    }
}

/// Turns the byte offsets of one text into offsets of another kind.
pub struct Ruler {
    /// The end of each character that takes more bytes than units, and how many more there are up to there.
    surplus: Vec<(usize, usize)>,
}

impl Ruler {
    pub fn new(text: &str, offsets: Offsets) -> Ruler {
        let mut surplus = Vec::new();
        if matches!(offsets, Offsets::Utf16) && !text.is_ascii() {
            let mut total = 0;
            for (start, letter) in text.char_indices().filter(|(_, letter)| !letter.is_ascii()) {
                total += letter.len_utf8() - letter.len_utf16();
                surplus.push((start + letter.len_utf8(), total));
            }
        }
        Ruler { surplus }
    }

    pub fn offset(&self, byte: usize) -> usize {
        let before = &self.surplus[..self.surplus.partition_point(|&(end, _)| end <= byte)];
        byte - before.last().map_or(0, |&(_, total)| total)
    }
}
