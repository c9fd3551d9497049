//! Most blocks contain only declarations with nothing in them for us. Those need not be told apart.

use super::collector::ends_with_image_set;
use super::statement::{is_unquoted_url, next_marked, string_end, table_of, url_end};

static IS_MARK: [bool; 256] = table_of(b"{}()[\"'/\\@");

/// The offset of the `}` of the block whose inside begins at `at`. `None` if the block may contain an occurrence, a comment or
/// another block, or is at all hard to read.
pub fn plain_block_end(text: &[u8], mut at: usize) -> Option<usize> {
    let mut depth = 0_usize;
    loop {
        at = next_marked(text, at, &IS_MARK)?;
        match text[at] {
            b'}' if depth == 0 => return Some(at),
            b'(' if is_unquoted_url(text, at) => at = url_end(text, at)?,
            b'(' if !ends_with_image_set(&text[..=at]) => depth += 1,
            b')' => depth = depth.saturating_sub(1),
            b'"' | b'\'' => at = string_end(text, at)?,
            b'/' if !matches!(text.get(at + 1), Some(b'*' | b'/')) => {}
            _ => return None,
        }
        at += 1;
    }
}
