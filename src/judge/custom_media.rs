//! `invalid-query`, for a `(--name)` that no file defines.

use super::bounds::finding;
use super::facts::CustomMedia;
use crate::code::Code;
use crate::diagnostic::Diagnostic;
use crate::problems::quote;
use tiny_sort::stable::sort_by_key;

pub fn undefined_custom_media(mentions: &mut [CustomMedia]) -> Vec<Diagnostic> {
    sort_by_key(mentions, |mention| mention.name.clone());
    let names = mentions.chunk_by(|a, b| a.name == b.name);
    let undefined = names.filter(|mentions| !mentions.iter().any(|mention| mention.is_definition));
    let findings = undefined.map(|uses| {
        let message = format!(
            "No file defines {}, so the rules under it never apply. \
             Write the query out, or give the build its `@custom-media` rule.",
            quote(&uses[0].name)
        );
        finding(Code::InvalidQuery, message, uses.iter().map(CustomMedia::place).collect(), Vec::new())
    });
    findings.collect()
}
