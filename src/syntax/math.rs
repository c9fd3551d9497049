//! Numbers, resolutions and lengths, with math functions folded exactly.
//!
//! <https://drafts.csswg.org/css-values-4/#calc-syntax>

use super::names::unescaped;
use super::spelling::Spelling;
use super::tokens::{Kind, Token, Tokens, function_name};
use super::units::{PX, Unit};
use crate::limits::{Limit, MAX_FOLDED_BITS};
use crate::number::{Exact, ratio, read_literal, scaled};
use cssparser::match_ignore_ascii_case;
use num_traits::{Signed, Zero};

/// The standard functions whose results are not fractions, or that need a layout.
const INEXACT_FUNCTIONS: [&str; 13] =
    ["sin", "cos", "tan", "asin", "acos", "atan", "atan2", "pow", "sqrt", "hypot", "log", "exp", "progress"];
const EXACT_FUNCTIONS: [&str; 9] = ["calc", "min", "max", "clamp", "round", "mod", "rem", "abs", "sign"];

#[derive(Clone, Copy, PartialEq)]
pub enum Dimension {
    Number,
    /// In dppx.
    Resolution,
    Length(&'static Unit),
}

#[derive(Clone)]
pub struct Quantity {
    /// It outranks `amount`, which is then positive.
    pub is_infinite: bool,
    pub amount: Exact,
    pub dimension: Dimension,
}

impl Quantity {
    fn new(amount: Exact, dimension: Dimension) -> Quantity {
        Quantity { is_infinite: false, amount, dimension }
    }

    fn in_pixels(self) -> Quantity {
        let Dimension::Length(unit) = self.dimension else { return self };
        Quantity { amount: self.amount * unit.pixels(), dimension: Dimension::Length(&PX), ..self }
    }

    pub fn is_resolution(&self) -> bool {
        self.dimension == Dimension::Resolution
    }

    pub fn is_number(&self) -> bool {
        self.dimension == Dimension::Number
    }
}

/// Why there is no quantity.
#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    /// It is neither a function nor a literal with a unit that we know.
    NotAQuantity,
    /// A function that no browser reads.
    Malformed,
    /// A function that browsers read, and whose value is no fraction that we know.
    Inexact,
    Limit(Limit),
}

use Failure::*;

/// Reads one literal or function, with the spelling that it uses.
pub fn read(source: &str, value: Tokens) -> Result<(Quantity, Spelling), Failure> {
    match value.single() {
        Some((token, _)) if token.kind == Kind::Number => literal(&source[token.span.clone()]),
        Some((token, inside)) if token.kind == Kind::Function => {
            let quantity = fold(source, token, inside)?;
            let mut uses = spelling_of_functions(source, value);
            if quantity.is_resolution() {
                uses = Spelling::RESOLUTION_MATH | uses & Spelling::NEWER_MATH;
            }
            Ok((quantity, uses))
        }
        _ => Err(NotAQuantity),
    }
}

/// What a browser needs to read the functions in a length or a number. Empty if one is no math function.
pub fn spelling_of_functions(source: &str, value: Tokens) -> Spelling {
    let mut uses = Spelling::CALC;
    let mut first_unit = None;
    for token in value.flat() {
        let text = &source[token.span.clone()];
        match token.kind {
            Kind::Function => match function_name(text).as_str() {
                "calc" => {}
                "min" | "max" | "clamp" => uses |= Spelling::MIN_MAX,
                name if EXACT_FUNCTIONS.contains(&name) || INEXACT_FUNCTIONS.contains(&name) => {
                    uses |= Spelling::NEWER_MATH
                }
                _ => return Spelling::empty(),
            },
            Kind::Ident => uses |= Spelling::NEWER_MATH,
            Kind::Number => {
                let unit = read_literal(text).map_or("", |(_, unit)| unit);
                if !unit.is_empty() && !first_unit.get_or_insert(unit).eq_ignore_ascii_case(unit) {
                    uses |= Spelling::MIXED_UNITS;
                }
            }
            _ => {}
        }
    }
    uses
}

/// Reads `1.5` or `3/2`.
pub fn read_ratio(source: &str, mut value: Tokens) -> Result<(Quantity, Spelling), Failure> {
    let number = |tokens| {
        let (quantity, uses) = read(source, tokens)?;
        if quantity.is_number() { Ok((quantity, uses)) } else { Err(NotAQuantity) }
    };
    let (numerator, uses) = number(value.take_until(|kind| kind == Kind::Delim(b'/')))?;
    if !value.eat(Kind::Delim(b'/')) {
        return Ok((numerator, uses));
    }
    let (denominator, more) = number(value)?;
    if denominator.amount.is_zero() {
        return Err(NotAQuantity);
    }
    Ok((divide(numerator, denominator)?, uses | more))
}

