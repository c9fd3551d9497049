//! Finds where a statement ends, past strings, comments, escapes, brackets and unquoted `url()`.
//!
//! Every function that returns an `Option` returns `None` if the text ends first.
//!
//! <https://drafts.csswg.org/css-syntax-3/#tokenization>

use crate::syntax::unescaped;
use memchr::{memchr, memchr2};

/// Whether each byte can begin or end something.
static IS_PUNCTUATION: [bool; 256] = table_of(b"{}()[];\"'/\\");

/// For each byte, whether it is one of `marks`.
pub const fn table_of(marks: &[u8]) -> [bool; 256] {
    let mut table = [false; 256];
    let mut index = 0;
    while index < marks.len() {
        table[marks[index] as usize] = true;
        index += 1;
    }
    table
}

/// The offset of the first byte from `at` on that `table` marks.
#[inline(always)]
pub fn next_marked(text: &[u8], mut at: usize, table: &[bool; 256]) -> Option<usize> {
    let mark = |byte: u8| u32::from(table[usize::from(byte)]);
    // Eight bytes at a time need no branch for each.
    while let Some(&[a, b, c, d, e, f, g, h]) = text.get(at..)?.first_chunk() {
        let found = mark(a)
            | mark(b) << 1
            | mark(c) << 2
            | mark(d) << 3
            | mark(e) << 4
            | mark(f) << 5
            | mark(g) << 6
            | mark(h) << 7;
        if found != 0 {
            return Some(at + found.trailing_zeros() as usize);
        }
        at += 8;
    }
    Some(at + text[at..].iter().position(|&byte| mark(byte) != 0)?)
}

/// The offset of the `{`, `}` or `;` that ends the statement at `start`. `closers` is an empty stack to work on.
///
/// As in PostCSS, comments between the last declaration of a block and its `}` are not part of it, so
/// the offset of the first of those ends it.
pub fn statement_end(text: &[u8], start: usize, is_css: bool, closers: &mut Vec<u8>) -> Option<usize> {
    let is_custom_property = matches!(text[start..], [b'-', b'-', next, ..] if next != b'>');
    let keeps_comments = is_custom_property || text[start] == b'@';
    let mut has_colon = None;
    let mut comments = 0..0;
    let mut at = start;
    loop {
        at = next_marked(text, at, &IS_PUNCTUATION)?;
        let byte = text[at];
        let follows_comments =
            || !comments.is_empty() && text[comments.end..at].trim_ascii_start().is_empty();
        let mut takes_blocks =
            || is_custom_property && *has_colon.get_or_insert_with(|| text[start..at].contains(&b':'));
        let is_interpolation = || !is_css && matches!(text[start..at].last(), Some(b'#' | b'@'));
        match byte {
            b';' if closers.is_empty() => return Some(at),
            b'}' if closers.is_empty() => {
                return Some(if !keeps_comments && follows_comments() { comments.start } else { at });
            }
            b'{' if closers.is_empty() && !takes_blocks() && !is_interpolation() => return Some(at),
            b'(' if is_unquoted_url(text, at) => at = url_end(text, at)?,
            b'(' => closers.push(b')'),
            b'[' => closers.push(b']'),
            b'{' => closers.push(b'}'),
            b'"' | b'\'' => at = string_end(text, at)?,
            b'\\' => at = escaped_name_end(text, start, at, closers)?,
            b'/' if text.get(at + 1) == Some(&b'*') || !is_css && text.get(at + 1) == Some(&b'/') => {
                let end = if text[at + 1] == b'*' { comment_end(text, at) } else { line_end(text, at) }?;
                comments = if follows_comments() { comments.start } else { at }..end;
                at = end - 1;
            }
            _ => drop(closers.pop_if(|closer| *closer == byte)),
        }
        at += 1;
    }
}

/// Skips a name whose first escape is at `backslash`, and a `(` after it, as that may be `\75rl(`.
/// Returns the offset of the last byte that it took.
fn escaped_name_end(text: &[u8], start: usize, backslash: usize, closers: &mut Vec<u8>) -> Option<usize> {
    let end = name_end(text, backslash);
    if end == backslash || text.get(end) != Some(&b'(') {
        return Some(backslash.max(end.saturating_sub(1)));
    }
    let mut name_start =
        backslash - text[start..backslash].iter().rev().take_while(|&&byte| is_name_byte(byte)).count();
    if text.get(..name_start + 2).is_some_and(ends_with_html_comment_mark) {
        name_start += 2;
    }
    let is_url =
        str::from_utf8(&text[name_start..end]).is_ok_and(|name| unescaped(name).eq_ignore_ascii_case("url"));
    if is_url && begins_token(&text[..name_start]) && !is_quoted(text, end) {
        return url_end(text, end);
    }
    closers.push(b')');
    Some(end)
}

fn is_line_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r' | b'\x0C')
}

pub fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | b'\0' | 0x80..)
}

/// The offset after the name that begins at `at`.
pub fn name_end(text: &[u8], mut at: usize) -> usize {
    loop {
        match text[at..] {
            [b'\\', next, ..] if !is_line_break(next) => at = escape_end(text, at),
            [byte, ..] if is_name_byte(byte) => at += 1,
            _ => return at,
        }
    }
}

/// The offset after the escape at `backslash`. Hex digits take one white space after them along.
pub fn escape_end(text: &[u8], backslash: usize) -> usize {
    let digits = text[backslash + 1..].iter().take(6).take_while(|byte| byte.is_ascii_hexdigit()).count();
    let end = backslash + 1 + digits;
    match text[end..] {
        [b'\r', b'\n', ..] => end + 2,
        [next, ..] if digits == 0 || next.is_ascii_whitespace() => end + 1,
        _ => end,
    }
}

/// The offset of the line break after `start`.
pub fn line_end(text: &[u8], start: usize) -> Option<usize> {
    Some(start + memchr2(b'\n', b'\r', &text[start..])?)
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
pub fn string_end(text: &[u8], start: usize) -> Option<usize> {
    let quote = text[start];
    let mut at = start + 1;
    loop {
        at += text[at..].iter().position(|&byte| byte == quote || byte == b'\\' || is_line_break(byte))?;
        if text[at] != b'\\' {
            return Some(at);
        }
        at = escape_end(text, at);
    }
}

/// Whether a name after `before` is a token of its own, and not the end of `#url`, `@url` or `blurl`.
fn begins_token(before: &[u8]) -> bool {
    ends_with_html_comment_mark(before)
        || !before.last().is_some_and(|&byte| is_name_byte(byte) || matches!(byte, b'#' | b'@'))
}

/// Whether `text` ends with the token `<!--`, whose hyphens are no part of a name.
fn ends_with_html_comment_mark(text: &[u8]) -> bool {
    let is_escaped = |before: &[u8]| before.iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1;
    text.strip_suffix(b"<!--").is_some_and(|before| !is_escaped(before))
}

fn is_quoted(text: &[u8], parenthesis: usize) -> bool {
    matches!(text[parenthesis + 1..].trim_ascii_start().first(), Some(b'"' | b'\''))
}

pub fn is_unquoted_url(text: &[u8], parenthesis: usize) -> bool {
    let Some((before, name)) = text[..parenthesis].split_last_chunk::<3>() else { return false };
    name.eq_ignore_ascii_case(b"url") && begins_token(before) && !is_quoted(text, parenthesis)
}

/// The offset of the closing parenthesis.
pub fn url_end(text: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += memchr2(b')', b'\\', text.get(at..)?)?;
        if text[at] == b')' {
            return Some(at);
        }
        at += 2;
    }
}
