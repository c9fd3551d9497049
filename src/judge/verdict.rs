//! Joins the facts of every file, and runs each check on them.

use super::bounds::Bounds;
use super::closing::{Blockers, breakpoints_with_gaps};
use super::custom_media::undefined_custom_media;
use super::facts::{CustomMedia, Facts, SizeTest};
use super::gaps::gaps;
use super::ladder::Ladder;
use super::mentions::{ScriptSizes, loose_bounds};
use super::overlaps::{overlapping_variables, overlaps};
use super::scripts::{script_mismatches, stale_listeners};
use crate::diagnostic::{Diagnostic, sort_diagnostics};
use crate::settings::Breakpoint;
use serde::Serialize;

/// What is to say about a whole site.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    /// One for each cause. A gap has a fix only if its breakpoint is safe to close.
    pub findings: Vec<Diagnostic>,
    /// The gaps that are safe to close.
    pub breakpoints: Vec<Breakpoint>,
    /// One for each breakpoint that stays open, at what blocks it.
    pub skipped: Vec<Diagnostic>,
}

/// Takes the files of a site one at a time, and keeps a bound that they repeat only once.
#[derive(Default)]
pub struct Judge {
    paths: Vec<String>,
    bounds: Bounds,
    custom_media: Vec<CustomMedia>,
    size_tests: Vec<SizeTest>,
    script_sizes: ScriptSizes,
}

impl Judge {
    /// The places of `facts` must have the file's index as their input.
    pub fn add(&mut self, path: &str, facts: Facts) {
        self.script_sizes.add(self.paths.len(), &facts);
        self.paths.push(path.into());
        let loose = facts.loose_texts.iter().flat_map(loose_bounds);
        for bound in facts.bounds.into_iter().chain(loose).filter(|bound| !bound.uses.is_empty()) {
            self.bounds.add(bound);
        }
        // Where no page links to a file, a build may yet supply the definition.
        self.custom_media.extend(
            facts.custom_media.into_iter().filter(|mention| mention.is_definition || facts.is_linked),
        );
        self.size_tests.extend(facts.size_tests);
    }

    /// For all that was added.
    pub fn verdict(mut self) -> Verdict {
        let bounds = &self.bounds.all;
        let blockers = Blockers::new(bounds, &self.script_sizes, &self.paths);
        let Verdict { mut findings, mut breakpoints, mut skipped } = Verdict::default();
        for mut ladder in Ladder::all_of(bounds) {
            findings.extend(script_mismatches(&mut ladder, &self.size_tests));
            findings.extend(gaps(&ladder, &blockers));
            findings.extend(overlaps(&ladder));
            for breakpoint in breakpoints_with_gaps(&ladder, &blockers) {
                match breakpoint {
                    Ok(breakpoint) => breakpoints.push(breakpoint),
                    Err(warning) => skipped.push(warning),
                }
            }
        }
        findings.extend(stale_listeners(&self.size_tests));
        findings.extend(overlapping_variables(bounds));
        findings.extend(undefined_custom_media(&mut self.custom_media));
        sort_diagnostics(&mut findings);
        Verdict { findings, breakpoints, skipped }
    }
}
