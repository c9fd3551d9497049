//! Bounds on lengths, integers and ratios: strict ones stepped, and values respelled for Level 3.

use crate::edit::{Edit, splice};
use crate::number::{Exact, Side, decimal, is_printable, rank, ratio, with_small_terms};
use crate::syntax::{Amount, Comparison, Measure, PX, Scale, Spelling, Subject, Test, Wording};
use num_traits::{Signed, ToPrimitive, Zero};

/// Old engines multiply a ratio's terms by a size in 32 bits, or divide them as floats. Up to this, both are safe.
const LARGEST_RATIO_TERM: i32 = 200_000;

pub fn has_small_terms(measure: &Measure) -> bool {
    let largest = LARGEST_RATIO_TERM.into();
    measure.amount.as_ref().is_some_and(|ratio| *ratio.value.numer().max(ratio.value.denom()) <= largest)
}

/// Whether WebKit before 16, which cuts a length to a whole pixel, would take this minimum for a smaller one.
/// Within 1/64px of a whole pixel, Chromium does so too.
pub fn is_cut_short(measure: &Measure) -> bool {
    let length = measure.usual_amount().filter(|_| measure.feature.scale == Scale::Length);
    length.is_some_and(|length| length.pixels().fract() > ratio(1, 64))
}

/// The test with an inclusive bound in place of `comparison`. `None` if its value cannot be moved.
pub fn stepped(test: &Test, measure: &Measure, comparison: Comparison, is_whole: bool) -> Option<Test> {
    let direction = ratio(if comparison.is_lower_bound() { 1 } else { -1 }, 1);
    let to_whole_pixel = is_whole && comparison.is_lower_bound() && measure.feature.scale == Scale::Length;
    let test = Test { comparison: comparison.inclusive(), ..test.clone() };
    let Some(amount) = &measure.amount else {
        let fraction = measure.usual.as_ref().map_or_else(Zero::zero, |usual| usual.pixels().fract());
        let value = if to_whole_pixel { direction - fraction } else { direction * PX.step() };
        let step = Amount { value, unit: &PX };
        let is_length_math = measure.feature.scale == Scale::Length && test.uses.contains(Spelling::CALC);
        return nudged_in_pixels(&test, measure, &step).filter(|_| is_length_math);
    };
    let moved = if to_whole_pixel {
        Amount::from_pixels(amount.pixels().floor() + direction, amount.unit)
    } else if measure.feature.scale == Scale::Ratio {
        Amount { value: &amount.value + direction * ratio_step(&amount.value)?, ..*amount }
    } else {
        Amount { value: &amount.value + direction * amount.unit.step(), ..*amount }
    };
    let is_another_float = rank(&moved.pixels()) != rank(&amount.pixels());
    with_amount(&test, measure, moved).filter(|_| is_another_float)
}

/// For an expression with no amount.
fn nudged_in_pixels(test: &Test, measure: &Measure, by: &Amount) -> Option<Test> {
    let expression = Some(nudged(measure.expression.as_ref()?, by).into());
    let usual = measure.usual.as_ref().map(|usual| Amount { value: usual.pixels() + &by.value, unit: &PX });
    let subject = Subject::Measure(Measure { expression, usual, ..measure.clone() });
    Some(Test {
        uses: test.uses | Spelling::MIXED_UNITS,
        subject,
        wording: Wording::NewValue,
        ..test.clone()
    })
}

/// `16/9` steps by `1/90000`, to `160001/90000`.
fn ratio_step(value: &Exact) -> Option<Exact> {
    let (numerator, denominator) = (value.numer().to_i32()?, value.denom().to_i32()?);
    let factor = (LARGEST_RATIO_TERM / numerator.max(denominator)).clamp(1, 10_000);
    Some(ratio(1, denominator * factor))
}

/// `calc(40em + 1px - 0.02px)` for `calc(40em + 1px)`.
fn nudged(expression: &str, by: &Amount) -> String {
    let is_calc = expression.get(..5).is_some_and(|name| name.eq_ignore_ascii_case("calc("));
    let sum = if is_calc { expression[5..expression.len() - 1].trim_ascii() } else { expression };
    let sign = if by.value.is_negative() { '-' } else { '+' };
    format!("calc({sum} {sign} {}{})", decimal(&by.value.abs(), 1, Side::On), by.unit.name)
}

/// The test with another amount. A `calc()` stays one, with the difference added.
pub fn with_amount(test: &Test, measure: &Measure, amount: Amount) -> Option<Test> {
    if let Some(usual) = &measure.usual {
        let difference = Amount { value: amount.pixels() - usual.pixels(), unit: &PX };
        return is_printable(&difference.value, 1).then(|| nudged_in_pixels(test, measure, &difference))?;
    }
    if let (Some(expression), Some(old), Scale::Length) =
        (&measure.expression, &measure.amount, measure.feature.scale)
    {
        let difference = Amount { value: &amount.value - &old.value, ..amount };
        if old.unit == amount.unit && is_printable(&difference.value, 1) && !difference.value.is_zero() {
            let expression = Some(nudged(expression, &difference).into());
            let subject = Subject::Measure(Measure { amount: Some(amount), expression, ..measure.clone() });
            return Some(Test { subject, wording: Wording::NewValue, ..test.clone() });
        }
    }
    as_literal(test, measure, amount)
}

/// The test with `em` in place of `rem`, if it has any.
pub fn without_rem(test: &Test) -> Option<Test> {
    let measure = test.measure()?;
    let in_em = |amount: &Amount| Amount { value: amount.value.clone(), unit: amount.unit.without_root() };
    let Some(expression) = &measure.expression else {
        let amount = measure.amount.as_ref().filter(|amount| amount.unit != amount.unit.without_root())?;
        return as_literal(test, measure, in_em(amount));
    };
    let lower_case = expression.to_ascii_lowercase();
    let units = |name| lower_case.match_indices(name).map(|(at, _)| at);
    let follows_digit = |&at: &usize| lower_case[..at].ends_with(|letter: char| letter.is_ascii_digit());
    let edits: Vec<_> = units("rem").filter(follows_digit).map(|at| Edit::new(at..at + 1, "")).collect();
    // Beside an `em`, the result would be math in one unit, which other browsers read than this.
    if edits.is_empty() || units("em").any(|at| follows_digit(&at)) {
        return None;
    }
    let subject = Subject::Measure(Measure {
        feature: measure.feature,
        amount: measure.amount.as_ref().map(in_em),
        usual: measure.usual.clone(),
        expression: Some(splice(expression, 0..expression.len(), &edits).into()),
    });
    Some(Test { subject, wording: Wording::NewValue, ..test.clone() })
}

/// The test with `amount` as a plain number or a fraction of whole numbers.
pub fn as_literal(test: &Test, measure: &Measure, amount: Amount) -> Option<Test> {
    let fits = match measure.feature.scale {
        Scale::Ratio => {
            amount.value.is_positive()
                && with_small_terms(&amount.value, Side::On).as_ref() == Some(&amount.value)
        }
        Scale::Integer | Scale::Discrete(_) => amount.value.numer().to_i32().is_some(),
        Scale::Length => is_printable(&amount.value, 1),
    };
    let mut uses = test.uses & Spelling::RANGE;
    uses.set(Spelling::OUT_OF_RANGE, amount.value.is_negative());
    let subject = Subject::Measure(Measure {
        feature: measure.feature,
        amount: Some(amount),
        usual: None,
        expression: None,
    });
    fits.then(|| Test { uses, has_flat_parts: true, subject, wording: Wording::NewValue, ..test.clone() })
}
