//! The parts of a `@container` or `@custom-media` prelude that are no media queries.

use super::tokens::{self, Kind, Tokens};
use crate::edit::Span;
use cssparser::{Parser, ParserInput, Token};

/// The name before the list of a `@custom-media`.
pub fn prelude_name(prelude: &str) -> Option<Span> {
    let mut input = ParserInput::new(prelude);
    let mut parser = Parser::new(&mut input);
    parser.skip_whitespace();
    let start = parser.position().byte_index();
    parser.expect_ident().ok()?;
    Some(start..parser.position().byte_index())
}

/// The name before the conditions of a `@container`. One that is out of place is left for the parser to refuse.
pub fn container_name(prelude: &str) -> Option<Span> {
    let is = |text: &str, name: &Span, word: &str| text[name.clone()].eq_ignore_ascii_case(word);
    let name = prelude_name(prelude)?;
    let rest = &prelude[name.end..];
    let is_reserved = ["none", "and", "not", "or"].iter().any(|word| is(prelude, &name, word));
    // In `card, other (…)` the name is a whole query.
    let is_whole = matches!(Parser::new(&mut ParserInput::new(rest)).next(), Ok(Token::Colon | Token::Comma));
    (!is_reserved && !is_whole && prelude_name(rest).is_none_or(|next| is(rest, &next, "not")))
        .then_some(name)
}

/// Each `--name: value` that the conditions of a `@container` test.
pub fn style_tests(prelude: &str) -> Vec<Span> {
    let mut tests = Vec::new();
    let _ = tokens::split(prelude, |raw| collect_style_tests(prelude, raw.tokens(), &mut tests));
    tests
}

fn collect_style_tests(prelude: &str, tokens: Tokens, tests: &mut Vec<Span>) {
    for (_, inside) in tokens {
        match inside.flat() {
            [name, colon, ..]
                if colon.kind == Kind::Colon && prelude[name.span.clone()].starts_with("--") =>
            {
                tests.extend(inside.span());
            }
            _ => collect_style_tests(prelude, inside, tests),
        }
    }
}
