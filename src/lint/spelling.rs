//! The slips that a rewrite has no reason to warn of. A name may be newer than our table, or a build step's.

use crate::analysis::{Meaning, Rule, missing_in};
use crate::browsers::Profile;
use crate::code::Code;
use crate::edit::{Edit, Span};
use crate::occurrences::{Content, OccurrenceKind};
use crate::problems::{Problem, is_about_opera, quote, unknown_name};
use crate::syntax::{FEATURES, Family, Fault, Feature, Home, List, MEDIA_TYPES, Query, Subject};
use crate::syntax::{is_density_name, nearest, split_bound, unescaped, unknown_loose_names};

const DENSITY_NAMES: [&str; 6] = [
    "resolution",
    "min-resolution",
    "max-resolution",
    "-webkit-device-pixel-ratio",
    "-webkit-min-device-pixel-ratio",
    "-webkit-max-device-pixel-ratio",
];

/// The names that no standard has, and stray commas, in any occurrence.
pub fn unknown_names(content: &Content) -> Vec<Problem> {
    match (content.kind, content.list_start) {
        (OccurrenceKind::Sizes, _) => {
            content.sizes().unwrap_or_default().iter().flat_map(|run| in_list(&run.list)).collect()
        }
        (_, Some(start)) => {
            content.list().into_iter().flat_map(in_list).map(|problem| problem.shifted(start)).collect()
        }
        _ => Vec::new(),
    }
}

fn in_list(list: &List) -> Vec<Problem> {
    let mut problems = Vec::from_iter(stray_comma(list));
    for query in &list.queries {
        problems.extend(misspelled_medium(query));
        let unknown = query.tests.iter().filter(|test| {
            matches!(test.subject, Subject::UnknownFeature(_) | Subject::Enclosed(_)) && !test.name.is_empty()
        });
        let mut names = Vec::from_iter(unknown.map(|test| test.name.clone()));
        if matches!(query.fault, Some(Fault::Variable)) {
            names.extend(unknown_loose_names(query));
        }
        problems.extend(names.iter().filter_map(|name| unknown_feature(query, name, list)));
    }
    problems
}

fn stray_comma(list: &List) -> Option<Problem> {
    let empty = list.queries.iter().position(|query| query.span.is_empty())?;
    let &comma = list.commas.get(empty).or(list.commas.last())?;
    let span = comma..comma + 1;
    // With no query at all, a list matches everywhere.
    let Some(last_query) = list.queries.iter().rposition(|query| !query.span.is_empty()) else {
        let message = "This list has only commas, so it never matches. Write a query, or remove the rule.";
        return Some(Problem::new(Code::InvalidQuery, &span, message.into()));
    };
    let is_stray = |index: usize| index >= last_query || list.queries[index].span.is_empty();
    let strays = list.commas.iter().enumerate().filter(|&(index, _)| is_stray(index));
    // `@media,print` must not become `@mediaprint`.
    let fix =
        strays.map(|(_, &comma)| Edit::new(comma..comma + 1, if comma == 0 { " " } else { "" })).collect();
    let message = "This comma has no query on one side. Remove it.".into();
    Some(Problem { fix, ..Problem::new(Code::InvalidQuery, &span, message) })
}

/// The density names that never existed. With `modernize`, they are left to `legacy-prefix`.
pub fn misspellings(rule: &Rule, modernize: bool) -> Vec<Problem> {
    let is_dead = |meaning: &&Meaning| {
        !modernize
            && meaning.query.has(Family::Nonexistent)
            && !meaning.is_sniff()
            && !is_harmless(meaning, rule)
    };
    let problems = rule.queries.iter().filter(is_dead).flat_map(|Meaning { query, .. }| {
        let dead = query.density_tests().filter(|(_, density)| density.family == Family::Nonexistent);
        dead.filter(|(test, _)| !is_about_opera(query, &test.name)).map(|(test, _)| unknown_name(query, test))
    });
    problems.collect()
}

