//! The other features that have a size. They are read so that ranges can be lowered and compared.

use super::tokens::{Kind, Tokens};
use super::{Fault, Query, math};
use crate::number::{Exact, Rank, rank, ratio, read_literal};
use cssparser::match_ignore_ascii_case;
use lightningcss::media_query::MediaFeatureId::{self, *};
use num_traits::Zero;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Length,
    Integer,
    Ratio,
}

impl Scale {
    pub fn of(feature: MediaFeatureId) -> Option<Scale> {
        match feature {
            Width | Height | DeviceWidth | DeviceHeight => Some(Scale::Length),
            Color | ColorIndex | Monochrome => Some(Scale::Integer),
            AspectRatio | DeviceAspectRatio => Some(Scale::Ratio),
            _ => None,
        }
    }
}

pub struct Measure {
    pub feature: MediaFeatureId,
    /// The feature and the unit. Only measures on one axis can be compared.
    pub axis: Rc<str>,
    pub rank: Rank,
    pub amount: Amount,
}

pub enum Amount {
    /// A literal whose strict bound can be moved by `step`.
    Stepped { value: Exact, step: Exact, unit: &'static str },
    /// A ratio that is not written as Level 3 needs it, such as `1.5`.
    LooseRatio(Exact),
    /// Anything else: it can only be copied.
    Verbatim,
}

impl Measure {
    pub(super) fn read(
        query: &Query,
        feature: MediaFeatureId,
        scale: Scale,
        value: Tokens,
    ) -> Result<Measure, Fault> {
        let measure = |unit: &str, rank, amount| Measure {
            feature,
            axis: [feature.as_str(), " ", unit].concat().into(),
            rank,
            amount,
        };
        let is_literal =
            value.flat().iter().all(|token| matches!(token.kind, Kind::Number | Kind::Delim(b'/')));
        if scale == Scale::Ratio && is_literal {
            if let Some((exact, _)) =
                math::read_ratio(&query.source, value)?.filter(|(exact, _)| rank(exact) > 0)
            {
                let is_level_3 = math::is_whole_fraction(&query.source, value);
                return Ok(measure(
                    "",
                    rank(&exact),
                    if is_level_3 { Amount::Verbatim } else { Amount::LooseRatio(exact) },
                ));
            }
        } else if let Some((token, _)) = value.single().filter(|(token, _)| token.kind == Kind::Number) {
            let text = query.slice(&token.span);
            let (value, unit) = read_literal(text).map_err(Fault::Limit)?;
            if let Some((unit, step)) = step(
                scale,
                text,
                if scale == Scale::Length && unit.is_empty() && value.is_zero() { "px" } else { unit },
            ) {
                return Ok(measure(unit, rank(&value), Amount::Stepped { value, step, unit }));
            } else if scale == Scale::Length && !unit.is_empty() {
                return Ok(measure(&unit.to_ascii_lowercase(), rank(&value), Amount::Verbatim));
            }
        }
        Ok(measure(&query.normal_spelling::<String>(value), 0, Amount::Verbatim))
    }
}

/// Chromium takes lengths less than 1/64px apart as equal, so a step is just wider than that.
fn step(scale: Scale, literal: &str, unit: &str) -> Option<(&'static str, Exact)> {
    if scale == Scale::Integer {
        return literal.parse::<i32>().is_ok().then(|| ("", ratio(1, 1)));
    }
    match_ignore_ascii_case! { unit,
        "px" => Some(("px", ratio(1, 50))),
        "em" => Some(("em", ratio(1, 1000))),
        "rem" => Some(("rem", ratio(1, 1000))),
        "pt" => Some(("pt", ratio(3, 200))),
        "pc" => Some(("pc", ratio(1, 800))),
        "in" => Some(("in", ratio(1, 5000))),
        "cm" => Some(("cm", ratio(1, 2000))),
        "mm" => Some(("mm", ratio(1, 200))),
        _ => None,
    }
}
