//! Exact numbers as fractions.

use super::decimal::Side;
use super::exact::{Exact, digits_of, rank};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{ToPrimitive, Zero};

/// The largest term that browsers read in a fraction.
const MAX_TERM: i64 = i32::MAX as i64;

/// `3/2`, and `2/1` for a whole number.
pub fn fraction(value: &Exact) -> String {
    digits_of(value.numer()) + "/" + &digits_of(value.denom())
}

/// `3/2`, and `2` for a whole number.
pub fn exact_text(value: &Exact) -> String {
    if value.is_integer() { digits_of(value.numer()) } else { fraction(value) }
}

/// The value itself if browsers can read its terms, or else the nearest fraction on `side` whose terms they can.
pub fn with_small_terms(value: &Exact, side: Side) -> Option<Exact> {
    if value.numer().to_i32().is_some() && value.denom().to_i32().is_some() {
        return Some(value.clone());
    }
    let fits = |candidate: &Exact| match side {
        Side::Above => candidate > value,
        Side::Below => candidate < value,
        Side::On => rank(candidate) == rank(value),
    };
    neighbours(value)
        .into_iter()
        .filter(|&(_, denominator)| denominator != 0)
        .map(|(numerator, denominator)| Exact::new_raw(numerator.into(), denominator.into()))
        .find(fits)
}

/// The closest fractions with small terms on either side of a value with large ones: the last convergent
/// of its continued fraction that fits, and the last semiconvergent after that.
fn neighbours(value: &Exact) -> [(i64, i64); 2] {
    let (mut dividend, mut divisor) = (value.numer().clone(), value.denom().clone());
    let (mut older, mut newer) = ((0, 1), (1, 0));
    loop {
        let (quotient, remainder) = dividend.div_rem(&divisor);
        let room = |older: i64, newer: i64| (MAX_TERM - older).checked_div(newer).unwrap_or(MAX_TERM);
        let most = room(older.0, newer.0).min(room(older.1, newer.1));
        let times = quotient.to_i64().map_or(most, |quotient| quotient.min(most));
        let next = (older.0 + times * newer.0, older.1 + times * newer.1);
        if BigInt::from(times) < quotient || remainder.is_zero() {
            return [newer, next];
        }
        (older, newer, dividend, divisor) = (newer, next, divisor, remainder);
    }
}
