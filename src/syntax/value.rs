//! What is true of the value of any feature: it may be no CSS yet, or hide the query from most browsers.

use super::dialect::Dialect;
use super::fault::{Fault, Mistake};
use super::math;
use super::spelling::Spelling;
use super::table::Home;
use super::tokens::{Kind, Token, Tokens, function_name};
use crate::edit::Span;

/// Calls `read`, unless the value of the test at `span` is not ours to judge.
pub fn read_value<T>(
    source: &str,
    dialect: Dialect,
    value: Tokens,
    span: &Span,
    read: impl FnOnce() -> Result<T, Fault>,
) -> Result<T, Fault> {
    let is_function = |token: &&Token| token.kind == Kind::Function;
    let mut functions = value.flat().iter().filter(is_function).peekable();
    if functions.peek().is_some() {
        if dialect.home == Home::Media
            && functions.any(|token| function_name(&source[token.span.clone()]) == "var")
        {
            return Err(Fault::invalid(Mistake::CustomProperty, span, None));
        }
        // A build step works out `math.div(…)` and `theme(…)`. In Sass, `rem(…)` is most often the author's own.
        let uses = math::spelling_of_functions(source, value);
        if uses.is_empty() || dialect.is_preprocessed && uses.contains(Spelling::NEWER_MATH) {
            return Err(Fault::Variable);
        }
    }
    let is_computed =
        |token: &Token| matches!(token.kind, Kind::Function | Kind::Parens | Kind::String | Kind::Delim(_));
    read().map_err(|fault| match fault {
        Fault::Invalid(_) if source[value.span().unwrap_or_default()].contains('\\') => Fault::Hack,
        Fault::Invalid(_) if dialect.is_preprocessed && value.flat().iter().any(is_computed) => {
            Fault::Variable
        }
        fault => fault,
    })
}
