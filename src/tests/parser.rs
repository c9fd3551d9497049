//! Our parser against that of Lightning CSS: both trees are written in one notation, and must be equal.

use super::generate::unprefixed_query;
use crate::number::float;
use crate::syntax::{Comparison, Condition, List, Query, Subject};
use cssparser::{Parser, ParserInput};
use fastrand::Rng;
use lightningcss::media_query::{MediaCondition, MediaFeatureComparison, MediaFeatureValue, MediaList};
use lightningcss::media_query::{MediaQuery, MediaType, Operator, Qualifier, QueryFeature};
use lightningcss::values::resolution::Resolution;

fn joined(word: &str, operands: impl Iterator<Item = String>) -> String {
    let operands: Vec<_> = operands.collect();
    if operands.len() == 1 { operands.concat() } else { format!("{word}({})", operands.join(" ")) }
}

/// Lightning CSS keeps a float32, so the last digits are left off.
fn bound(name: &str, comparison: Comparison, value: f64) -> String {
    format!("{name}{}{value:.4}", comparison.symbol())
}

fn ours(query: &Query, condition: &Condition) -> String {
    match condition {
        Condition::Not(inner) => format!("not({})", ours(query, inner)),
        Condition::And(operands) => joined("and", operands.iter().map(|operand| ours(query, operand))),
        Condition::Or(operands) => joined("or", operands.iter().map(|operand| ours(query, operand))),
        Condition::Test(index) => {
            let test = &query.tests[*index];
            match &test.subject {
                Subject::Density(density) => bound("resolution", test.comparison, float(&density.dppx)),
                Subject::Measure(measure) => {
                    bound("width", test.comparison, float(&measure.amount.as_ref().unwrap().value))
                }
                _ => "flag".into(),
            }
        }
    }
}

fn their_bound(operator: MediaFeatureComparison, value: &MediaFeatureValue, is_mirrored: bool) -> String {
    let comparison = match operator {
        MediaFeatureComparison::Equal => Comparison::Equal,
        MediaFeatureComparison::GreaterThan => Comparison::Greater,
        MediaFeatureComparison::GreaterThanEqual => Comparison::AtLeast,
        MediaFeatureComparison::LessThan => Comparison::Less,
        MediaFeatureComparison::LessThanEqual => Comparison::AtMost,
    };
    let (name, number) = match value {
        MediaFeatureValue::Length(length) => ("width", length.to_px().unwrap()),
        MediaFeatureValue::Resolution(Resolution::Dppx(dppx)) => ("resolution", *dppx),
        MediaFeatureValue::Resolution(Resolution::Dpi(dpi)) => ("resolution", dpi / 96.0),
        MediaFeatureValue::Resolution(Resolution::Dpcm(dpcm)) => ("resolution", dpcm * 2.54 / 96.0),
        other => panic!("{other:?}"),
    };
    bound(name, if is_mirrored { comparison.mirrored() } else { comparison }, number.into())
}

fn theirs(condition: &MediaCondition) -> String {
    match condition {
        MediaCondition::Not(inner) => format!("not({})", theirs(inner)),
        MediaCondition::Operation { operator, conditions } => {
            joined(if *operator == Operator::And { "and" } else { "or" }, conditions.iter().map(theirs))
        }
        MediaCondition::Feature(QueryFeature::Plain { value, .. }) => {
            their_bound(MediaFeatureComparison::Equal, value, false)
        }
        MediaCondition::Feature(QueryFeature::Range { operator, value, .. }) => {
            their_bound(*operator, value, false)
        }
        MediaCondition::Feature(QueryFeature::Interval {
            start, start_operator, end, end_operator, ..
        }) => joined(
            "and",
            [their_bound(*start_operator, start, true), their_bound(*end_operator, end, false)].into_iter(),
        ),
        _ => "flag".into(),
    }
}

#[test]
fn it_reads_what_lightning_css_reads() {
    let queries = (0..5000).map(|seed| unprefixed_query(&mut Rng::with_seed(seed)));
    // Lightning CSS has no math in a resolution.
    let queries: Vec<_> = queries
        .filter(|text| !["calc(", "min(", "max(", "clamp("].iter().any(|name| text.contains(name)))
        .collect();
    assert!(queries.len() > 3000);
    for text in queries {
        let mut input = ParserInput::new(&text);
        let list = MediaList::parse(&mut Parser::new(&mut input), &Default::default()).unwrap();
        let MediaQuery { qualifier, media_type, condition } = &list.media_queries[0];
        let own = &List::parse(&text, Default::default()).unwrap().queries[0];
        let is_for_all = own.medium.as_ref().is_none_or(|name| own.slice(name) == "all");
        assert_eq!(
            (own.is_negated(), is_for_all, ours(own, own.condition.as_ref().unwrap())),
            (
                *qualifier == Some(Qualifier::Not),
                *media_type == MediaType::All,
                theirs(condition.as_ref().unwrap())
            ),
            "{text}"
        );
    }
}
