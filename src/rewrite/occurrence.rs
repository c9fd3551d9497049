//! The rewrite of one list, `@import` or `sizes` value.

use super::import::rewrite_import;
use super::plan::{Context, Plan};
use super::result::Rewrite;
use super::style_query::widen_style_tests;
use crate::browsers::{Targets, Traits};
use crate::edit::{Edit, splice, trimmed};
use crate::limits::{Limit, MAX_LIST_GROWTH};
use crate::occurrences::{Content, OccurrenceKind, is_name_byte};
use crate::problems::{Harm, Problem};
use crate::settings::Settings;
use crate::syntax::{SizesRun, Spelling, may_contain_density_test};

pub fn rewrite_occurrence(content: &Content, settings: &Settings) -> Rewrite {
    let text = &*content.css;
    let is_wanted =
        settings.all_queries || !settings.close_gaps.is_empty() || content.kind == OccurrenceKind::Container;
    if !is_wanted && !may_contain_density_test(text) {
        return Rewrite::default();
    }
    let plan = || Plan::new(content.list()?, Context::Media, settings);
    let list = || plan()?.run()?.into_rewrite();
    let rewrite = match (content.kind, content.list_start) {
        (OccurrenceKind::List | OccurrenceKind::MatchMedia | OccurrenceKind::Source, _) => list(),
        (OccurrenceKind::Media, _) => list().map(|rewrite| apart_from_name(text, rewrite)),
        (OccurrenceKind::Import, _) => Ok(rewrite_import(content, settings)),
        (OccurrenceKind::Sizes, _) => rewrite_sizes(content, settings),
        // It gets no fallback: under `not`, a vendor name that a browser lacks would give a wrong answer.
        (OccurrenceKind::CustomMedia, Some(start)) => plan().and_then(|mut plan| {
            plan.close_gaps();
            only_checked(plan, start)
        }),
        (OccurrenceKind::Container, Some(start)) => plan().and_then(|plan| {
            let mut rewrite = widen_style_tests(text, settings);
            rewrite.append(only_checked(plan, start)?);
            Ok(rewrite)
        }),
        (OccurrenceKind::CustomMedia | OccurrenceKind::Container | OccurrenceKind::Declaration, _) => {
            Ok(Rewrite::default())
        }
    };
    rewrite.unwrap_or_else(|limit| Rewrite::past_limit(limit, text))
}

fn only_checked(mut plan: Plan, start: usize) -> Result<Rewrite, Limit> {
    plan.find_mistakes();
    Ok(Rewrite { is_list_in_scope: false, ..plan.into_rewrite()?.shifted(start) })
}

/// `@media(…),print` must not become `@mediaprint`.
fn apart_from_name(prelude: &str, mut rewrite: Rewrite) -> Rewrite {
    let changes_start = rewrite.edits.first().is_some_and(|edit| edit.start == 0);
    let starts_with_name = || {
        let first = splice(prelude, 0..prelude.len(), &rewrite.edits).bytes().next();
        first.is_some_and(|byte| is_name_byte(byte) || byte == b'\\')
    };
    if changes_start && starts_with_name() {
        rewrite.edits.insert(0, Edit::insert(0, " "));
    }
    rewrite
}

fn rewrite_sizes(content: &Content, settings: &Settings) -> Result<Rewrite, Limit> {
    let text = &*content.css;
    let mut whole = Rewrite { extent: trimmed(text), harm: Harm::WrongSize, ..Rewrite::default() };
    let mut growth = 0;
    for run @ SizesRun { list, length, .. } in content.sizes()? {
        if list.queries[0].span.is_empty() {
            whole.problems.extend(unreadable_length(run, settings));
            continue;
        }
        let plan = Plan {
            separator: format!(" {}, ", &text[length.clone()]),
            ..Plan::new(list, Context::Sizes, settings)?
        };
        let rewrite = plan.run()?.into_rewrite()?;
        growth += rewrite.growth();
        if growth > MAX_LIST_GROWTH {
            return Err(Limit::ListSize);
        }
        whole.append(rewrite);
        whole.problems.extend(unreadable_length(run, settings));
    }
    Ok(whole)
}

fn unreadable_length(run: &SizesRun, settings: &Settings) -> Option<Problem> {
    let is_owed = settings.add && settings.all_queries;
    if !is_owed || !run.length_uses.intersects(Spelling::MIN_MAX | Spelling::NEWER_MATH) {
        return None;
    }
    let wrong_in = settings.targets.profiles.with(Traits::ONLY_CALC_IN_SIZES);
    let problem = Problem::math_in_size(&run.list.source[run.length.clone()], &run.length);
    (!wrong_in.is_empty()).then(|| problem.seen_as(Harm::WrongSize, Targets::of_profiles(wrong_in), settings))
}
