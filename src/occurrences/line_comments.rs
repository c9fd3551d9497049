//! The `//` comments of Sass and Less.

use super::statement::{comment_end, is_unquoted_url, line_end, string_end, url_end};

/// `text` with blank CSS comments in their place. No offset moves.
pub fn as_block_comments(text: &str) -> String {
    let bytes = text.as_bytes();
    let mut css = String::with_capacity(text.len());
    let mut at = 0;
    while at < bytes.len() {
        let last = match bytes[at..] {
            [b'/', b'/', ..] => {
                let end = line_end(bytes, at).unwrap_or(bytes.len());
                css.push_str(&text[css.len()..at]);
                css.push_str(&blank_comment(end - at));
                Some(end - 1)
            }
            [b'/', b'*', ..] => comment_end(bytes, at).map(|end| end - 1),
            [b'"' | b'\'', ..] => string_end(bytes, at),
            [b'(', ..] if is_unquoted_url(bytes, at) => url_end(bytes, at),
            _ => Some(at),
        };
        at = last.map_or(bytes.len(), |last| last + 1);
    }
    css.push_str(&text[css.len()..]);
    css
}

fn blank_comment(length: usize) -> String {
    length.checked_sub(4).map_or_else(|| " ".repeat(length), |inside| format!("/*{}*/", " ".repeat(inside)))
}
