//! Exact numbers as decimals that a browser takes for the same bound.

use super::exact::{Exact, digits_of, power_of_ten, quotient, rank, scaled, scientific, terms, words};
use super::literal::{read_literal, significant_digits};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, ToPrimitive, Zero};

/// Minifiers keep six significant digits, and would round a finer step away.
const STEP_DIGITS: i32 = 6;

/// Where the matching values lie, seen from a bound.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Above,
    Below,
    On,
}

/// Prints `value × scale`: in full if it terminates, or else as [`rounded`] has it.
pub fn decimal(value: &Exact, scale: u32, side: Side) -> String {
    let scaled = scaled(value, scale, 1);
    let (digits, exponent) = match decimal_places(scaled.denom()) {
        Some(places) => (truncate(&scaled, -places), -places),
        None => shortest(value, scale, side),
    };
    positional(&digits, exponent)
}

/// `value` itself if `value × scale` terminates. Otherwise the number on `side` of it that is the same float32,
/// with and without the scale, and whose product with the scale is the shortest decimal.
pub fn rounded(value: &Exact, scale: u32, side: Side) -> Exact {
    if terminates(&scaled(value, scale, 1)) {
        return value.clone();
    }
    let (digits, exponent) = shortest(value, scale, side);
    let (numerator, denominator) = terms(digits, exponent);
    quotient(numerator, denominator * scale)
}

/// The digits and the exponent of [`rounded`], for a positive value.
fn shortest(value: &Exact, scale: u32, side: Side) -> (BigInt, i32) {
    let scaled = &scaled(value, scale, 1);
    let (scaled_rank, value_rank) = (rank(scaled), rank(value));
    let is_same = |digits: &BigInt, exponent| {
        let (numerator, denominator) = terms(digits.clone(), exponent);
        let unscaled = || Exact::new_raw(numerator.clone(), &denominator * scale);
        (scale == 1 || rank(&unscaled()) == value_rank)
            && rank(&Exact::new_raw(numerator, denominator)) == scaled_rank
    };
    // No two decimals of six digits are one float, so a shorter answer is found here too, with trailing zeros.
    let mut exponent = magnitude(scaled) - 5;
    // A repeating decimal is never halfway between two floats, so enough digits always do.
    loop {
        let below = truncate(scaled, exponent);
        let candidates = match side {
            Side::Above => [Some(below + 1u8), None],
            Side::Below => [Some(below), None],
            Side::On if truncate(scaled, exponent - 1) % 10 < BigInt::from(5) => {
                [Some(below.clone()), Some(below + 1u8)]
            }
            Side::On => [Some(&below + 1u8), Some(below)],
        };
        if let Some(digits) = candidates.into_iter().flatten().find(|digits| is_same(digits, exponent)) {
            return (digits, exponent);
        }
        exponent -= 1;
    }
}

/// Whether `value × scale` terminates, in few enough digits for us to read it again.
pub fn is_printable(value: &Exact, scale: u32) -> bool {
    let scaled = scaled(value, scale, 1);
    let is_short = scaled.numer().bits().max(scaled.denom().bits()) <= 32;
    terminates(&scaled) && (is_short || read_literal(&decimal(value, scale, Side::On)).is_ok())
}

/// Whether a minifier would print this very number.
pub fn survives_minifying(value: &Exact) -> bool {
    terminates(value) && significant_digits(&decimal(value, 1, Side::On)) <= STEP_DIGITS as usize
}

/// The nearest decimal of six significant digits on `side` of a strict bound: `> 2` is `>= 2.00001`.
pub fn step_inside(bound: &Exact, side: Side) -> Exact {
    // No decimal is nearest to zero, and no screen has a ratio of zero.
    if bound.is_zero() {
        return bound.clone();
    }
    let step = next_decimal(bound, side);
    // To a browser, `> 1.99999999` is `> 2`.
    if rank(&step) == rank(bound) { next_decimal(&step, side) } else { step }
}

fn next_decimal(value: &Exact, side: Side) -> Exact {
    let leading = magnitude(value);
    // Just below a power of ten, six digits reach one place further: 0.999999.
    let reaches_further = side == Side::Below && *value == scientific(BigInt::one(), leading);
    let exponent = leading + 1 - STEP_DIGITS - i32::from(reaches_further);
    let digits =
        if side == Side::Above { truncate(value, exponent) + 1 } else { -truncate(&-value, exponent) - 1 };
    scientific(digits, exponent)
}

pub fn terminates(value: &Exact) -> bool {
    decimal_places(value.denom()).is_some()
}

/// The number of places in which a fraction with this denominator ends, if it does.
fn decimal_places(denominator: &BigInt) -> Option<i32> {
    fn fives_in<Number: Integer + From<u8>>(mut number: Number) -> Option<u64> {
        let mut count = 0;
        while number.is_multiple_of(&5.into()) {
            (number, count) = (number / 5.into(), count + 1);
        }
        number.is_one().then_some(count)
    }
    let twos = denominator.trailing_zeros()?;
    let fives =
        denominator.to_u64().map_or_else(|| fives_in(denominator >> twos), |word| fives_in(word >> twos))?;
    Some(twos.max(fives) as i32)
}

/// `floor(log10(value))`, for a positive value.
fn magnitude(value: &Exact) -> i32 {
    let length = |number: &BigInt| {
        number.to_u64().map_or_else(|| digits_of(number).len() as i32, |word| word.ilog10() as i32 + 1)
    };
    let guess = length(value.numer()) - length(value.denom());
    guess - i32::from(truncate(value, guess).is_zero())
}

/// `floor(value / 10^exponent)`
fn truncate(value: &Exact, exponent: i32) -> BigInt {
    let in_words = || {
        let (numerator, denominator) = words(value).filter(|_| exponent <= 0)?;
        Some(numerator.checked_mul(10u64.checked_pow(exponent.unsigned_abs())?)? / denominator)
    };
    if let Some(digits) = in_words() {
        return digits.into();
    }
    let scale = power_of_ten(exponent.unsigned_abs());
    if exponent < 0 {
        (value.numer() * scale).div_floor(value.denom())
    } else {
        value.numer().div_floor(&(value.denom() * scale))
    }
}

/// Prints `digits × 10^exponent` with a leading zero, no trailing zero and no exponent.
fn positional(digits: &BigInt, exponent: i32) -> String {
    let mut text = digits_of(&digits.abs());
    let places = exponent.unsigned_abs() as usize;
    if exponent < 0 {
        text.insert_str(0, &"0".repeat((places + 1).saturating_sub(text.len())));
        text.insert(text.len() - places, '.');
        text.truncate(text.trim_end_matches('0').trim_end_matches('.').len());
    } else if !digits.is_zero() {
        text.push_str(&"0".repeat(places));
    }
    if digits.is_negative() {
        text.insert(0, '-');
    }
    text
}
