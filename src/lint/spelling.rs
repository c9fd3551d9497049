//! `unknown-feature` where the rewrite has no reason to warn: beside a working test, or in a name with a typo.

use crate::analysis::{Meaning, Rule, missing_in};
use crate::browsers::Profile;
use crate::code::Code;
use crate::edit::Edit;
use crate::problems::{Problem, quote, unknown_name};
use crate::syntax::{Family, Query, Subject, Test};

const NAMES: [&str; 12] = [
    "resolution",
    "min-resolution",
    "max-resolution",
    "-webkit-device-pixel-ratio",
    "-webkit-min-device-pixel-ratio",
    "-webkit-max-device-pixel-ratio",
    "width",
    "min-width",
    "max-width",
    "height",
    "min-height",
    "max-height",
];

/// With `modernize`, a name that never existed is left to `legacy-prefix`.
pub fn misspellings(rule: &Rule, modernize: bool) -> Vec<Problem> {
    let mut problems = Vec::new();
    for meaning in &rule.queries {
        let query = &meaning.query;
        problems.extend(query.tests.iter().filter_map(|test| typo(query, test)));
        if !modernize && query.has(Family::Nonexistent) && !meaning.is_sniff() && !is_harmless(meaning, rule)
        {
            let dead = query.density_tests().filter(|(_, density)| density.family == Family::Nonexistent);
            problems.extend(dead.map(|(test, _)| unknown_name(query, test)));
        }
    }
    problems
}

/// Whether the rest of the list matches all that the query was meant to, as in most old mixins.
fn is_harmless(meaning: &Meaning, rule: &Rule) -> bool {
    let is_covered = |region| missing_in(Profile::current().into(), region, rule.queries.iter()).is_empty();
    rule.is_uncertain || meaning.regions.iter().all(is_covered)
}

fn typo(query: &Query, test: &Test) -> Option<Problem> {
    let text = match &test.subject {
        Subject::UnknownFeature(_) | Subject::Enclosed(_) => query.slice(&test.name),
        _ => return None,
    };
    let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
    let word = text
        .split(|letter| !is_in_name(letter))
        .find(|word| word.starts_with(|letter: char| !letter.is_ascii_digit()))?;
    let start = test.name.start + text.find(word)?;
    let span = start..start + word.len();

    let nearest = nearest_names(word);
    if nearest.is_empty() {
        return None;
    }
    let message = format!("No browser has ever read {}. Write `{}`.", quote(word), nearest.join("` or `"));
    let fix = Vec::from_iter((nearest.len() == 1).then(|| Edit::new(span.clone(), nearest[0])));
    Some(Problem { fix, ..Problem::new(Code::UnknownFeature, &span, message) })
}

/// The names that `word` is most likely a typo of. A real name has none, and neither has a custom one.
fn nearest_names(word: &str) -> Vec<&'static str> {
    let word = word.to_ascii_lowercase();
    if word.starts_with("--") || NAMES.contains(&word.as_str()) {
        return Vec::new();
    }
    for slips in [1, 2] {
        let is_that_far = |name: &&str| {
            let most_slips = if name.len() > 10 { 2 } else { 1 };
            slips <= most_slips
                && word.len().abs_diff(name.len()) <= slips
                && strsim::osa_distance(&word, name) == slips
        };
        let names: Vec<_> = NAMES.into_iter().filter(is_that_far).collect();
        if !names.is_empty() {
            return names;
        }
    }
    Vec::new()
}
