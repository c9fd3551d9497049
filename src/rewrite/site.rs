//! The rewrite of one list, `@import` or `sizes` value.

use super::gaps::Closing;
use super::import::rewrite_import;
use super::plan::{Place, Plan};
use super::result::Rewrite;
use crate::edit::{Edit, splice, trimmed};
use crate::limits::{Limit, MAX_LIST_GROWTH};
use crate::options::Settings;
use crate::sites::{SiteKind, is_name_byte};
use crate::syntax::{SizesRun, may_hold_density_test};

pub fn rewrite_site(kind: SiteKind, text: &str, settings: Settings, closings: &[Closing]) -> Rewrite {
    if !settings.all_queries && closings.is_empty() && !may_hold_density_test(text) {
        return Rewrite::default();
    }
    let list = || Plan::of_list(text, settings, closings)?.run()?.into_rewrite();
    let rewrite = match kind {
        SiteKind::List => list(),
        SiteKind::Media => list().map(|rewrite| apart_from_name(text, rewrite)),
        SiteKind::Import => Ok(rewrite_import(text, settings, closings)),
        SiteKind::Sizes => rewrite_sizes(text, settings),
        SiteKind::Declaration => Ok(Rewrite::default()),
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

fn rewrite_sizes(text: &str, settings: Settings) -> Result<Rewrite, Limit> {
    let mut whole = Rewrite { extent: trimmed(text), ..Rewrite::default() };
    let mut growth = 0;
    let has_condition = |run: &SizesRun| !run.list.queries[0].span.is_empty();
    for SizesRun { list, length } in SizesRun::parse_all(text)?.into_iter().filter(has_condition) {
        let plan =
            Plan { separator: format!(" {}, ", &text[length]), ..Plan::new(list, Place::Sizes, settings)? };
        let rewrite = plan.run()?.into_rewrite()?;
        growth += rewrite.growth();
        if growth > MAX_LIST_GROWTH {
            return Err(Limit::ListSize);
        }
        whole.append(rewrite);
    }
    Ok(whole)
}
