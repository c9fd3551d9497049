//! Runs every check, once for each distinct text or rule.

use super::breakpoints::{gaps, overlaps};
use super::density_gap::DensityRules;
use super::density_mismatch::density_mismatch;
use super::fallbacks::{of_image_stack, of_site};
use super::finding::{Finding, Flaw};
use super::legacy::legacy_prefixes;
use super::never::never_matching;
use super::sizes::doubled_sizes;
use super::spelling::misspellings;
use crate::analysis::{Breakpoints, Rules};
use crate::browsers::{Namer, reads_backslash_hacks};
use crate::edit::trimmed;
use crate::images::stacks_of;
use crate::limits::{Allowance, Limit};
use crate::memo::Memo;
use crate::options::Settings;
use crate::problems::Problem;
use crate::sites::{Content, SiteKind, Sites};
use tiny_sort::stable::sort_by_key;

/// The findings, in source order. `browsers` are the names of the targets.
pub fn lint_sites(sites: &Sites, browsers: &[&str], settings: Settings) -> Vec<Finding> {
    let namer = Namer::new(browsers);
    let rules = Rules::of(sites);
    let refusal = |limit, site: usize| {
        let problem = Problem::limit(limit, &trimmed(&sites.content(&sites[site]).css));
        vec![Flaw::from(problem).at(sites, site)]
    };
    if let Some(site) = rules.overflow {
        return refusal(Limit::SheetSize, site);
    }
    let breakpoints = Breakpoints::of(sites, &rules);
    let density_rules = DensityRules::of(sites, &rules);
    let reads_hacks = browsers.iter().any(|name| reads_backslash_hacks(name));

    let of_content = |content: &Content| {
        let mut flaws = of_site(content, settings, &namer);
        if content.kind == SiteKind::Sizes {
            flaws.extend(doubled_sizes(&content.css));
        }
        flaws
    };
    let of_rule = |index: usize, content: &Content| {
        let rule = &rules.distinct[index];
        let mut in_list = never_matching(rule, settings.options.targets.profiles, reads_hacks);
        in_list.extend(density_mismatch(rule));
        in_list.extend(density_rules.gap_above(index, rule));
        in_list.extend(misspellings(rule, settings.options.modernize));
        let mut flaws: Vec<_> = in_list.into_iter().map(|flaw| flaw.shifted(rule.start)).collect();
        flaws.extend(gaps(sites, &breakpoints, index, rule));
        flaws.extend(overlaps(sites, &rules, &breakpoints, index));
        if settings.options.modernize {
            flaws.extend(legacy_prefixes(content, rule));
        }
        flaws
    };

    let (mut by_content, mut by_rule) = (Memo::default(), Memo::default());
    let mut findings = Vec::new();
    let mut allowance = Allowance::GROWTH;
    for (index, site) in sites.iter().enumerate().filter(|(_, site)| site.is_on()) {
        let content = sites.content(site);
        let own = by_content.get(site.content, || of_content(content));
        let growth = own.iter().flat_map(|flaw| &flaw.fix).map(|edit| edit.text.len()).sum();
        if !allowance.spend(growth, content.css.len()) {
            return refusal(Limit::Growth, index);
        }
        let rule = rules.of_site[index].map(|rule| by_rule.get(rule, || of_rule(rule, content)));
        findings.extend(own.iter().chain(rule.into_iter().flatten()).map(|flaw| flaw.at(sites, index)));
    }
    for stack in stacks_of(sites) {
        findings.extend(of_image_stack(&stack, sites, settings, &namer));
    }
    let order = |finding: &Finding| (finding.location.piece, finding.location.start, finding.code as u8);
    sort_by_key(&mut findings, order);
    findings.dedup_by_key(|finding| order(finding));
    findings
}
