//! The flat grammar: a media type and `(name: value)` tests, joined by `and`, where a value is words, numbers and a
//! `calc()` of lengths. The oldest parsers know no other, and cannot find the end of a query outside it.

use super::math;
use super::tokens::{Kind, Token, Tokens, function_name};

pub fn is_flat(source: &str, mut query: Tokens) -> bool {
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
    let is_name = |token: &Token| token.kind.is_ident() && !source[token.span.clone()].starts_with("--");
    inside.next().is_some_and(|(name, _)| is_name(name))
        && (inside.is_empty() || inside.eat(Kind::Colon) && is_flat_value(source, inside))
}

pub fn is_flat_value(source: &str, mut value: Tokens) -> bool {
    let text = |token: &Token| &source[token.span.clone()];
    !value.is_empty()
        && value.all(|(token, arguments)| match token.kind {
            Kind::Function => {
                function_name(text(token)) == "calc"
                    && arguments.flat().iter().all(|inner| fits_calc(inner.kind, text(inner)))
            }
            kind => kind.is_ident() || matches!(kind, Kind::Number | Kind::Delim(b'/')),
        })
}

fn fits_calc(kind: Kind, text: &str) -> bool {
    match kind {
        Kind::Function => false,
        Kind::Number => !math::literal(text).is_ok_and(|(quantity, _)| quantity.is_resolution()),
        _ => true,
    }
}
