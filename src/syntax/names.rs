//! The names of density features.

use super::comparison::Comparison;
use cssparser::{Parser, ParserInput};
use std::borrow::Cow;

/// Every density name contains one of these, in any letter case, or else an escape.
pub const DENSITY_WORDS: [&str; 2] = ["resolution", "pixel-ratio"];

#[derive(Clone, Copy, PartialEq)]
pub enum DensityName {
    Resolution,
    Webkit,
    Moz,
    Opera,
    Nonexistent,
}

/// A cheap test that is true of all text with a density test.
pub fn may_contain_density_test(text: &str) -> bool {
    let contains = |word: &str| {
        let first = word.as_bytes()[0];
        let mut windows = text.as_bytes().windows(word.len());
        windows.any(|window| window[0] | 0x20 == first && window.eq_ignore_ascii_case(word.as_bytes()))
    };
    DENSITY_WORDS.into_iter().any(contains) || text.contains('\\')
}

pub fn is_density_name(name: &str) -> bool {
    const RATIO: &[u8] = b"device-pixel-ratio";
    let is_ratio =
        name.as_bytes().last_chunk::<{ RATIO.len() }>().is_some_and(|end| end.eq_ignore_ascii_case(RATIO));
    is_ratio && !name.starts_with("--")
        || ["resolution", "min-resolution", "max-resolution"]
            .iter()
            .any(|known| name.eq_ignore_ascii_case(known))
}

/// Reads a `device-pixel-ratio` name that lightningcss does not know.
pub fn identify_rare_name(name: &str) -> (DensityName, Option<Comparison>) {
    let name = name.to_ascii_lowercase();
    let prefix =
        [Comparison::AtLeast, Comparison::AtMost].into_iter().find(|bound| name.contains(bound.prefix()));
    let is_opera = name == format!("-o-{}device-pixel-ratio", prefix.map_or("", Comparison::prefix));
    (if is_opera { DensityName::Opera } else { DensityName::Nonexistent }, prefix)
}

/// The comparison of a name's `min-` or `max-`, and the name without it.
pub fn split_bound(name: &str) -> (Option<Comparison>, &str) {
    let split = [Comparison::AtLeast, Comparison::AtMost].into_iter().find_map(|bound| {
        let (prefix, bare) = name.split_at_checked(bound.prefix().len())?;
        prefix.eq_ignore_ascii_case(bound.prefix()).then_some((Some(bound), bare))
    });
    split.unwrap_or((None, name))
}

/// `dppx` for the identifier `\64ppx`.
pub fn unescaped(name: &str) -> Cow<'_, str> {
    if !name.contains('\\') {
        return name.into();
    }
    let mut input = ParserInput::new(name);
    Parser::new(&mut input).expect_ident().map_or(name.into(), |name| name.to_string().into())
}
