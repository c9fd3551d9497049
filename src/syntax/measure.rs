//! The values of the other features that have a size. They are read so that ranges can be lowered and compared.

use super::fault::{Fault, Mistake};
use super::math::{self, Dimension, Failure};
use super::spelling::Spelling;
use super::table::{Feature, Scale};
use super::tokens::{Kind, Tokens};
use super::tree::{Amount, Measure, Subject};
use super::units::{NO_UNIT, PX};
use crate::edit::{Edit, Span};
use crate::number::{rank, ratio, read_literal};
use lightningcss::traits::Parse;
use lightningcss::values::length::LengthValue;
use num_traits::{Signed, Zero};

/// Reads the value of the test at `span`, with the spelling that it uses.
pub fn read(
    source: &str,
    feature: &'static Feature,
    value: Tokens,
    span: &Span,
) -> Result<(Subject, Spelling), Fault> {
    let text = &source[value.span().unwrap_or_default()];
    let amount = match feature.scale {
        Scale::Length => Ok(read_length(source, value, span)?),
        Scale::Ratio => ratio_of(source, value),
        _ => integer_of(source, value),
    };
    let mistake =
        if feature.scale == Scale::Ratio { Mistake::NotAnAspectRatio } else { Mistake::NotAnInteger };
    let amount = amount.map_err(|failure| fault_of(failure, mistake, span))?;
    let has_function = value.flat().iter().any(|token| token.kind == Kind::Function);
    let mut uses = if has_function { math::spelling_of_functions(source, value) } else { Spelling::empty() };
    if feature.scale == Scale::Ratio {
        uses.set(Spelling::NUMBER_RATIO, !math::is_whole_fraction(source, value));
        uses.set(Spelling::ODD_RATIO, has_function || amount.is_none());
    } else if !has_function && amount.as_ref().is_some_and(|amount| amount.value.is_negative()) {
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

fn fault_of(failure: Failure, mistake: Mistake, span: &Span) -> Fault {
    match failure {
        Failure::Limit(limit) => Fault::Limit(limit),
        Failure::Malformed => Fault::invalid(Mistake::MalformedMath, span, None),
        _ => Fault::invalid(mistake, span, None),
    }
}

/// `None` for a valid length whose size depends on the window or the font: `5vw`, `min(40em, 600px)`.
pub(super) fn read_length(source: &str, value: Tokens, span: &Span) -> Result<Option<Amount>, Fault> {
    let numbers = value.flat().iter().filter(|token| token.kind == Kind::Number);
    let has_length_units = || numbers.clone().all(|number| is_length(&source[number.span.clone()]));
    let is_literal = matches!(value.flat(), [token] if token.kind == Kind::Number);
    let mistake = match math::read(source, value) {
        Ok((quantity, _)) => match quantity.dimension {
            Dimension::Length(unit) => {
                return Ok((!quantity.is_infinite).then_some(Amount { value: quantity.amount, unit }));
            }
            Dimension::Number if is_literal && quantity.amount.is_zero() => {
                return Ok(Some(Amount { value: quantity.amount, unit: &PX }));
            }
            Dimension::Number => Mistake::MissingLengthUnit,
            Dimension::Resolution => Mistake::NotALength,
        },
        Err(Failure::Inexact) if has_length_units() || may_cancel_units(source, value) => return Ok(None),
        Err(Failure::NotAQuantity) if is_literal && has_length_units() => return Ok(None),
        Err(failure @ (Failure::Limit(_) | Failure::Malformed)) => {
            return Err(fault_of(failure, Mistake::NotALength, span));
        }
        Err(_) => Mistake::NotALength,
    };
    Err(Fault::invalid(mistake, span, fixed_length(source, value)))
}

/// `sin(90deg)` and `1s / 1ms` are plain numbers.
fn may_cancel_units(source: &str, value: Tokens) -> bool {
    math::spelling_of_functions(source, value).contains(Spelling::NEWER_MATH)
        || value.flat().iter().any(|token| token.kind == Kind::Delim(b'/'))
}

/// Whether a literal has the unit of a length, or none.
fn is_length(literal: &str) -> bool {
    LengthValue::parse_string(literal).is_ok()
}

/// `768` and `768 px` are `768px`. A small number could as well be in `em` or `vw`.
fn fixed_length(source: &str, value: Tokens) -> Option<Edit> {
    let (number, rest) = value.flat().split_first().filter(|(number, _)| number.kind == Kind::Number)?;
    let digits = &source[number.span.clone()];
    let (amount, "") = read_literal(digits).ok()? else { return None };
    let unit = match rest {
        [] if amount > ratio(100, 1) => "px",
        [unit] if unit.kind == Kind::Ident => &source[unit.span.clone()],
        _ => return None,
    };
    let length = [digits, unit].concat();
    is_length(&length).then(|| Edit::new(value.span().unwrap_or_default(), length))
}

/// `None` for a valid ratio that is no positive fraction: `0/1`, `1/0`, `calc(3 / 2)`.
fn ratio_of(source: &str, mut value: Tokens) -> Result<Option<Amount>, Failure> {
    let term = |tokens: Tokens| match math::read(source, tokens) {
        Ok((term, uses)) if !term.is_number() || uses.is_empty() && term.amount.is_negative() => {
            Err(Failure::NotAQuantity)
        }
        // Chromium rounds the result of a function here, and Firefox does not.
        Ok((term, uses)) if !uses.is_empty() && !term.amount.is_integer() => Ok(None),
        Ok((term, _)) => Ok(Some(term.amount).filter(|amount| !term.is_infinite && rank(amount) > 0)),
        Err(Failure::Inexact) => Ok(None),
        Err(failure) => Err(failure),
    };
    let width = term(value.take_until(|kind| kind == Kind::Delim(b'/')))?;
    let height = if value.eat(Kind::Delim(b'/')) { term(value)? } else { Some(ratio(1, 1)) };
    let value = width.zip(height).map(|(width, height)| width / height).filter(|value| rank(value) > 0);
    Ok(value.map(|value| Amount { value, unit: &NO_UNIT }))
}

/// `None` for math, which browsers round, and for a number past what they contain.
fn integer_of(source: &str, value: Tokens) -> Result<Option<Amount>, Failure> {
    let text = &source[value.span().unwrap_or_default()];
    let is_whole = text.bytes().all(|byte| matches!(byte, b'+' | b'-' | b'0'..=b'9'));
    match math::read(source, value) {
        Ok((number, uses)) if number.is_number() && (is_whole || !uses.is_empty()) => {
            Ok(text.parse::<i32>().is_ok().then_some(Amount { value: number.amount, unit: &NO_UNIT }))
        }
        Ok(_) => Err(Failure::NotAQuantity),
        Err(Failure::Inexact) => Ok(None),
        Err(failure) => Err(failure),
    }
}
