//! Splits a selector list, and spells each selector in one way, so that equal selectors have equal bytes.

use super::statement::{comment_end, escape_end, line_end, string_end};
use memchr::memchr;

/// The selectors of a list, as they are written.
pub fn split_selectors(list: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = Some(list);
    std::iter::from_fn(move || {
        let list = rest?;
        let comma = first_comma(list);
        rest = comma.map(|comma| &list[comma + 1..]);
        Some(list[..comma.unwrap_or(list.len())].trim_ascii())
    })
}

fn first_comma(list: &[u8]) -> Option<usize> {
    memchr(b',', list)?;
    let (mut at, mut depth) = (0, 0);
    loop {
        match list.get(at)? {
            b',' if depth == 0 => return Some(at),
            b'(' | b'[' => depth += 1,
            b')' | b']' => depth -= 1,
            _ => {}
        }
        at = part_end(list, at);
    }
}

/// The offset after the string, comment, escape or single byte at `at`.
fn part_end(text: &[u8], at: usize) -> usize {
    let end = match text[at..] {
        [b'/', b'*', ..] => comment_end(text, at),
        [b'/', b'/', ..] => line_end(text, at),
        [b'"' | b'\'', ..] => string_end(text, at).map(|quote| quote + 1),
        [b'\\', _, ..] => Some(escape_end(text, at)),
        _ => Some(at + 1),
    };
    end.unwrap_or(text.len())
}

/// Adds `selector` to `spelling`, with no comment, and with no white space but that of a descendant combinator.
pub fn spell(selector: &[u8], spelling: &mut Vec<u8>) {
    let (mut follows_compound, mut follows_space) = (false, false);
    let mut at = 0;
    while at < selector.len() {
        let part = &selector[at..part_end(selector, at)];
        at += part.len();
        match part {
            [b'/', _, ..] => {}
            [byte] if byte.is_ascii_whitespace() => follows_space = true,
            _ => {
                let is_combinator = matches!(part, b">" | b"+" | b"~" | b",");
                if follows_space && follows_compound && !is_combinator && !matches!(part, b")" | b"]") {
                    spelling.push(b' ');
                }
                spelling.extend_from_slice(part);
                (follows_compound, follows_space) = (!is_combinator && !matches!(part, b"(" | b"["), false);
            }
        }
    }
}

/// Whether it has a Sass or Less variable, or the `…` of a template's hole. Equal texts may then differ in the end.
pub fn holds_variable(text: &[u8]) -> bool {
    (0..text.len()).any(|at| match text[at..] {
        [b'$', b'=', ..] => false,
        [b'{' | b'$' | b'@', ..] => !text[..at].ends_with(b"\\"),
        [0xE2, 0x80, 0xA6, ..] => true,
        _ => false,
    })
}
