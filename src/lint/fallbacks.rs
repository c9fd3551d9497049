//! `missing-fallback`, and the warnings of the rewrite.

use crate::browsers::Namer;
use crate::code::Code;
use crate::diagnostic::Diagnostic;
use crate::edit::splice;
use crate::images::Stack;
use crate::occurrences::{Content, Occurrences};
use crate::problems::{Problem, quote_advice};
use crate::rewrite::{Rewrite, rewrite_images, rewrite_occurrence};
use crate::settings::Settings;
use std::rc::Rc;

pub fn of_occurrence(content: &Content, settings: &Settings, namer: &Namer) -> Vec<Problem> {
    let rewrite = |modernize| {
        rewrite_occurrence(
            content,
            &Settings { remove: false, modernize, close_gaps: Rc::default(), ..settings.clone() },
        )
    };
    let as_written = rewrite(false);
    let missing = missing_fallback(&content.css, &as_written, namer);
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
        let missing = missing_fallback(&occurrences.content(&occurrences[occurrence]).css, &rewrite, namer);
        let problems = rewrite.problems.into_iter().chain(missing);
        findings.extend(problems.map(|problem| problem.finding(occurrences, &occurrences[occurrence])));
    }
    findings
}

fn missing_fallback(text: &str, rewrite: &Rewrite, namer: &Namer) -> Option<Problem> {
    if rewrite.edits.is_empty() {
        return None;
    }
    let rewritten = quote_advice(&splice(text, rewrite.changed_span(), &rewrite.edits));
    let harm = rewrite.harm.sentence(namer, rewrite.needed_by);
    let message = format!("{harm} Write {rewritten}, or let the build add the fallback.");
    Some(Problem {
        fix: rewrite.edits.clone(),
        ..Problem::new(Code::MissingFallback, &rewrite.extent, message)
    })
}
