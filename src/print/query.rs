//! Whole queries.

use super::style::conjunction;
use super::test::{name_of, value_of, write_test};
use crate::edit::Edit;
use crate::syntax::{Modifier, Query, Spelling, Test, Wording};
use tiny_sort::stable::sort_by_key;

/// A query that was made from one branch. It is empty if it has no type and no tests, and so always matches.
pub fn print(query: &Query) -> String {
    let mut text = String::with_capacity(64);
    write_head(&mut text, query);
    let mut previous_end = query.medium.as_ref().map_or(0, |medium| medium.end);
    for test in &query.tests {
        if !text.is_empty() {
            text.push_str(conjunction(query, previous_end..test.span.start));
        }
        write_test(&mut text, query, test);
        previous_end = test.span.end;
    }
    text
}

/// `only screen`, `not all` or nothing.
fn write_head(text: &mut String, query: &Query) {
    let Some(name) = &query.medium else {
        return text.push_str(if query.is_negated() { "not all" } else { "" });
    };
    let written = &query.source[query.span.start..name.end];
    match query.modifier {
        _ if !written.contains("/*") => text.push_str(written),
        Some(Modifier::Not) => text.extend(["not ", query.slice(name)]),
        _ => text.extend(["only ", query.slice(name)]),
    }
}

/// The tests that take the place of one, as the two bounds of an equality do.
pub fn print_conjunction(query: &Query, tests: &[Test]) -> String {
    let mut text = String::new();
    for test in tests {
        text.push_str(if text.is_empty() { "" } else { " and " });
        write_test(&mut text, query, test);
    }
    if query.uses.contains(Spelling::LOGIC) { format!("({text})") } else { text }
}

/// The edits that turn the author's text into a query whose names and values were changed in place.
pub fn patches(query: &Query) -> Vec<Edit> {
    let mut edits = Vec::new();
    for tests in query.tests.chunk_by(|a, b| a.value == b.value) {
        let test = &tests[0];
        if test.wording != Wording::NewValue {
            continue;
        } else if tests.len() > 1 {
            edits.push(Edit::new(test.span.clone(), print_conjunction(query, tests)));
            continue;
        }
        if test.density().is_some() {
            edits.push(Edit::new(test.name.clone(), name_of(query, test)));
        }
        edits.push(Edit::new(test.value.clone(), value_of(query, test)));
    }
    sort_by_key(&mut edits, |edit| edit.start);
    // The two tests of `(1 < -webkit-device-pixel-ratio < 2)` share their name.
    edits.dedup_by_key(|edit| edit.start);
    edits.retain(|edit| edit.text != query.source[edit.start..edit.end]);
    edits
}
