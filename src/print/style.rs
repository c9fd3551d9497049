//! The author's spacing, which new queries follow. Comments are not copied.

use crate::edit::Span;
use crate::syntax::{List, Query, Spacing, Test};

/// It is copied for every fallback of the list, so a longer one would blow the output up.
const LONGEST_SEPARATOR: usize = 200;

/// The list's first comma, with the white space that parts it from two queries.
pub fn comma_spacing(list: &List) -> &str {
    let source = &list.source;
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
    let is_and = |gap: &&str| gap.len() <= LONGEST_SEPARATOR && gap.trim_ascii().eq_ignore_ascii_case("and");
    query.source.get(gap).filter(is_and).unwrap_or(" and ")
}

/// What stands before, between and after the name and the value of a `(name: value)` test.
pub fn punctuation<'q>(query: &'q Query, test: &Test) -> [&'q str; 3] {
    let written = |gap: Span, usual| query.source.get(gap).filter(|gap| !gap.contains('/')).unwrap_or(usual);
    match test.spacing {
        Spacing::Usual => ["(", ": ", ")"],
        Spacing::Minified => ["(", ":", ")"],
        Spacing::AsWritten => [
            written(test.span.start..test.name.start, "("),
            written(test.name.end..test.value.start, ": "),
            written(test.value.end..test.span.end, ")"),
        ],
    }
}