/// Whether the rest of the list matches all that the query was meant to, as in most old mixins.
fn is_harmless(meaning: &Meaning, rule: &Rule) -> bool {
    let is_covered = |region| missing_in(Profile::current().into(), region, rule.queries.iter()).is_empty();
    rule.is_uncertain || meaning.regions.iter().all(is_covered)
}

fn misspelled_medium(query: &Query) -> Option<Problem> {
    let span =
        query.medium.as_ref().filter(|_| query.dialect.home == Home::Media && query.fault.is_none())?;
    let name = unescaped(query.slice(span));
    if name.starts_with("--") && query.modifier.is_none() {
        return typo(query, span, &[format!("({name})")]);
    }
    let meant = nearest(&name, MEDIA_TYPES.into_iter().chain(["only screen"]));
    let first = *meant.first()?;
    // A type of one's own is a way to switch a rule off, as `xscreen` is, and many words are one slip from `all`.
    let mut letters = name.chars().filter(char::is_ascii_alphabetic);
    if first != "all"
        && name.len() <= first.len()
        && letters.all(|letter| first.contains(letter.to_ascii_lowercase()))
    {
        return typo(query, span, &meant);
    }
    let message = format!("No browser has ever read {}. If you meant `{first}`, write that.", quote(&name));
    Some(Problem::new(Code::UnknownFeature, span, message))
}

fn unknown_feature(query: &Query, span: &Span, list: &List) -> Option<Problem> {
    let name = query.slice(span).to_ascii_lowercase();
    let bare = split_bound(&name).1;
    let homes = Feature::named(bare).map(|feature| feature.homes);
    let advice = if let Some(homes) = homes.or(is_density_name(&name).then_some(&[Home::Media])) {
        format!("is not tested here, so this never matches. Write it in `{}`.", homes[0].name())
    } else if let Some(typo) = typo(query, span, &nearest(&name, names_in(query.dialect.home))) {
        return Some(typo);
    } else if bare.starts_with('-') || has_prefixed_equivalent(&name, list) {
        return None;
    } else {
        "is no standard feature, so this never matches. Write the name of one, or remove the test.".into()
    };
    Some(Problem::new(Code::UnknownFeature, span, format!("{} {advice}", quote(query.slice(span)))))
}

/// `(transform-3d), (-webkit-transform-3d)` was written for a standard that never came.
fn has_prefixed_equivalent(name: &str, list: &List) -> bool {
    let is_equivalent = |other: &str| {
        let unprefixed = other.strip_prefix('-').and_then(|other| other.split_once('-'));
        unprefixed.is_some_and(|(_, other)| other.eq_ignore_ascii_case(name))
    };
    // Only a made-up list has its equivalents further on.
    let tests = list.queries.iter().flat_map(|query| query.tests.iter().map(|test| query.slice(&test.name)));
    tests.take(64).any(is_equivalent)
}

fn names_in(home: Home) -> Vec<String> {
    let is_media = home == Home::Media;
    let features =
        FEATURES.iter().filter(|feature| feature.homes.iter().any(|&own| (own == Home::Media) == is_media));
    let names = features.flat_map(|feature| {
        let prefixes: &[&str] = if feature.is_range() { &["", "min-", "max-"] } else { &[""] };
        prefixes.iter().map(|prefix| [prefix, feature.name].concat())
    });
    names.chain(DENSITY_NAMES.into_iter().filter(|_| is_media).map(String::from)).collect()
}

fn typo(query: &Query, span: &Span, meant: &[impl AsRef<str>]) -> Option<Problem> {
    let meant: Vec<_> = meant.iter().map(AsRef::as_ref).collect();
    let first = meant.first()?;
    let message =
        format!("No browser has ever read {}. Write `{}`.", quote(query.slice(span)), meant.join("` or `"));
    let fix = Vec::from_iter((meant.len() == 1).then(|| Edit::new(span.clone(), *first)));
    Some(Problem { fix, ..Problem::new(Code::UnknownFeature, span, message) })
}
