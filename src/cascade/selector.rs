//! Which selectors every browser reads. One that it does not read voids its whole rule.

use crate::occurrences::{is_name_byte, split_selectors};

/// Those of Selectors Level 3, but `:not()`, whose argument may be newer.
const PSEUDO_NAMES: &str = "link visited hover active focus target root empty lang enabled disabled checked \
    first-child last-child only-child nth-child nth-last-child first-of-type last-of-type only-of-type nth-of-type \
    nth-last-of-type before after first-line first-letter";

/// Whether a browser that reads one selector of the list reads them all.
pub fn is_read_whole(list: &str) -> bool {
    let selectors = || split_selectors(list.as_bytes());
    selectors().nth(1).is_none() || selectors().all(is_level_3)
}

fn is_level_3(selector: &[u8]) -> bool {
    let mut colons = memchr::memchr_iter(b':', selector).filter(|&colon| !selector[..colon].ends_with(b"\\"));
    let is_known = |colon: usize| {
        let rest = &selector[colon + 1..];
        let name = &rest[..rest.iter().take_while(|&&byte| is_name_byte(byte)).count()];
        rest.starts_with(b":")
            || PSEUDO_NAMES.split(' ').any(|known| known.as_bytes().eq_ignore_ascii_case(name))
    };
    !selector.is_empty() && colons.all(is_known)
}
