//! Runs every check, once for each distinct text or rule.

use super::density_gap::DensityRules;
use super::density_mismatch::density_mismatch;
use super::fallbacks::{of_image_stack, of_occurrence};
use super::legacy::legacy_prefixes;
use super::never::never_matching;
use super::shadowed::shadowed_rules;
use super::sizes::{doubled_sizes, empty_entries};
use super::spelling::{misspellings, unknown_names};
use super::srcset::invalid_srcsets;
use crate::browsers::{Namer, reads_backslash_hacks};
use crate::cascade::unsupported_css;
use crate::code::Code;
use crate::diagnostic::{Diagnostic, sort_diagnostics};
use crate::edit::trimmed;
use crate::images::stacks_of;
use crate::limits::{Allowance, Limit};
use crate::memo::Memo;
use crate::occurrences::{Content, OccurrenceKind};
use crate::problems::Problem;
use crate::settings::Settings;
use crate::sheet::Sheet;

/// The findings, in source order.
pub fn lint_sheet(sheet: &Sheet, settings: &Settings) -> Vec<Diagnostic> {
    let namer = Namer::new(&settings.browsers);
    let (occurrences, rules) = (&sheet.occurrences, sheet.rules());
    let refusal = |limit, occurrence: usize| {
        let problem = Problem::limit(limit, &trimmed(&occurrences.content(&occurrences[occurrence]).css));
        vec![problem.finding(occurrences, &occurrences[occurrence])]
    };
    if let Some(occurrence) = rules.overflow {
        return refusal(Limit::SheetSize, occurrence);
    }
    let density_rules = DensityRules::of(occurrences, rules);
    let reads_hacks = settings.browsers.iter().any(|name| reads_backslash_hacks(name));

    let of_content = |content: &Content| {
        let mut problems = of_occurrence(content, settings, &namer);
        problems.extend(unknown_names(content));
        if content.kind == OccurrenceKind::Sizes {
            problems.extend(doubled_sizes(content));
            problems.extend(empty_entries(content));
        }
        problems
    };
    let of_rule = |index: usize, content: &Content| {
        let rule = &rules.distinct[index];
        let mut in_list = never_matching(rule, settings.targets.profiles, reads_hacks);
        in_list.extend(density_mismatch(rule, settings.targets.profiles));
        in_list.extend(density_rules.gap_above(index, rule));
        in_list.extend(misspellings(rule, settings.modernize));
        let mut problems: Vec<_> = in_list.into_iter().map(|problem| problem.shifted(rule.start)).collect();
        if settings.modernize {
            problems.extend(legacy_prefixes(content, rule));
        }
        problems
    };

    let (mut by_content, mut by_rule) = (Memo::default(), Memo::default());
    let mut findings = Vec::new();
    let mut allowance = Allowance::GROWTH;
    for (index, occurrence) in occurrences.iter().enumerate().filter(|(_, occurrence)| occurrence.is_on()) {
        let content = occurrences.content(occurrence);
        let own = by_content.get(occurrence.content, || of_content(content));
        let growth = own.iter().flat_map(|problem| &problem.fix).map(|edit| edit.text.len()).sum();
        if !allowance.spend(growth, content.css.len()) {
            return refusal(Limit::Growth, index);
        }
        let rule = rules.of_occurrence[index].map(|rule| by_rule.get(rule, || of_rule(rule, content)));
        findings.extend(
            own.iter()
                .chain(rule.into_iter().flatten())
                .map(|problem| problem.finding(occurrences, occurrence)),
        );
    }
    for stack in stacks_of(occurrences) {
        findings.extend(of_image_stack(&stack, occurrences, settings, &namer));
    }
    findings.extend(shadowed_rules(sheet, settings));
    findings.extend(unsupported_css(occurrences, settings));
    findings.extend(invalid_srcsets(&occurrences.attributes));
    sort_diagnostics(&mut findings);
    // A rule can be both nested and in a layer.
    let key = |finding: &Diagnostic| (finding.place.input, finding.place.start, finding.code);
    findings.dedup_by(|a, b| key(a) == key(b) && a.code != Code::UnsupportedCss);
    findings
}