/// Whether the value is a `<ratio>` as Level 3 has it: two integers.
pub fn is_whole_fraction(source: &str, value: Tokens) -> bool {
    let is_whole =
        |token: &Token| source[token.span.clone()].bytes().all(|byte| matches!(byte, b'+' | b'0'..=b'9'));
    matches!(value.flat(), [numerator, _, denominator] if is_whole(numerator) && is_whole(denominator))
}

pub fn literal(text: &str) -> Result<(Quantity, Spelling), Failure> {
    let (amount, unit) = read_literal(text).map_err(Failure::Limit)?;
    let unit = unescaped(unit);
    let resolution = |dppx, uses| Ok((Quantity::new(dppx, Dimension::Resolution), uses));
    match_ignore_ascii_case! { &unit,
        "" => Ok((Quantity::new(amount, Dimension::Number), Spelling::empty())),
        "x" => resolution(amount, Spelling::X),
        "dppx" => resolution(amount, Spelling::DPPX),
        "dpi" => resolution(scaled(&amount, 1, 96), Spelling::DPI),
        "dpcm" => resolution(scaled(&amount, 127, 4800), Spelling::DPPX),
        _ => {
            let unit = Unit::of_length(&unit).ok_or(NotAQuantity)?;
            Ok((Quantity::new(amount, Dimension::Length(unit)), Spelling::empty()))
        },
    }
}

fn fold(source: &str, token: &Token, inside: Tokens) -> Result<Quantity, Failure> {
    let text = &source[token.span.clone()];
    match token.kind {
        Kind::Number => match literal(text) {
            Ok((quantity, _)) => Ok(quantity),
            // `calc(1x * 1vw / 1px)` has a value, but only in a window.
            Err(NotAQuantity) => Err(Inexact),
            Err(failure) => Err(failure),
        },
        Kind::Ident => match_ignore_ascii_case! { text,
            "infinity" => Ok(Quantity { is_infinite: true, ..Quantity::new(ratio(1, 1), Dimension::Number) }),
            "-infinity" | "nan" | "pi" | "e" => Err(Inexact),
            _ => Err(Malformed),
        },
        Kind::Parens => sum(source, inside),
        Kind::Function => function(source, &function_name(text), inside),
        _ => Err(Malformed),
    }
}

