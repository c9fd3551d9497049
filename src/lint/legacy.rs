//! `legacy-prefix`: a prefixed or misspelled test, in a source whose build adds the prefixes.

use crate::analysis::Rule;
use crate::code::Code;
use crate::edit::splice;
use crate::occurrences::Content;
use crate::problems::{Problem, quote, quote_advice};
use crate::rewrite::rewrite_occurrence;
use crate::settings::Settings;
use crate::syntax::{Fault, Query};

pub fn legacy_prefixes(content: &Content, rule: &Rule) -> Vec<Problem> {
    let queries = rule.queries.iter().map(|meaning| &meaning.query);
    let mut problems: Vec<_> =
        queries.filter_map(with_variable).map(|problem| problem.shifted(rule.start)).collect();
    let modernizing = Settings { remove: true, modernize: true, ..Settings::default() };
    let rewrite = rewrite_occurrence(content, &modernizing);
    if !rewrite.edits.is_empty() {
        let standard = quote_advice(&splice(&content.css, rewrite.changed_span(), &rewrite.edits));
        let message = format!("The build adds the prefixes that the targets need. Write {standard}.");
        problems.insert(
            0,
            Problem { fix: rewrite.edits, ..Problem::new(Code::LegacyPrefix, &rewrite.extent, message) },
        );
    }
    problems
}

fn with_variable(query: &Query) -> Option<Problem> {
    let name = query.density_name.as_ref().filter(|_| matches!(query.fault, Some(Fault::Variable)))?;
    let is_legacy = query.slice(name).to_ascii_lowercase().ends_with("ratio");
    let message = format!(
        "The build adds the prefixes that the targets need, but a query with a variable is not fixed for you. \
         In place of {}, write `resolution` with a value in `dppx`.",
        quote(query.slice(name))
    );
    is_legacy.then(|| Problem::new(Code::LegacyPrefix, name, message))
}
