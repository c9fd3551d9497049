//! The values of the other features that have a size. They are read so that ranges can be lowered and compared.

use super::fault::Fault;
use super::math::{self, Dimension, Failure};
use super::spelling::Spelling;
use super::table::{Feature, NO_UNIT, PX, Scale};
use super::tokens::{Kind, Tokens};
use super::tree::{Amount, Measure, Subject};
use crate::number::rank;
use num_traits::{Signed, Zero};

/// Reads the value of a test, with the spelling that it uses.
pub fn read(source: &str, feature: &'static Feature, value: Tokens) -> Result<(Subject, Spelling), Fault> {
    let text = &source[value.span().unwrap_or_default()];
    let amount = match amount(source, feature.scale, value) {
        Err(Failure::Limit(limit)) => return Err(Fault::Limit(limit)),
        Err(_) if text.contains('\\') => return Err(Fault::Hack),
        amount => amount.ok(),
    };
    let has_function = value.flat().iter().any(|token| token.kind == Kind::Function);
    let mut uses = Spelling::empty();
    if has_function && (amount.is_some() || value.single().is_some()) {
        uses |= math::spelling_of_functions(source, value);
    } else if feature.scale == Scale::Ratio && amount.is_some() && !math::is_whole_fraction(source, value) {
        uses |= Spelling::NUMBER_RATIO;
    } else if amount.as_ref().is_some_and(|amount| amount.value.is_negative()) {
        uses |= Spelling::OUT_OF_RANGE;
    }
    if !has_function && amount.is_some() && has_exponent(text) {
        uses |= Spelling::EXPONENT;
    }
    let expression = (has_function || amount.is_none()).then(|| text.into());
    let (amount, usual) = if uses.contains(Spelling::MIXED_UNITS) { (None, amount) } else { (amount, None) };
    Ok((Subject::Measure(Measure { feature, amount, usual, expression }), uses))
}

fn has_exponent(literal: &str) -> bool {
    literal.as_bytes().windows(2).any(|pair| matches!(pair, [b'e' | b'E', b'0'..=b'9' | b'+' | b'-']))
}

fn amount(source: &str, scale: Scale, value: Tokens) -> Result<Amount, Failure> {
    let (quantity, uses) =
        if scale == Scale::Ratio { math::read_ratio(source, value) } else { math::read(source, value) }?;
    let is_integer = || value.span().is_some_and(|span| source[span].parse::<i32>().is_ok());
    let unit = match (scale, quantity.dimension) {
        _ if quantity.is_infinite => return Err(Failure::Inexact),
        (Scale::Length, Dimension::Length(unit)) => unit,
        (Scale::Length, Dimension::Number) if quantity.amount.is_zero() && uses.is_empty() => &PX,
        (Scale::Integer, Dimension::Number) if is_integer() => &NO_UNIT,
        (Scale::Ratio, Dimension::Number) if rank(&quantity.amount) > 0 => &NO_UNIT,
        _ => return Err(Failure::NotAQuantity),
    };
    Ok(Amount { value: quantity.amount, unit })
}
