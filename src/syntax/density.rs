//! The names and values of density tests.

use super::math;
use super::tokens::Tokens;
use super::{Comparison, Density, Fault, Mistake, Subject};
use crate::Span;
use crate::browsers::Abilities;
use crate::number::{Exact, rank};
use num_traits::Signed;

#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Resolution,
    /// `-webkit-`, `-moz-` or `-o-`, as that browser spells it.
    Prefixed,
    /// A name that no browser ever had, such as `min-device-pixel-ratio`.
    Nonexistent,
    /// A real prefixed name with a fraction where it takes a number, or the reverse.
    WrongNotation,
}

#[derive(Clone, Copy, PartialEq)]
pub enum DensityName {
    Resolution,
    Webkit,
    Moz,
    Opera,
    Nonexistent,
}

/// A cheap test that is true of all text with a density test, whose name may hold escapes.
pub fn may_hold_density_test(text: &str) -> bool {
    let bytes = text.as_bytes();
    let has_at = |at: usize, back: usize, word: &[u8]| {
        let found = at.checked_sub(back).and_then(|start| bytes.get(start..start + word.len()));
        found.is_some_and(|found| found.eq_ignore_ascii_case(word))
    };
    bytes.iter().enumerate().any(|(at, byte)| match byte {
        b'u' | b'U' => has_at(at, 5, b"resolution"),
        b'x' | b'X' => has_at(at, 2, b"pixel-ratio"),
        byte => *byte == b'\\',
    })
}

pub fn is_density_name(name: &str) -> bool {
    const RATIO: &[u8] = b"device-pixel-ratio";
    let is_ratio =
        name.as_bytes().last_chunk::<{ RATIO.len() }>().is_some_and(|end| end.eq_ignore_ascii_case(RATIO));
    is_ratio && !name.starts_with("--")
        || ["resolution", "min-resolution", "max-resolution"]
            .iter()
            .any(|known| name.eq_ignore_ascii_case(known))
}

/// Reads a `device-pixel-ratio` name that lightningcss does not know.
pub fn identify_rare_name(name: &str) -> (DensityName, Option<Comparison>) {
    let name = name.to_ascii_lowercase();
    let prefix =
        [Comparison::AtLeast, Comparison::AtMost].into_iter().find(|bound| name.contains(bound.prefix()));
    let is_opera = name == format!("-o-{}device-pixel-ratio", prefix.map_or("", Comparison::prefix));
    (if is_opera { DensityName::Opera } else { DensityName::Nonexistent }, prefix)
}

/// Reads the value of the test at `span`, and says what a browser needs to read it.
pub fn read(
    source: &str,
    name: DensityName,
    value: Tokens,
    span: &Span,
) -> Result<(Subject, Abilities), Fault> {
    let invalid = |mistake| Fault::Invalid(mistake, span.clone());
    let (dppx, family, needs) = if name != DensityName::Resolution {
        pixel_ratio(source, name, value)?.ok_or_else(|| invalid(Mistake::NotARatio))?
    } else if value.span().is_some_and(|span| source[span].eq_ignore_ascii_case("infinite")) {
        return Err(Fault::Opaque);
    } else {
        let (quantity, needs) = math::read(source, value)?.ok_or_else(|| invalid(Mistake::NotAResolution))?;
        if !quantity.is_resolution {
            return Err(invalid(Mistake::MissingUnit));
        }
        (quantity.amount, Family::Resolution, needs)
    };
    if dppx.is_negative() {
        return Err(Fault::Opaque);
    }
    Ok((Subject::Density(Density { family, rank: rank(&dppx), dppx }), needs))
}

/// Reads a number or a fraction, whichever the name takes, so that `modernize` can mend the wrong one.
fn pixel_ratio(
    source: &str,
    name: DensityName,
    value: Tokens,
) -> Result<Option<(Exact, Family, Abilities)>, Fault> {
    let Some((amount, math)) = math::read_ratio(source, value)? else { return Ok(None) };
    let is_fraction = value.single().is_none();
    let (family, needs) = match name {
        DensityName::Webkit if !is_fraction => (Family::Prefixed, Abilities::WEBKIT),
        DensityName::Moz if !is_fraction => (Family::Prefixed, Abilities::MOZ),
        DensityName::Opera if math::is_whole_fraction(source, value) => (Family::Prefixed, Abilities::OPERA),
        DensityName::Nonexistent => (Family::Nonexistent, Abilities::MISSPELLED),
        _ => (Family::WrongNotation, Abilities::MISSPELLED),
    };
    Ok(Some((amount, family, needs | math)))
}
