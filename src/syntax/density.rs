//! The values of density tests.

use super::fault::{Fault, Mistake};
use super::math::{self, Failure, Quantity};
use super::names::DensityName;
use super::spelling::Spelling;
use super::tokens::{Kind, Tokens};
use super::tree::{Density, Family, Subject};
use crate::edit::{Edit, Span};
use crate::number::{Exact, Side, decimal, rank, rank_of, ratio, terminates};
use num_traits::{Signed, Zero};

/// Half of 96: from here on, a number is more likely a count of dots per inch than a ratio.
pub const SMALLEST_DPI_COUNT: f32 = 48.0;

/// The unit that a number must have been meant to have, if it is a usual ratio or a usual dpi.
pub fn resolution_unit_for(number: &Exact) -> Option<&'static str> {
    let is_between = |low, high| (rank_of(low)..=rank_of(high)).contains(&rank(number));
    if is_between(0.5, 5.0) { Some("dppx") } else { is_between(SMALLEST_DPI_COUNT, 600.0).then_some("dpi") }
}

/// Reads the value of the test at `span`, with the spelling that it uses.
pub fn read(
    source: &str,
    name: DensityName,
    value: Tokens,
    span: &Span,
) -> Result<(Subject, Spelling), Fault> {
    let value_span = value.span().unwrap_or_default();
    let text = &source[value_span.clone()];
    let is_resolution = name == DensityName::Resolution;
    let invalid = |mistake| {
        let fix = fixed(source, is_resolution, value).map(|text| Edit::new(value_span.clone(), text));
        Fault::invalid(mistake, span, fix)
    };
    let read = if is_resolution { math::read(source, value) } else { math::read_ratio(source, value) };
    let (quantity, mut uses) = read.map_err(|failure| match failure {
        Failure::NotAQuantity if !is_resolution => invalid(Mistake::NotARatio),
        Failure::NotAQuantity if !text.eq_ignore_ascii_case("infinite") => invalid(Mistake::NotAResolution),
        Failure::NotAQuantity => Fault::Unreadable,
        Failure::Malformed => invalid(Mistake::MalformedMath),
        Failure::Inexact => Fault::Inexact(span.clone()),
        Failure::Limit(limit) => Fault::Limit(limit),
    })?;
    if is_resolution && !quantity.is_resolution() {
        return Err(invalid(if quantity.is_number() {
            Mistake::MissingUnit
        } else {
            Mistake::NotAResolution
        }));
    }
    let dppx = if uses.intersects(Spelling::MATH) { clamped(quantity) } else { quantity.amount };
    if dppx.is_negative() {
        return Err(Fault::Unreadable);
    }
    let (family, name_uses) = family_of(source, name, value);
    let density = Density::new(family, dppx);
    if density.rank == 0 && uses.intersects(Spelling::UNITS) {
        uses |= Spelling::OUT_OF_RANGE;
    }
    Ok((Subject::Density(density), uses | name_uses))
}

/// Browsers clamp the result of a function to what a resolution can be. Every screen is far inside these ends.
fn clamped(quantity: Quantity) -> Exact {
    let rank = rank(&quantity.amount);
    if quantity.is_infinite || rank > rank_of(1e31) {
        Exact::from_integer(10u128.pow(31).into())
    } else if rank < rank_of(1e-30) {
        Exact::zero()
    } else {
        quantity.amount
    }
}

/// A prefixed name is read with either notation, so that `modernize` can fix the wrong one.
fn family_of(source: &str, name: DensityName, value: Tokens) -> (Family, Spelling) {
    let is_fraction = value.single().is_none();
    match name {
        DensityName::Resolution => (Family::Resolution, Spelling::empty()),
        DensityName::Webkit if !is_fraction => (Family::Prefixed, Spelling::WEBKIT),
        DensityName::Moz if !is_fraction => (Family::Prefixed, Spelling::MOZ),
        DensityName::Opera if math::is_whole_fraction(source, value) => (Family::Prefixed, Spelling::OPERA),
        DensityName::Nonexistent => (Family::Nonexistent, Spelling::MISSPELLED),
        _ => (Family::WrongNotation, Spelling::MISSPELLED),
    }
}

/// What an invalid value was meant to be: `2` and `2 dppx` are `2dppx`, and `2dppx` as a pixel ratio is `2`.
fn fixed(source: &str, is_resolution: bool, value: Tokens) -> Option<String> {
    let text = match value.flat() {
        [number] if number.kind == Kind::Number => source[number.span.clone()].to_string(),
        [number, unit] if number.kind == Kind::Number && unit.kind == Kind::Ident => {
            [&source[number.span.clone()], &source[unit.span.clone()]].concat()
        }
        _ => return None,
    };
    let (quantity, _) = math::literal(&text).ok()?;
    let is_usual_ratio = quantity.amount > ratio(0, 1) && quantity.amount < ratio(10, 1);
    match (is_resolution, quantity.is_resolution()) {
        (true, true) => Some(text),
        (true, false) if quantity.is_number() => Some(text + resolution_unit_for(&quantity.amount)?),
        (false, true) if is_usual_ratio && terminates(&quantity.amount) => {
            Some(decimal(&quantity.amount, 1, Side::On))
        }
        _ => None,
    }
}
