//! The list of an `@import`, whose first query also holds any `layer` or `supports()` that a browser lacks.

use super::gaps::Closing;
use super::plan::Plan;
use super::result::Rewrite;
use crate::analysis::is_matched_by;
use crate::browsers::Traits;
use crate::edit::splice;
use crate::limits::Limit;
use crate::options::{Options, Settings};
use crate::problems::Problem;
use crate::syntax::Import;

pub fn rewrite_import(prelude: &str, settings: Settings, closings: &[Closing]) -> Rewrite {
    let Some(import) = Import::parse(prelude) else { return Rewrite::default() };
    let list = &prelude[import.list_start..];
    let dropping_nothing = Options { remove: false, modernize: false, ..settings.options };
    for options in [settings.options, dropping_nothing] {
        let rewrite = rewrite_guarded(import, list, Settings { options, ..settings }, closings)
            .unwrap_or_else(|limit| Rewrite::past_limit(limit, list))
            .shifted(import.list_start);
        // A query such as `layer` or `supports(…)` matches nothing, but would apply to the import if it came first.
        if Import::parse(&splice(prelude, 0..prelude.len(), &rewrite.edits)) == Some(import) {
            return rewrite;
        }
    }
    Rewrite::default()
}

fn rewrite_guarded(
    import: Import,
    list: &str,
    settings: Settings,
    closings: &[Closing],
) -> Result<Rewrite, Limit> {
    let plan = Plan::of_list(list, settings, closings)?.run()?;
    if !plan.needed_by.is_empty() && slips_past(import, &Plan::of_list(list, settings, closings)?, &plan) {
        let adding_nothing =
            Settings { options: Options { add: false, remove: false, ..settings.options }, ..settings };
        let mut plan = Plan::of_list(list, adding_nothing, closings)?.run()?;
        let queries = plan.slots[0].start..plan.slots[plan.slots.len() - 1].end;
        plan.problems.push(Problem::guarded_import(&queries));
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
