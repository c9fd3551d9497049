//! `legacy-prefix`: a prefixed or misspelled test, in a source whose build adds the prefixes.

use super::finding::{Flaw, LintCode};
use crate::analysis::Rule;
use crate::browsers::Targets;
use crate::edit::splice;
use crate::options::Options;
use crate::problems::{quote, quote_advice};
use crate::rewrite::rewrite_site;
use crate::sites::Content;
use crate::syntax::{Fault, Query};

pub fn legacy_prefixes(content: &Content, rule: &Rule) -> Vec<Flaw> {
    let queries = rule.queries.iter().map(|meaning| &meaning.query);
    let mut flaws: Vec<_> = queries.filter_map(with_variable).map(|flaw| flaw.shifted(rule.start)).collect();
    let modernizing = Options { targets: Targets::default(), add: false, remove: true, modernize: true };
    let rewrite = rewrite_site(content.kind, &content.css, modernizing.into(), &[]);
    if !rewrite.edits.is_empty() {
        let standard = quote_advice(&splice(&content.css, rewrite.changed_span(), &rewrite.edits));
        let message = format!("The build adds the prefixes that the targets need. Write {standard}.");
        flaws.insert(
            0,
            Flaw { fix: rewrite.edits, ..Flaw::new(LintCode::LegacyPrefix, &rewrite.extent, message) },
        );
    }
    flaws
}

fn with_variable(query: &Query) -> Option<Flaw> {
    let name = query.density_name.as_ref().filter(|_| matches!(query.fault, Some(Fault::Variable)))?;
    let is_legacy = query.slice(name).to_ascii_lowercase().ends_with("ratio");
    let message = format!(
        "The build adds the prefixes that the targets need, but a query with a variable is not mended for you. \
         In place of {}, write `resolution` with a value in `dppx`.",
        quote(query.slice(name))
    );
    is_legacy.then(|| Flaw::new(LintCode::LegacyPrefix, name, message))
}
