//! Splits a selector list, and spells each selector in one way, so that equal selectors have equal bytes.

use super::statement::{comment_end, escape_end, line_end, next_marked, string_end, table_of};

static IS_SPECIAL: [bool; 256] = table_of(b" \t\n\r\x0C,>+~()[]\"'/\\");

/// The selectors of a list, as they are written.
pub fn split_selectors(list: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = Some(list);
    std::iter::from_fn(move || {
        let list = rest?;
        rest = spell_first(list, &mut Vec::new());
        Some(list[..list.len() - rest.map_or(0, |rest| rest.len() + 1)].trim_ascii())
    })
}

/// Adds the first selector of `list` to `spelling`, with no comment, and no white space but that of a descendant
/// combinator. Returns what follows its comma.
pub fn spell_first<'a>(list: &'a [u8], spelling: &mut Vec<u8>) -> Option<&'a [u8]> {
    let (mut follows_compound, mut follows_space) = (false, false);
    let (mut at, mut depth) = (0, 0);
    loop {
        let start = at;
        at += 1;
        match list[start..] {
            [] => return None,
            [b',', ..] if depth == 0 => return Some(&list[at..]),
            [b'/', b'*', ..] => at = comment_end(list, start)?,
            [b'/', b'/', ..] => at = line_end(list, start)?,
            [b' ' | b'\t' | b'\n' | b'\r' | b'\x0C', ..] => follows_space = true,
            [byte, ..] => {
                let is_combinator = matches!(byte, b'>' | b'+' | b'~' | b',');
                let (opens, closes) = (matches!(byte, b'(' | b'['), matches!(byte, b')' | b']'));
                if follows_space && follows_compound && !is_combinator && !closes {
                    spelling.push(b' ');
                }
                (follows_compound, follows_space) = (!is_combinator && !opens, false);
                depth += i32::from(opens) - i32::from(closes);
                at = add_part(list, start, spelling);
            }
        }
    }
}

/// Adds the string, the escape, the mark or the run of other bytes at `start`, and returns its end.
fn add_part(list: &[u8], start: usize, spelling: &mut Vec<u8>) -> usize {
    let end = match list[start..] {
        [b'"' | b'\'', ..] => string_end(list, start).map_or(list.len(), |quote| quote + 1),
        [b'\\', _, ..] => escape_end(list, start),
        [byte, ..] if IS_SPECIAL[usize::from(byte)] => start + 1,
        _ => next_marked(list, start, &IS_SPECIAL).unwrap_or(list.len()),
    };
    // In WebAssembly, `extend_from_slice` is a call to the engine, which costs more than these few bytes do.
    list[start..end].iter().for_each(|&byte| spelling.push(byte));
    end
}

/// Whether it has a Sass or Less variable, or the `…` of a template's hole. Equal texts may then differ in the end.
pub fn contains_variable(text: &[u8]) -> bool {
    static MAY_BEGIN_VARIABLE: [bool; 256] = table_of(b"{$@\xE2");
    let next = |from| next_marked(text, from, &MAY_BEGIN_VARIABLE);
    std::iter::successors(next(0), |at| next(at + 1)).any(|at| match text[at..] {
        [b'$', b'=', ..] => false,
        [b'{' | b'$' | b'@', ..] => !text[..at].ends_with(b"\\"),
        [0xE2, 0x80, 0xA6, ..] => true,
        _ => false,
    })
}
