//! Finds where a statement ends, past strings, comments, escapes, brackets and unquoted `url()`.
//!
//! Every function returns `None` if the text ends first.

use memchr::{memchr, memchr2, memchr3};
use wide::u8x16;

/// The bytes that can begin or end something.
const PUNCTUATION: [u8; 11] = *b"{}()[];\"'/\\";

fn next_punctuation(text: &[u8], mut at: usize) -> Option<usize> {
    while let Some(chunk) = text.get(at..)?.first_chunk() {
        let bytes = u8x16::from_array(*chunk);
        let found =
            PUNCTUATION.iter().fold(u8x16::ZERO, |found, &mark| found | bytes.simd_eq(u8x16::splat(mark)));
        let mask = found.to_bitmask();
        if mask != 0 {
            return Some(at + mask.trailing_zeros() as usize);
        }
        at += chunk.len();
    }
    (at..text.len()).find(|&at| PUNCTUATION.contains(&text[at]))
}

/// The offset of the `{`, `}` or `;` that ends the statement at `start`. `closers` is an empty stack to work on.
///
/// As in PostCSS, comments between the last declaration of a block and its `}` are not part of it, so
/// the offset of the first of those ends it.
pub fn statement_end(text: &[u8], start: usize, closers: &mut Vec<u8>) -> Option<usize> {
    let is_custom_property = text[start..].starts_with(b"--");
    let keeps_comments = is_custom_property || text[start] == b'@';
    let mut has_colon = None;
    let mut comments = 0..0;
    let mut at = start;
    loop {
        at = next_punctuation(text, at)?;
        let byte = text[at];
        let follows_comments =
            || !comments.is_empty() && text[comments.end..at].trim_ascii_start().is_empty();
        let mut holds_blocks =
            || is_custom_property && *has_colon.get_or_insert_with(|| text[start..at].contains(&b':'));
        match byte {
            b';' if closers.is_empty() => return Some(at),
            b'}' if closers.is_empty() => {
                return Some(if !keeps_comments && follows_comments() { comments.start } else { at });
            }
            b'{' if closers.is_empty() && !holds_blocks() => return Some(at),
            b'(' if is_unquoted_url(text, at) => at = url_end(text, at)?,
            b'(' => closers.push(b')'),
            b'[' => closers.push(b']'),
            b'{' => closers.push(b'}'),
            b'"' | b'\'' => at = string_end(text, at)?,
            b'\\' => at += 1,
            b'/' if text.get(at + 1) == Some(&b'*') => {
                comments = if follows_comments() { comments.start } else { at }..comment_end(text, at)?;
                at = comments.end - 1;
            }
            _ => drop(closers.pop_if(|closer| *closer == byte)),
        }
        at += 1;
    }
}

/// The offset after the comment that begins at `start`.
pub fn comment_end(text: &[u8], start: usize) -> Option<usize> {
    let mut at = start + 3;
    loop {
        at += memchr(b'/', text.get(at..)?)? + 1;
        if text[at - 2] == b'*' {
            return Some(at);
        }
    }
}

/// The offset of the closing quote, or of the line break at which a browser gives the string up.
fn string_end(text: &[u8], start: usize) -> Option<usize> {
    let mut at = start + 1;
    loop {
        at += memchr3(text[start], b'\\', b'\n', text.get(at..)?)?;
        if text[at] != b'\\' {
            return Some(at);
        }
        at += if text[at + 1..].starts_with(b"\r\n") { 3 } else { 2 };
    }
}

pub fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | b'\\' | 0x80..)
}

fn is_unquoted_url(text: &[u8], parenthesis: usize) -> bool {
    let Some((before, name)) = text[..parenthesis].split_last_chunk::<3>() else { return false };
    name.eq_ignore_ascii_case(b"url")
        && !before.last().is_some_and(|&byte| is_name_byte(byte))
        && !matches!(text[parenthesis + 1..].trim_ascii_start().first(), Some(b'"' | b'\''))
}

/// The offset of the closing parenthesis.
fn url_end(text: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += memchr2(b')', b'\\', text.get(at..)?)?;
        if text[at] == b')' {
            return Some(at);
        }
        at += 2;
    }
}