/// An argument of a function.
enum Argument {
    Value(Quantity),
    /// `none`, or a way to round, in lower case.
    Keyword(&'static str),
}

fn arguments(source: &str, mut tokens: Tokens) -> Result<Vec<Argument>, Failure> {
    let mut arguments = Vec::new();
    loop {
        let argument = tokens.take_until(|kind| kind == Kind::Comma);
        let text = argument.span().map_or("", |span| &source[span]);
        let keyword = ["none", "nearest", "up", "down", "to-zero"]
            .into_iter()
            .find(|word| word.eq_ignore_ascii_case(text));
        arguments.push(match keyword {
            Some(keyword) => Argument::Keyword(keyword),
            None => Argument::Value(sum(source, argument)?),
        });
        if !tokens.eat(Kind::Comma) {
            return Ok(arguments);
        }
    }
}

fn function(source: &str, name: &str, inside: Tokens) -> Result<Quantity, Failure> {
    use Argument::{Keyword, Value};
    if !EXACT_FUNCTIONS.contains(&name) {
        return Err(if INEXACT_FUNCTIONS.contains(&name) { Inexact } else { Malformed });
    }
    let one = Quantity::new(ratio(1, 1), Dimension::Number);
    match (name, &arguments(source, inside)?[..]) {
        ("calc", [Value(value)]) => Ok(value.clone()),
        ("min" | "max", [Value(first), rest @ ..]) => {
            rest.iter().try_fold(first.clone(), |best, next| match next {
                Value(next) => extreme(name, best, next),
                Keyword(_) => Err(Malformed),
            })
        }
        ("clamp", [low, Value(value), high]) => {
            let limit = |name, value, bound: &Argument| match bound {
                Value(bound) => extreme(name, value, bound),
                Keyword("none") => Ok(value),
                Keyword(_) => Err(Malformed),
            };
            limit("max", limit("min", value.clone(), high)?, low)
        }
        ("abs", [Value(value)]) => Ok(Quantity { amount: value.amount.abs(), ..value.clone() }),
        ("sign", [Value(value)]) => Ok(Quantity::new(value.amount.signum(), Dimension::Number)),
        ("round", [Value(value)]) => round("nearest", value, &one),
        ("round", [Value(value), Value(interval)]) => round("nearest", value, interval),
        ("round", [Keyword(way), Value(value)]) => round(way, value, &one),
        ("round", [Keyword(way), Value(value), Value(interval)]) => round(way, value, interval),
        ("mod" | "rem", [Value(value), Value(interval)]) => {
            let way = match name {
                "rem" => "to-zero",
                _ if interval.amount.is_negative() => "up",
                _ => "down",
            };
            Ok(Quantity::new(&value.amount - round(way, value, interval)?.amount, value.dimension))
        }
        _ => Err(Malformed),
    }
}

/// Lengths in different units have an order, but it depends on the font size.
fn expect_alike(a: &Quantity, b: &Quantity) -> Result<(), Failure> {
    match (a.dimension, b.dimension) {
        (a, b) if a == b => Ok(()),
        (Dimension::Length(_), Dimension::Length(_)) => Err(Inexact),
        _ => Err(Malformed),
    }
}

/// `min` or `max` of two values.
fn extreme(name: &str, a: Quantity, b: &Quantity) -> Result<Quantity, Failure> {
    expect_alike(&a, b)?;
    let is_a_less = (a.is_infinite, &a.amount) < (b.is_infinite, &b.amount);
    Ok(if is_a_less == (name == "min") { a } else { b.clone() })
}

fn round(way: &str, value: &Quantity, interval: &Quantity) -> Result<Quantity, Failure> {
    expect_alike(value, interval)?;
    if value.is_infinite || interval.is_infinite || interval.amount.is_zero() {
        return Err(Inexact);
    }
    let interval = interval.amount.abs();
    let count = &value.amount / &interval;
    // Browsers divide floats, so `round(down, 0.3x, 0.1x)` may fall on either side.
    let is_on_a_boundary =
        if way == "nearest" { (&count + ratio(1, 2)).is_integer() } else { count.is_integer() };
    if is_on_a_boundary && interval.denom().magnitude().count_ones() != 1 {
        return Err(Inexact);
    }
    let count = match way {
        "nearest" => (count + ratio(1, 2)).floor(),
        "up" => count.ceil(),
        "down" => count.floor(),
        "to-zero" => count.trunc(),
        _ => return Err(Malformed),
    };
    Ok(Quantity::new(bounded(count * interval)?, value.dimension))
}

fn sum(source: &str, mut tokens: Tokens) -> Result<Quantity, Failure> {
    let is_sign = |kind| matches!(kind, Kind::Delim(b'+' | b'-'));
    let mut total = product(source, tokens.take_until(is_sign))?;
    while let Some((sign, _)) = tokens.next() {
        if !sign.follows_space || !tokens.flat().first().is_some_and(|next| next.follows_space) {
            return Err(Malformed);
        }
        let mut term = product(source, tokens.take_until(is_sign))?;
        // The value then uses `Spelling::MIXED_UNITS`, which tells that it counts on 1em = 16px.
        if total.dimension != term.dimension {
            (total, term) = (total.in_pixels(), term.in_pixels());
        }
        expect_alike(&total, &term)?;
        if total.is_infinite || term.is_infinite {
            return Err(Inexact);
        }
        total.amount =
            bounded(total.amount + if sign.kind == Kind::Delim(b'+') { term.amount } else { -term.amount })?;
    }
    Ok(total)
}

fn product(source: &str, mut tokens: Tokens) -> Result<Quantity, Failure> {
    let factor = |tokens: &mut Tokens| {
        tokens.next().map_or(Err(Malformed), |(token, inside)| fold(source, token, inside))
    };
    let mut total = factor(&mut tokens)?;
    while let Some((operator, _)) = tokens.next() {
        total = match operator.kind {
            Kind::Delim(b'*') => multiply(total, factor(&mut tokens)?)?,
            Kind::Delim(b'/') => divide(total, factor(&mut tokens)?)?,
            _ => return Err(Malformed),
        };
    }
    Ok(total)
}

fn multiply(a: Quantity, b: Quantity) -> Result<Quantity, Failure> {
    let dimension = match (a.dimension, b.dimension) {
        (Dimension::Number, dimension) | (dimension, Dimension::Number) => dimension,
        // Chromium multiplies and divides one resolution by another, and Firefox does not.
        _ => return Err(Inexact),
    };
    let (is_infinite, amount) = (a.is_infinite || b.is_infinite, bounded(a.amount * b.amount)?);
    if is_infinite && !amount.is_positive() {
        return Err(Inexact);
    }
    Ok(Quantity { is_infinite, amount, dimension })
}

fn divide(dividend: Quantity, divisor: Quantity) -> Result<Quantity, Failure> {
    if !divisor.is_number() || divisor.is_infinite {
        return Err(Inexact);
    }
    let is_infinite = divisor.amount.is_zero();
    let amount = if is_infinite { ratio(1, 1) } else { divisor.amount.recip() };
    multiply(dividend, Quantity { is_infinite, amount, dimension: Dimension::Number })
}

fn bounded(amount: Exact) -> Result<Exact, Failure> {
    let is_small = amount.numer().bits().max(amount.denom().bits()) <= MAX_FOLDED_BITS;
    if is_small { Ok(amount) } else { Err(Failure::Limit(Limit::Number)) }
}
