//! Finds the media query list in the prelude of an at-rule.

use crate::{Options, Outcome, prefix_query};
use cssparser::{ParseError, Parser, ParserInput, Token};

/// An at-rule whose list is rewritten. `@custom-media` is not one: a use of it under `not` would turn
/// a vendor name that a browser lacks into a wrong answer.
#[derive(Clone, Copy, PartialEq)]
pub enum AtRule {
    /// `@media`
    Media,
    /// `@import`
    Import,
}

/// Rewrites the text between an at-rule's name and its `{` or `;`.
pub fn prefix_prelude(rule: AtRule, prelude: &str, options: Options) -> Outcome {
    match rule {
        AtRule::Media => prefix_query(prelude, options),
        AtRule::Import => prefix_import(prelude, options).unwrap_or_default(),
    }
}

/// A query such as `layer` or `supports(…)` matches nothing, but would apply to the import if it came first.
fn prefix_import(prelude: &str, options: Options) -> Option<Outcome> {
    let start = start_of_import_list(prelude)?;
    let dropping_nothing = Options { remove: false, modernize: false, ..options };
    [options, dropping_nothing]
        .into_iter()
        .map(|options| prefix_query(&prelude[start..], options).shifted(start))
        .find(|outcome| start_of_import_list(&outcome.apply(prelude)) == Some(start))
}

/// Skips the URL, `layer`, and functions: `layer()`, `supports()` and those that build tools add.
///
/// <https://drafts.csswg.org/css-cascade-5/#at-import>
fn start_of_import_list(prelude: &str) -> Option<usize> {
    let mut input = ParserInput::new(prelude);
    let mut parser = Parser::new(&mut input);
    parser.expect_url_or_string().ok()?;
    loop {
        let start = parser.position().byte_index();
        match parser.next().ok()? {
            Token::Ident(name) if name.eq_ignore_ascii_case("layer") => {}
            // The error only says that the arguments were not read; they are skipped all the same.
            Token::Function(_) => drop(parser.parse_nested_block(|_| Ok::<_, ParseError<()>>(()))),
            _ => return Some(start),
        }
    }
}
