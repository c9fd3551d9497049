//! The rewrite of one list, `@import` or `sizes` value.

use super::import::rewrite_import;
use super::plan::{Context, Plan};
use super::result::Rewrite;
use crate::edit::{Edit, splice, trimmed};
use crate::limits::{Limit, MAX_LIST_GROWTH};
use crate::settings::Settings;
use crate::sites::{Content, SiteKind, is_name_byte};
use crate::syntax::{SizesRun, may_hold_density_test};

pub fn rewrite_site(content: &Content, settings: &Settings) -> Rewrite {
    let text = &*content.css;
    if !settings.all_queries && settings.close_gaps.is_empty() && !may_hold_density_test(text) {
        return Rewrite::default();
    }
    let plan = || Plan::new(content.list()?, Context::Media, settings);
    let list = || plan()?.run()?.into_rewrite();
    let rewrite = match (content.kind, content.list_start) {
        (SiteKind::List | SiteKind::MatchMedia | SiteKind::Source, _) => list(),
        (SiteKind::Media, _) => list().map(|rewrite| apart_from_name(text, rewrite)),
        (SiteKind::Import, _) => Ok(rewrite_import(content, settings)),
        (SiteKind::Sizes, _) => rewrite_sizes(content, settings),
        // It gets no fallback: under `not`, a vendor name that a browser lacks would give a wrong answer.
        (SiteKind::CustomMedia, Some(start)) => plan().and_then(|mut plan| {
            plan.close_gaps();
            Ok(Rewrite { is_list_in_scope: false, ..plan.into_rewrite()?.shifted(start) })
        }),
        (SiteKind::CustomMedia | SiteKind::Container | SiteKind::Declaration, _) => Ok(Rewrite::default()),
    };
    rewrite.unwrap_or_else(|limit| Rewrite::past_limit(limit, text))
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
    let mut whole = Rewrite { extent: trimmed(text), ..Rewrite::default() };
    let mut growth = 0;
    let has_condition = |run: &&SizesRun| !run.list.queries[0].span.is_empty();
    for SizesRun { list, length } in content.sizes()?.iter().filter(has_condition) {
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
    }
    Ok(whole)
}
