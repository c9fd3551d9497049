//! Exact fractions, and their place among the floats.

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
    if numerator == denominator {
        return value.clone();
    }
    quotient(value.numer() * numerator, value.denom() * denominator)
}

/// The terms of a value that is not negative, if they fit machine words.
pub(super) fn words(value: &Exact) -> Option<(u64, u64)> {
    value.numer().to_u64().zip(value.denom().to_u64())
}

pub(super) fn digits_of(number: &BigInt) -> String {
    number.to_u64().map_or_else(|| number.to_string(), |small| small.to_string())
}

pub(super) fn power_of_ten(exponent: u32) -> BigInt {
    10u64.checked_pow(exponent).map_or_else(|| BigInt::from(10).pow(exponent), BigInt::from)
}

/// The numerator and denominator of `digits × 10^exponent`.
pub(super) fn terms(digits: BigInt, exponent: i32) -> (BigInt, BigInt) {
    let scale = power_of_ten(exponent.unsigned_abs());
    if exponent < 0 { (digits, scale) } else { (digits * scale, BigInt::one()) }
}

/// `digits × 10^exponent`
pub(super) fn scientific(digits: BigInt, exponent: i32) -> Exact {
    let (numerator, denominator) = terms(digits, exponent);
    quotient(numerator, denominator)
}

/// The place of a number among all float32 values, which is how browsers compare ratios.
/// Neighbouring floats have neighbouring ranks, so a strict bound is an inclusive one a rank further in.
pub type Rank = i32;

pub fn rank(value: &Exact) -> Rank {
    rank_of(float(value) as f32)
}

/// The nearest float64.
pub fn float(value: &Exact) -> f64 {
    match words(value) {
        Some((numerator, denominator)) if numerator.max(denominator) >> f64::MANTISSA_DIGITS == 0 => {
            numerator as f64 / denominator as f64
        }
        _ => value.to_f64().unwrap_or_default(),
    }
}

/// The number that a float was meant to be, if that has at most four decimals.
pub fn of_float(value: f64) -> Exact {
    quotient(((value * 1e4).round() as i64).into(), 10_000.into())
}

pub const fn rank_of(float: f32) -> Rank {
    let size = float.abs().to_bits() as i32;
    if float < 0.0 { -size } else { size }
}

/// The float that has this rank. Ranks past the largest float give infinity.
pub fn float_of(rank: Rank) -> f32 {
    f32::from_bits(rank.unsigned_abs().min(f32::INFINITY.to_bits())).copysign(rank as f32)
}
