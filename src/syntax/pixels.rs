//! Lengths in a window of a known size, where each has an exact value.

use super::math::{self, Dimension};
use super::tokens::{self, Kind};
use super::units::Unit;
use crate::edit::{Edit, splice};
use crate::number::{Exact, Side, decimal, ratio, read_literal, scaled};

/// The same text with every length in px: `calc(50vw - 1em)` is `calc(640px - 16px)` in a window 1280px wide.
pub fn with_lengths_in_pixels(source: &str, width: &Exact, height: &Exact) -> String {
    let mut edits = Vec::new();
    // The parser meets the same limit in the text that is returned.
    let _ = tokens::split(source, |raw| {
        let numbers = raw.tokens().flat().iter().filter(|token| token.kind == Kind::Number);
        edits.extend(numbers.filter_map(|token| {
            let (amount, unit) = read_literal(&source[token.span.clone()]).ok()?;
            let pixels = amount * pixels_in(&unit.to_ascii_lowercase(), width, height)?;
            // Without its plus, `1px+1px` would become one word.
            let sign = if source[token.span.clone()].starts_with('+') { "+" } else { "" };
            Some(Edit::new(token.span.clone(), format!("{sign}{}px", decimal_of(&pixels))))
        }));
    });
    splice(source, 0..source.len(), &edits)
}

/// To a millionth of a pixel, as `1cm` has no decimal that ends.
fn decimal_of(pixels: &Exact) -> String {
    let million = ratio(1_000_000, 1);
    decimal(&((pixels * &million).round() / million), 1, Side::On)
}

fn pixels_in(unit: &str, width: &Exact, height: &Exact) -> Option<Exact> {
    // A window with no bars that hide has one size, so `svw`, `lvw` and `dvw` are `vw`.
    let side = match unit.strip_prefix(['s', 'l', 'd']).unwrap_or(unit) {
        "vw" | "vi" => width,
        "vh" | "vb" => height,
        "vmin" => width.min(height),
        "vmax" => width.max(height),
        // Half an `em` is what CSS assumes where the font is not known.
        _ if unit == "ch" || unit == "ex" => return Some(ratio(8, 1)),
        _ => return Unit::of_length(unit).map(Unit::pixels),
    };
    Some(scaled(side, 1, 100))
}

/// The value of a length that [`with_lengths_in_pixels`] gave, unless it has none that is exact.
pub fn read_pixels(length: &str) -> Option<Exact> {
    let mut read = None;
    tokens::split(length, |raw| read = math::read(length, raw.tokens()).ok()).ok()?;
    let (quantity, _) = read?;
    (quantity.dimension != Dimension::Resolution && !quantity.is_infinite).then_some(quantity.amount)
}
