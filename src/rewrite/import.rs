//! The list of an `@import`, whose first query also contains any `layer` or `supports()` that a browser lacks.

use super::plan::{Context, Plan};
use super::result::Rewrite;
use crate::analysis::is_matched_by;
use crate::browsers::Traits;
use crate::edit::splice;
use crate::limits::Limit;
use crate::occurrences::Content;
use crate::problems::Problem;
use crate::settings::Settings;
use crate::syntax::{Import, List};

pub fn rewrite_import(content: &Content, settings: &Settings) -> Rewrite {
    let prelude = &*content.css;
    let Some(import) = Import::parse(prelude) else { return Rewrite::default() };
    let dropping_nothing = Settings { remove: false, modernize: false, ..settings.clone() };
    for settings in [settings, &dropping_nothing] {
        let rewrite = content
            .list()
            .and_then(|list| rewrite_behind_conditions(import, list, settings))
            .unwrap_or_else(|limit| Rewrite::past_limit(limit, &prelude[import.list_start..]))
            .shifted(import.list_start);
        // A query such as `layer` or `supports(…)` matches nothing, but would apply to the import if it came first.
        if Import::parse(&splice(prelude, 0..prelude.len(), &rewrite.edits)) == Some(import) {
            return rewrite;
        }
    }
    Rewrite::default()
}

fn rewrite_behind_conditions(import: Import, list: &List, settings: &Settings) -> Result<Rewrite, Limit> {
    let plan = Plan::new(list, Context::Media, settings)?.run()?;
    if plan.needed_by.is_empty() {
        return plan.into_rewrite();
    }
    let mut before = Plan::new(list, Context::Media, settings)?;
    before.close_gaps();
    if slips_past(import, &before, &plan) {
        let adding_nothing = Settings { add: false, remove: false, ..settings.clone() };
        let wrong_in = plan.needed_by;
        let mut plan = Plan::new(list, Context::Media, &adding_nothing)?.run()?;
        let queries = plan.slots[0].start..plan.slots[plan.slots.len() - 1].end;
        plan.refuse(vec![(Problem::conditional_import(&queries), wrong_in)]);
        return plan.into_rewrite();
    }
    plan.into_rewrite()
}

/// Whether a target that cannot read the import's conditions, and so drops only its first query, would newly load it.
fn slips_past(import: Import, before: &Plan, after: &Plan) -> bool {
    let mut needed = Traits::empty();
    needed.set(Traits::IMPORT_LAYER, import.has_layer);
    needed.set(Traits::IMPORT_SUPPORTS, import.has_supports);
    after.targets().iter().filter(|target| !target.has(needed)).any(|target| {
        after
            .meanings()
            .skip(1)
            .any(|meaning| !is_matched_by(meaning, target, before.meanings().skip(1), target))
    })
}
