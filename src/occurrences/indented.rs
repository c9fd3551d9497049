//! The lines of Sass's indented syntax.

use super::statement::line_end;
use crate::edit::Span;

/// A statement or a comment, with the lines that continue it.
pub struct Line {
    pub indent: usize,
    pub span: Span,
    pub is_comment: bool,
}

/// The next line that is not blank.
fn physical_line(text: &[u8], from: usize) -> Option<Line> {
    let start = text.len() - text[from..].trim_ascii_start().len();
    let end = line_end(text, start).unwrap_or(text.len());
    let indent = text[from..start].iter().rev().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
    let is_comment = text[start..].starts_with(b"//") || text[start..].starts_with(b"/*");
    (start < text.len()).then_some(Line { indent, span: start..end, is_comment })
}

pub fn lines(text: &[u8], mut at: usize) -> impl Iterator<Item = Line> {
    std::iter::from_fn(move || {
        let mut line = physical_line(text, at)?;
        while let Some(next) = physical_line(text, line.span.end) {
            let ends_with_comma = text[line.span.clone()].trim_ascii_end().ends_with(b",");
            let continues = if line.is_comment { next.indent > line.indent } else { ends_with_comma };
            if !continues {
                break;
            }
            line.span.end = next.span.end;
        }
        at = line.span.end;
        Some(line)
    })
}
