//! The query grammar of WebKit before Safari 10.1, as measured in QtWebKit 5.212.
//!
//! A query within it is at worst dropped. A query outside it takes the whole list along.

use super::math;
use super::tokens::{Kind, Token, Tokens, function_name};

pub fn parses(source: &str, mut query: Tokens) -> bool {
    let mut is_first = true;
    loop {
        let _ = query.eat(Kind::Not) || query.eat(Kind::Only);
        let is_known = query.next().is_some_and(|(token, inside)| match token.kind {
            Kind::Parens => is_test(source, inside),
            kind => is_first && kind.is_ident(),
        });
        if !is_known || !query.eat(Kind::And) {
            return is_known && query.is_empty();
        }
        is_first = false;
    }
}

fn is_test(source: &str, mut inside: Tokens) -> bool {
    let text = |token: &Token| &source[token.span.clone()];
    if !inside.next().is_some_and(|(name, _)| name.kind.is_ident() && !text(name).starts_with("--")) {
        return false;
    }
    let is_value = |(token, arguments): (&Token, Tokens)| match token.kind {
        Kind::Function => {
            [token].into_iter().chain(arguments.flat()).all(|part| fits_calc(part.kind, text(part)))
        }
        kind => kind.is_ident() || matches!(kind, Kind::Number | Kind::Delim(b'/')),
    };
    inside.is_empty() || inside.eat(Kind::Colon) && !inside.is_empty() && inside.all(is_value)
}

/// Its one function is `calc()`, which knows no resolution unit.
fn fits_calc(kind: Kind, text: &str) -> bool {
    match kind {
        Kind::Function => function_name(text).eq_ignore_ascii_case("calc"),
        Kind::Number => !matches!(math::literal(text), Ok(Some((quantity, _))) if quantity.is_resolution),
        _ => true,
    }
}
