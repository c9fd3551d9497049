//! `missing-fallback`, and the warnings of the rewrite.

use crate::browsers::Namer;
use crate::code::Code;
use crate::diagnostic::Diagnostic;
use crate::edit::splice;
use crate::images::Stack;
use crate::occurrences::{Content, OccurrenceKind, Occurrences};
use crate::problems::{Problem, quote_advice};
use crate::rewrite::{Rewrite, rewrite_images, rewrite_occurrence};
use crate::settings::Settings;
use crate::syntax::Spelling;
use std::rc::Rc;

/// The first that a target lacks is named.
const CAUSES: [(Spelling, &str); 4] = [
    (Spelling::RANGE, "range syntax"),
    (Spelling::LOGIC, "`or` or `not` in a query"),
    (Spelling::MATH, "math in a query"),
    (Spelling::UNITS, "`resolution`"),
];

pub fn of_occurrence(content: &Content, settings: &Settings, namer: &Namer) -> Vec<Problem> {
    let rewrite = |modernize| {
        rewrite_occurrence(
            content,
            &Settings { remove: false, modernize, close_gaps: Rc::default(), ..settings.clone() },
        )
    };
    let as_written = rewrite(false);
    let missing = missing_fallback(content, &as_written, namer);
    // What `modernize` fixes is left to `legacy-prefix`.
    let warned = if settings.modernize { rewrite(true) } else { as_written };
    warned.problems.into_iter().chain(missing).collect()
}

pub fn of_image_stack(
    stack: &Stack,
    occurrences: &Occurrences,
    settings: &Settings,
    namer: &Namer,
) -> Vec<Diagnostic> {
    let mut findings = Vec::new();
    for (occurrence, rewrite) in rewrite_images(stack, occurrences, settings) {
        let missing = missing_fallback(occurrences.content(&occurrences[occurrence]), &rewrite, namer);
        let problems = rewrite.problems.into_iter().chain(missing);
        findings.extend(problems.map(|problem| problem.finding(occurrences, &occurrences[occurrence])));
    }
    findings
}

fn missing_fallback(content: &Content, rewrite: &Rewrite, namer: &Namer) -> Option<Problem> {
    if rewrite.edits.is_empty() {
        return None;
    }
    let rewritten = quote_advice(&splice(&content.css, rewrite.changed_span(), &rewrite.edits));
    let harm = rewrite.harm.sentence(namer, rewrite.needed_by);
    let message = format!("{harm} Write {rewritten}, or let the build add the fallback.");
    Some(Problem {
        fix: rewrite.edits.clone(),
        browsers: namer.names(rewrite.needed_by),
        cause: Some(cause_of(content, rewrite)),
        ..Problem::new(Code::MissingFallback, &rewrite.extent, message)
    })
}

fn cause_of(content: &Content, rewrite: &Rewrite) -> &'static str {
    let lists = match content.kind {
        OccurrenceKind::Declaration | OccurrenceKind::Container => return "`image-set()`",
        OccurrenceKind::Sizes => content.sizes().unwrap_or_default().iter().map(|run| &run.list).collect(),
        _ => Vec::from_iter(content.list()),
    };
    let uses: Spelling = lists.iter().flat_map(|list| &list.queries).map(|query| query.uses).collect();
    let unread = uses - rewrite.needed_by.profiles.common_spellings();
    match CAUSES.iter().find(|(spelling, _)| unread.intersects(*spelling)) {
        Some((_, cause)) => cause,
        None if content.css.to_ascii_lowercase().contains("rem") => "`rem` in a query",
        None => "a value in a query",
    }
}
