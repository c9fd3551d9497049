//! The author's spacing, which new queries follow. Comments are not copied.

use crate::Span;
use crate::syntax::{List, Query, Test};

/// It is copied for every fallback of the list, so a longer one would blow the output up.
const LONGEST_SEPARATOR: usize = 200;

/// The list's first comma, with the white space that parts it from two queries.
pub fn comma_spacing<'a>(source: &'a str, list: &List) -> &'a str {
    let ([first, second, ..], Some(&comma)) = (&list.queries[..], list.commas.first()) else { return ", " };
    if first.span.is_empty() || second.span.is_empty() {
        return ",";
    }
    let start = first.span.end + source[first.span.end..comma].trim_ascii_end().len();
    let end = second.span.start - source[comma + 1..second.span.start].trim_ascii_start().len();
    if end - start > LONGEST_SEPARATOR { ", " } else { &source[start..end] }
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
