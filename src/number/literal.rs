//! Numbers, read from their source digits.

use super::exact::{Exact, scientific};
use crate::limits::{Limit, MAX_DIGITS, MAX_EXPONENT};
use num_bigint::BigInt;

/// Room for the zeros that an exponent turns into when a number is printed in full.
const MAX_LENGTH: usize = MAX_DIGITS + 2 * MAX_EXPONENT as usize;

/// Splits a number or dimension token into its value and its unit: `+1.92e2dpi` is 192 and `dpi`.
///
/// <https://drafts.csswg.org/css-syntax-3/#consume-number>
pub fn read_literal(token: &str) -> Result<(Exact, &str), Limit> {
    let (whole, rest) = split_digits(without_sign(token));
    let (fractional, rest) = rest.strip_prefix('.').map_or(("", rest), split_digits);
    let number = &token[..token.len() - rest.len()];
    if number.len() > MAX_LENGTH || significant_digits(number) > MAX_DIGITS {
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

/// 3 for `-0.01230`.
pub(super) fn significant_digits(number: &str) -> usize {
    number.trim_matches(['+', '-', '0', '.']).bytes().filter(u8::is_ascii_digit).count()
}
