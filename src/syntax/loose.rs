//! What can be told of a query that has no tree, as one with a Sass variable has none.

use super::Dialect;
use super::comparison::Comparison;
use super::fault::Fault;
use super::holes::has_hole;
use super::list::List;
use super::names::{is_density_name, split_bound};
use super::table::Feature;
use super::tree::Query;
use crate::edit::{Span, trimmed};
use crate::settings::Extent;

pub enum LooseTest {
    /// A test with no variable, as a query of its own.
    Plain(Query),
    /// A test of width or height whose value is a Sass or Less expression, or such an expression for a whole query.
    Variable {
        features: Vec<Extent>,
        /// `Equal` where it is not known.
        comparison: Comparison,
        /// `$medium`, if the value is only that.
        name: Option<String>,
    },
}

/// Whether it has a variable of Sass or Less, and not only the holes of a template.
pub fn has_source_variable(text: &str) -> bool {
    text.split("${").any(|part| part.contains(['$', '@']) || part.contains("#{"))
}

pub fn loose_tests(query: &str, dialect: Dialect) -> Vec<(Span, LooseTest)> {
    let mut tests = Vec::new();
    let mut has_variable_outside = false;
    let mut rest = 0;
    while let Some(span) = next_test(query, rest) {
        has_variable_outside |= has_source_variable(&query[rest..span.start]);
        rest = span.end;
        let text = &query[span.clone()];
        let Some(alone) = List::parse(text, dialect).ok().and_then(|mut list| list.queries.pop()) else {
            continue;
        };
        // The numbers that a template is filled with are its script's to contain.
        let is_hole = has_hole(text);
        let is_variable = matches!(alone.fault, Some(Fault::Variable)) && !is_hole;
        tests.push((span, if is_variable { with_variable(text) } else { LooseTest::Plain(alone) }));
    }
    if has_variable_outside || has_source_variable(&query[rest..]) {
        let features = vec![Extent::Width, Extent::Height];
        tests.push((
            trimmed(query),
            LooseTest::Variable { features, comparison: Comparison::Equal, name: None },
        ));
    }
    // `(min-width: $a) and (max-width: $a)` asks for one size, on purpose.
    let names = |tests: &[(Span, LooseTest)]| -> Vec<_> {
        tests.iter().filter_map(|(_, test)| test.name().cloned()).take(3).collect()
    };
    if matches!(&names(&tests)[..], [first, second] if first == second) {
        for (_, test) in &mut tests {
            if let LooseTest::Variable { name, .. } = test {
                *name = None;
            }
        }
    }
    tests
}

/// The names before a colon or a comparison that are no feature anywhere: `min-widht` in `(min-widht: $md)`.
pub fn unknown_loose_names(query: &Query) -> impl Iterator<Item = Span> {
    let text = &query.source[..query.span.end];
    let tests = std::iter::successors(next_test(text, query.span.start), |test| next_test(text, test.end));
    tests.filter_map(|test| {
        let is_call =
            text[..test.start].ends_with(|letter: char| !letter.is_whitespace() && !"(,".contains(letter));
        let inside = &text[test.start + 1..test.end];
        let span = trimmed(&inside[..inside.find([':', '<', '>', '='])?]);
        let name = &inside[span.clone()];
        let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-');
        let is_unknown = Feature::named(split_bound(name).1).is_none() && !is_density_name(name);
        (!is_call && is_name && is_unknown).then(|| test.start + 1 + span.start..test.start + 1 + span.end)
    })
}

impl LooseTest {
    fn name(&self) -> Option<&String> {
        if let LooseTest::Variable { name, .. } = self { name.as_ref() } else { None }
    }
}

/// The next parentheses that do not only group others.
fn next_test(query: &str, from: usize) -> Option<Span> {
    let opens_test = |start: &usize| {
        let inside = query[start + 1..].trim_ascii_start();
        !inside.starts_with('(') && !inside.get(..4).is_some_and(|word| word.eq_ignore_ascii_case("not "))
    };
    let start = query[from..].match_indices('(').map(|(at, _)| from + at).find(opens_test)?;
    let mut depth = 0;
    let length = query[start..].bytes().position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0
    })?;
    Some(start..start + length + 1)
}

fn with_variable(test: &str) -> LooseTest {
    let inside = test[1..test.len() - 1].trim_ascii();
    let (left, rest) = inside.split_at(inside.find([':', '<', '>', '=']).unwrap_or(inside.len()));
    let value = rest.trim_start_matches([':', '<', '>', '=']);
    let (left, operator) = (left.trim_ascii().to_ascii_lowercase(), &rest[..rest.len() - value.len()]);
    let (comparison, feature) = match (left.strip_prefix("min-"), left.strip_prefix("max-"), operator) {
        (Some(feature), _, _) => (Comparison::AtLeast, feature),
        (_, Some(feature), _) => (Comparison::AtMost, feature),
        (.., "<") => (Comparison::Less, &*left),
        (.., "<=") => (Comparison::AtMost, &*left),
        (.., ">=") => (Comparison::AtLeast, &*left),
        (.., ">") => (Comparison::Greater, &*left),
        _ => (Comparison::Equal, &*left),
    };
    if feature.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'-') {
        return LooseTest::Variable {
            features: Vec::from_iter(Extent::of(feature)),
            comparison,
            name: variable_name(value),
        };
    }
    // The name comes later, as in `($small < width)`, or is a variable itself.
    let named: Vec<_> =
        [Extent::Width, Extent::Height].into_iter().filter(|extent| value.contains(extent.name())).collect();
    let features = if named.is_empty() && !value.contains("resolution") {
        vec![Extent::Width, Extent::Height]
    } else {
        named
    };
    LooseTest::Variable { features, comparison: Comparison::Equal, name: None }
}

/// `$a` for `$a` and `#{$a}`, `theme.$a` for itself, and `@a` for `@a` and `@{a}`.
fn variable_name(value: &str) -> Option<String> {
    let value = value.trim_ascii();
    let name = match (value.strip_prefix("#{"), value.strip_prefix("@{")) {
        (Some(inside), _) => inside.strip_suffix('}')?.trim_ascii().into(),
        (_, Some(inside)) => format!("@{}", inside.strip_suffix('}')?),
        _ => value.to_string(),
    };
    let is_variable = name.contains(['$', '@']);
    (is_variable
        && name
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || !letter.is_ascii() || "$@._-".contains(letter)))
    .then_some(name)
}
