//! Numbers and resolutions, with `calc()`, `min()`, `max()` and `clamp()` folded exactly.
//!
//! <https://drafts.csswg.org/css-values-4/#calc-syntax>

use super::Fault;
use super::tokens::{Kind, Token, Tokens, function_name};
use crate::browsers::Abilities;
use crate::limits::{Limit, MAX_FOLDED_BITS};
use crate::number::{Exact, read_literal, scaled};
use cssparser::match_ignore_ascii_case;
use num_traits::Zero;

/// A plain number, or a resolution in dppx.
pub struct Quantity {
    pub amount: Exact,
    pub is_resolution: bool,
}

/// Reads one literal or function, and says what a browser needs to read it. Other text is `None`.
pub fn read(source: &str, value: Tokens) -> Result<Option<(Quantity, Abilities)>, Fault> {
    match value.single() {
        Some((token, _)) if token.kind == Kind::Number => literal(&source[token.span.clone()]),
        Some((token, inside)) if token.kind == Kind::Function => {
            Ok(Some((fold(source, token, inside)?, Abilities::MATH)))
        }
        _ => Ok(None),
    }
}

/// Reads `1.5` or `3/2`.
pub fn read_ratio(source: &str, mut value: Tokens) -> Result<Option<(Exact, Abilities)>, Fault> {
    let number =
        |tokens| Ok::<_, Fault>(read(source, tokens)?.filter(|(quantity, _)| !quantity.is_resolution));
    let Some((numerator, needs)) = number(value.take_until(|kind| kind == Kind::Delim(b'/')))? else {
        return Ok(None);
    };
    if !value.eat(Kind::Delim(b'/')) {
        return Ok(Some((numerator.amount, needs)));
    }
    let denominator = number(value)?.filter(|(denominator, _)| !denominator.amount.is_zero());
    Ok(denominator.map(|(denominator, more)| (numerator.amount / denominator.amount, needs | more)))
}

/// Whether the value is a `<ratio>` as Level 3 has it: two integers.
pub fn is_whole_fraction(source: &str, value: Tokens) -> bool {
    let is_whole =
        |token: &Token| source[token.span.clone()].bytes().all(|byte| matches!(byte, b'+' | b'0'..=b'9'));
    matches!(value.flat(), [numerator, _, denominator] if is_whole(numerator) && is_whole(denominator))
}

pub fn literal(text: &str) -> Result<Option<(Quantity, Abilities)>, Fault> {
    let (amount, unit) = read_literal(text).map_err(Fault::Limit)?;
    let (amount, needs) = match_ignore_ascii_case! { unit,
        "" => (amount, Abilities::empty()),
        "x" => (amount, Abilities::X),
        "dppx" => (amount, Abilities::DPPX),
        "dpi" => (scaled(&amount, 1, 96), Abilities::DPI),
        "dpcm" => (scaled(&amount, 127, 4800), Abilities::DPPX),
        _ => return Ok(None),
    };
    Ok(Some((Quantity { amount, is_resolution: !unit.is_empty() }, needs)))
}

/// What cannot be folded is [`Fault::Opaque`]: a browser may still know its value.
fn fold(source: &str, token: &Token, inside: Tokens) -> Result<Quantity, Fault> {
    let text = &source[token.span.clone()];
    match token.kind {
        Kind::Number => Ok(literal(text)?.ok_or(Fault::Opaque)?.0),
        Kind::Parens => sum(source, inside),
        Kind::Function => function(function_name(text), arguments(source, inside)?).ok_or(Fault::Opaque),
        _ => Err(Fault::Opaque),
    }
}

fn arguments(source: &str, mut tokens: Tokens) -> Result<Vec<Quantity>, Fault> {
    let mut arguments = Vec::new();
    loop {
        arguments.push(sum(source, tokens.take_until(|kind| kind == Kind::Comma))?);
        if !tokens.eat(Kind::Comma) {
            return Ok(arguments);
        }
    }
}

fn function(name: &str, arguments: Vec<Quantity>) -> Option<Quantity> {
    let is_resolution = arguments.first()?.is_resolution;
    if arguments.iter().any(|argument| argument.is_resolution != is_resolution) {
        return None;
    }
    let count = arguments.len();
    let mut amounts = arguments.into_iter().map(|argument| argument.amount);
    let amount = match (name.to_ascii_lowercase().as_str(), count) {
        ("calc", 1) | ("min", _) => amounts.min()?,
        ("max", _) => amounts.max()?,
        ("clamp", 3) => amounts.next()?.max(amounts.min()?),
        _ => return None,
    };
    Some(Quantity { amount, is_resolution })
}

fn sum(source: &str, mut tokens: Tokens) -> Result<Quantity, Fault> {
    let is_sign = |kind| matches!(kind, Kind::Delim(b'+' | b'-'));
    let mut total = product(source, tokens.take_until(is_sign))?;
    while let Some((sign, _)) = tokens.next() {
        let is_spaced = sign.follows_space && tokens.flat().first().is_some_and(|next| next.follows_space);
        let term = product(source, tokens.take_until(is_sign))?;
        if !is_spaced || term.is_resolution != total.is_resolution {
            return Err(Fault::Opaque);
        }
        total.amount =
            bounded(total.amount + if sign.kind == Kind::Delim(b'+') { term.amount } else { -term.amount })?;
    }
    Ok(total)
}

fn product(source: &str, mut tokens: Tokens) -> Result<Quantity, Fault> {
    let factor = |tokens: &mut Tokens| {
        tokens.next().map_or(Err(Fault::Opaque), |(token, inside)| fold(source, token, inside))
    };
    let mut total = factor(&mut tokens)?;
    while let Some((operator, _)) = tokens.next() {
        let Quantity { amount, is_resolution } = factor(&mut tokens)?;
        // Chromium multiplies and divides one resolution by another, and Firefox does not.
        let multiplier = match operator.kind {
            Kind::Delim(b'*') if !(is_resolution && total.is_resolution) => amount,
            Kind::Delim(b'/') if !is_resolution && !amount.is_zero() => amount.recip(),
            _ => return Err(Fault::Opaque),
        };
        total = Quantity {
            amount: bounded(total.amount * multiplier)?,
            is_resolution: is_resolution || total.is_resolution,
        };
    }
    Ok(total)
}

fn bounded(amount: Exact) -> Result<Exact, Fault> {
    let is_small = amount.numer().bits().max(amount.denom().bits()) <= MAX_FOLDED_BITS;
    if is_small { Ok(amount) } else { Err(Fault::Limit(Limit::Number)) }
}
