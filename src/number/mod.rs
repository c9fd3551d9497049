//! Exact numbers, read from their source digits.

mod decimal;
mod fraction;

pub use decimal::{Side, decimal, step_inside, terminates};
pub use fraction::{exact_text, fraction, opera_fraction};

use crate::limits::{Limit, MAX_DIGITS, MAX_EXPONENT};
use num_bigint::BigInt;
use num_rational::Ratio;
use num_traits::{One, Pow, ToPrimitive};

pub type Exact = Ratio<BigInt>;

/// `numerator / denominator`, which must be in lowest terms.
pub fn ratio(numerator: i32, denominator: i32) -> Exact {
    Exact::new_raw(numerator.into(), denominator.into())
}

/// `numerator / denominator` in lowest terms. Nearly all terms fit a machine word, where that is far quicker.
pub fn quotient(numerator: BigInt, denominator: BigInt) -> Exact {
    let (Some(numerator), Some(denominator)) = (numerator.to_u64(), denominator.to_u64()) else {
        return Exact::new(numerator, denominator);
    };
    let (numerator, denominator) = Ratio::new(numerator, denominator).into_raw();
    Exact::new_raw(numerator.into(), denominator.into())
}

/// `value × numerator / denominator`
pub fn scaled(value: &Exact, numerator: u32, denominator: u32) -> Exact {
    quotient(value.numer() * numerator, value.denom() * denominator)
}

fn digits_of(number: &BigInt) -> String {
    number.to_u64().map_or_else(|| number.to_string(), |small| small.to_string())
}

fn power_of_ten(exponent: u32) -> BigInt {
    10u64.checked_pow(exponent).map_or_else(|| BigInt::from(10).pow(exponent), BigInt::from)
}

/// The numerator and denominator of `digits × 10^exponent`.
fn terms(digits: BigInt, exponent: i32) -> (BigInt, BigInt) {
    let scale = power_of_ten(exponent.unsigned_abs());
    if exponent < 0 { (digits, scale) } else { (digits * scale, BigInt::one()) }
}

/// `digits × 10^exponent`
fn scientific(digits: BigInt, exponent: i32) -> Exact {
    let (numerator, denominator) = terms(digits, exponent);
    quotient(numerator, denominator)
}

/// Splits a number or dimension token into its value and its unit: `+1.92e2dpi` is 192 and `dpi`.
///
/// <https://drafts.csswg.org/css-syntax-3/#consume-number>
pub fn read_literal(token: &str) -> Result<(Exact, &str), Limit> {
    let (whole, rest) = split_digits(without_sign(token));
    let (fractional, rest) = rest.strip_prefix('.').map_or(("", rest), split_digits);
    if whole.len() + fractional.len() > MAX_DIGITS {
        return Err(Limit::Number);
    }
    let (exponent, unit) = read_exponent(rest)?;
    let digits = whole.bytes().chain(fractional.bytes()).map(|digit| digit - b'0');
    let small = digits.clone().try_fold(0u64, |sum, digit| sum.checked_mul(10)?.checked_add(digit.into()));
    let digits =
        small.map_or_else(|| digits.fold(BigInt::ZERO, |sum, digit| sum * 10u8 + digit), BigInt::from);
    let signed = if token.starts_with('-') { -digits } else { digits };
    Ok((scientific(signed, exponent - fractional.len() as i32), unit))
}

fn read_exponent(text: &str) -> Result<(i32, &str), Limit> {
    let signed = text.strip_prefix(['e', 'E']).unwrap_or_default();
    let (digits, unit) = split_digits(without_sign(signed));
    if digits.is_empty() {
        return Ok((0, text));
    }
    let size = digits.parse().ok().filter(|&size: &u32| size <= MAX_EXPONENT).ok_or(Limit::Number)? as i32;
    Ok((if signed.starts_with('-') { -size } else { size }, unit))
}

fn without_sign(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// The place of a number among all float32 values, which is how browsers compare ratios.
/// Neighbouring floats have neighbouring ranks, so a strict bound is an inclusive one a rank further in.
pub type Rank = i32;

pub fn rank(value: &Exact) -> Rank {
    let float = value.to_f64().unwrap_or_default() as f32;
    let size = float.abs().to_bits() as i32;
    if float < 0.0 { -size } else { size }
}
