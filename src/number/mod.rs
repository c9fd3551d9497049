//! Exact numbers, read from their source digits.

mod decimal;
mod fraction;

pub use decimal::{Side, decimal, step_inside, terminates};
pub use fraction::{exact_text, fraction, opera_fraction};

use crate::limits::{Limit, MAX_DIGITS, MAX_EXPONENT};
use num_bigint::BigInt;
use num_traits::{Pow, ToPrimitive};

pub type Exact = num_rational::BigRational;

/// `numerator / denominator`, which must be in lowest terms.
pub fn ratio(numerator: i32, denominator: i32) -> Exact {
    Exact::new_raw(numerator.into(), denominator.into())
}

fn power_of_ten(exponent: u32) -> BigInt {
    10u64.checked_pow(exponent).map_or_else(|| BigInt::from(10).pow(exponent), BigInt::from)
}

/// `digits × 10^exponent`
fn scientific(digits: BigInt, exponent: i32) -> Exact {
    let scale = power_of_ten(exponent.unsigned_abs());
    if exponent < 0 { Exact::new(digits, scale) } else { Exact::from_integer(digits * scale) }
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
    let digits =
        whole.bytes().chain(fractional.bytes()).fold(BigInt::ZERO, |sum, digit| sum * 10u8 + (digit - b'0'));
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
