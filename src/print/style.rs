//! The author's spacing, which new queries follow. Comments are not copied.

use crate::Span;
use crate::syntax::{List, Query, Test};

/// The list's first comma, with the white space around it.
pub fn comma_spacing<'a>(source: &'a str, list: &List) -> &'a str {
    let ([first, second, ..], Some(&comma)) = (&list.queries[..], list.commas.first()) else { return ", " };
    let start = first.span.end + source[first.span.end..comma].trim_ascii_end().len();
    let end = second.span.start - source[comma + 1..second.span.start].trim_ascii_start().len();
    &source[start..end]
}

/// The `and` that the author wrote in `gap`, if that is all there is.
pub fn conjunction(query: &Query, gap: Span) -> &str {
    query.source.get(gap).filter(|gap| gap.trim_ascii().eq_ignore_ascii_case("and")).unwrap_or(" and ")
}

/// Writes `(name: value)` with the spacing of `model`.
pub fn write_test(text: &mut String, query: &Query, model: &Test, name: &str, value: &str) {
    let spacing = |gap: Span, default: &'static str| {
        let is_plain = |written: &&str| !model.is_range_syntax() && !written.contains('/');
        query.source.get(gap).filter(is_plain).unwrap_or(default)
    };
    text.extend([
        spacing(model.span.start..model.name.start, "("),
        name,
        spacing(model.name.end..model.value.start, ": "),
        value,
        spacing(model.value.end..model.span.end, ")"),
    ]);
}
