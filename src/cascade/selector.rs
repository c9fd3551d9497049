//! Which selectors every browser reads. One that it does not read voids its whole rule.

use crate::occurrences::{is_name_byte, split_selectors};

/// Whether a browser that reads one selector of the list reads them all.
pub fn is_read_whole(list: &str) -> bool {
    let selectors = || split_selectors(list.as_bytes());
    selectors().nth(1).is_none() || selectors().all(|one| str::from_utf8(one).is_ok_and(is_plain))
}

/// Tags, classes and ids, with the old combinators and the commonest pseudo-classes and pseudo-elements.
fn is_plain(selector: &str) -> bool {
    let is_name = |name: &str| name.starts_with(|first| first >= 'A') && name.bytes().all(is_name_byte);
    let is_compound = |compound: &str| {
        let names = without_any(compound, &[":hover", ":focus", ":active"]);
        names.strip_prefix(['.', '#']).unwrap_or(names).split(['.', '#']).all(is_name)
    };
    let mut sides = without_any(selector, &["::before", "::after"]).split(['>', '+', '~']);
    sides.all(|side| !side.trim_ascii().is_empty() && side.split_ascii_whitespace().all(is_compound))
}

fn without_any<'a>(text: &'a str, endings: &[&str]) -> &'a str {
    endings.iter().find_map(|ending| text.strip_suffix(ending)).unwrap_or(text)
}
