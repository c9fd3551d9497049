//! `missing-fallback`, and the warnings of the rewrite.

use super::finding::{Finding, Flaw, LintCode};
use crate::browsers::Namer;
use crate::edit::splice;
use crate::images::Stack;
use crate::options::{Options, Settings};
use crate::problems::quote_advice;
use crate::rewrite::{Rewrite, rewrite_images, rewrite_site};
use crate::sites::{Content, Sites};

const MOST_NAMES: usize = 3;

pub fn of_site(content: &Content, settings: Settings, namer: &Namer) -> Vec<Flaw> {
    let rewrite = |options| rewrite_site(content.kind, &content.css, Settings { options, ..settings }, &[]);
    let as_written = rewrite(Options { remove: false, modernize: false, ..settings.options });
    let missing = missing_fallback(&content.css, &as_written, namer);
    // What `modernize` mends is left to `legacy-prefix`.
    let warned = if settings.options.modernize {
        rewrite(Options { remove: false, ..settings.options })
    } else {
        as_written
    };
    warned.problems.into_iter().map(Flaw::from).chain(missing).collect()
}

pub fn of_image_stack(stack: &Stack, sites: &Sites, settings: Settings, namer: &Namer) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (site, rewrite) in rewrite_images(stack, sites, settings) {
        let missing = missing_fallback(&sites.content(&sites[site]).css, &rewrite, namer);
        let flaws = rewrite.problems.into_iter().map(Flaw::from).chain(missing);
        findings.extend(flaws.map(|flaw| flaw.at(sites, site)));
    }
    findings
}

fn missing_fallback(text: &str, rewrite: &Rewrite, namer: &Namer) -> Option<Flaw> {
    if rewrite.edits.is_empty() {
        return None;
    }
    let names = namer.names(rewrite.needed_by);
    let mut browsers = names[..names.len().min(MOST_NAMES)].join(", ");
    if names.len() > MOST_NAMES {
        browsers += &format!(" and {} more", names.len() - MOST_NAMES);
    }
    let rewritten = quote_advice(&splice(text, rewrite.changed_span(), &rewrite.edits));
    let message = format!(
        "As written, this is wrong in {browsers}. Write {rewritten}, or let the build add the fallback."
    );
    Some(Flaw {
        fix: rewrite.edits.clone(),
        ..Flaw::new(LintCode::MissingFallback, &rewrite.extent, message)
    })
}
