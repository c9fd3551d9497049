//! One pair of parentheses that holds a feature.
//!
//! lightningcss knows the names. Its own feature parser is not used for the rest, as it keeps no spans,
//! holds numbers as f32, rejects math functions in a resolution and accepts `(resolution > = 2x)`.

use super::density::{self, DensityName};
use super::tokens::{Kind, Tokens};
use super::{Comparison, Condition, Fault, Measure, Mistake, Query, Scale, Subject, Test};
use crate::Span;
use crate::browsers::Abilities;
use cssparser::{Parser, ParserInput};
use lightningcss::media_query::{MediaFeatureComparison, MediaFeatureId, MediaFeatureName};

fn is_operator(kind: Kind) -> bool {
    matches!(kind, Kind::Colon | Kind::Delim(b'<' | b'>' | b'='))
}

/// Tells a feature from a nested condition, so that nothing is parsed twice.
pub fn is_feature(mut inside: Tokens) -> bool {
    inside.peek().is_some_and(|kind| kind.is_ident() && kind != Kind::Not)
        || inside.any(|(token, _)| is_operator(token.kind))
}

/// A feature's name and the values that it is compared with.
struct Shape<'t> {
    name: Span,
    /// The comparison is `None` after a colon.
    operands: Vec<(Option<Comparison>, Tokens<'t>)>,
    needs: Abilities,
}

fn read_comparison(tokens: &mut Tokens) -> Option<Comparison> {
    let (strict, inclusive) = match tokens.next()?.0.kind {
        Kind::Delim(b'<') => (Comparison::Less, Comparison::AtMost),
        Kind::Delim(b'>') => (Comparison::Greater, Comparison::AtLeast),
        Kind::Delim(b'=') => return Some(Comparison::Equal),
        _ => return None,
    };
    let is_joined = tokens.flat().first().is_some_and(|next| !next.follows_space);
    Some(if is_joined && tokens.eat(Kind::Delim(b'=')) { inclusive } else { strict })
}

fn read_operand<'t>(tokens: &mut Tokens<'t>) -> Option<Tokens<'t>> {
    Some(tokens.take_until(is_operator)).filter(|operand| !operand.is_empty())
}

fn as_name(operand: Tokens) -> Option<Span> {
    operand.single().filter(|(token, _)| token.kind.is_ident()).map(|(token, _)| token.span.clone())
}

fn read_shape(mut tokens: Tokens) -> Option<Shape> {
    let first = read_operand(&mut tokens)?;
    if tokens.is_empty() {
        return Some(Shape { name: as_name(first)?, operands: Vec::new(), needs: Abilities::empty() });
    }
    if tokens.eat(Kind::Colon) {
        let operands = vec![(None, read_operand(&mut tokens).filter(|_| tokens.is_empty())?)];
        return Some(Shape { name: as_name(first)?, operands, needs: Abilities::empty() });
    }
    let comparison = read_comparison(&mut tokens)?;
    let second = read_operand(&mut tokens)?;
    if let Some(name) = as_name(first).filter(|_| tokens.is_empty() && !second.names_density()) {
        return Some(Shape {
            name,
            operands: vec![(Some(comparison), second)],
            needs: Abilities::NAME_FIRST_RANGE,
        });
    }
    let mut operands = vec![(Some(comparison.mirrored()), first)];
    if !tokens.is_empty() {
        let points_alike =
            |end: &Comparison| *end != Comparison::Equal && end.inclusive() == comparison.inclusive();
        operands.push((Some(read_comparison(&mut tokens).filter(points_alike)?), read_operand(&mut tokens)?));
    }
    tokens.is_empty().then_some(Shape {
        name: as_name(second)?,
        operands,
        needs: Abilities::VALUE_FIRST_RANGE,
    })
}

enum Feature {
    Density(DensityName),
    Measure(MediaFeatureId, Scale),
    Other,
}

/// The feature that a name stands for, and the comparison of its `min-` or `max-`.
fn identify(name: &str) -> (Feature, Option<Comparison>) {
    let mut input = ParserInput::new(name);
    let Ok((name, prefix)) = MediaFeatureName::<MediaFeatureId>::parse(&mut Parser::new(&mut input)) else {
        return (Feature::Other, None);
    };
    let prefix = prefix.map(|prefix| match prefix {
        MediaFeatureComparison::GreaterThanEqual => Comparison::AtLeast,
        _ => Comparison::AtMost,
    });
    let feature = match name {
        MediaFeatureName::Standard(MediaFeatureId::Resolution) => Feature::Density(DensityName::Resolution),
        MediaFeatureName::Standard(MediaFeatureId::MozDevicePixelRatio) => Feature::Density(DensityName::Moz),
        MediaFeatureName::Standard(MediaFeatureId::WebKitDevicePixelRatio) => {
            Feature::Density(DensityName::Webkit)
        }
        MediaFeatureName::Standard(id) => {
            Scale::of(id).map_or(Feature::Other, |scale| Feature::Measure(id, scale))
        }
        MediaFeatureName::Unknown(name) if density::is_density_name(&name) => {
            let (name, prefix) = density::identify_rare_name(&name);
            return (Feature::Density(name), prefix);
        }
        _ => Feature::Other,
    };
    (feature, prefix)
}

impl Query {
    /// `<media-feature>`
    pub(super) fn feature(&mut self, span: &Span, inside: Tokens) -> Result<Condition, Fault> {
        let invalid = |mistake| Fault::Invalid(mistake, span.clone());
        let shape = read_shape(inside).ok_or_else(|| invalid(Mistake::MalformedTest))?;
        let (feature, prefix) = identify(self.slice(&shape.name));
        if prefix.is_some() && !shape.needs.is_empty() {
            return Err(invalid(Mistake::PrefixInRange));
        }
        if shape.operands.is_empty() {
            return match feature {
                Feature::Density(_) if prefix.is_some() => Err(invalid(Mistake::MissingValue)),
                Feature::Density(_) => Err(Fault::Opaque),
                _ => Ok(self.valueless(
                    span,
                    Abilities::empty(),
                    Subject::Discrete(self.normal_spelling(inside)),
                )),
            };
        }
        let mut sides = Vec::new();
        for (comparison, operand) in shape.operands {
            let value = operand.span().unwrap_or_default();
            if self.slice(&value).contains('\\') {
                return Err(Fault::Opaque);
            }
            let (subject, spelling) = match feature {
                Feature::Density(name) => density::read(&self.source, name, operand, span)?,
                _ if operand.names_density() => return Err(invalid(Mistake::MalformedTest)),
                Feature::Measure(id, scale) => {
                    (Subject::Measure(Measure::read(self, id, scale, operand)?), Abilities::empty())
                }
                _ if comparison.is_some() => return Err(invalid(Mistake::MalformedTest)),
                _ => {
                    return Ok(self.valueless(
                        span,
                        Abilities::empty(),
                        Subject::Discrete(self.normal_spelling(inside)),
                    ));
                }
            };
            sides.push(self.push(Test {
                span: span.clone(),
                name: shape.name.clone(),
                value,
                comparison: comparison.or(prefix).unwrap_or(Comparison::Equal),
                needs: shape.needs | spelling,
                subject,
            }));
        }
        Ok(Condition::And(sides))
    }

    /// `<general-enclosed>`
    pub(super) fn enclosed(&mut self, span: &Span) -> Condition {
        self.valueless(span, Abilities::LEVEL_4, Subject::Enclosed(self.slice(span).into()))
    }

    fn valueless(&mut self, span: &Span, needs: Abilities, subject: Subject) -> Condition {
        let (name, value) = (span.clone(), span.clone());
        self.push(Test { span: span.clone(), name, value, comparison: Comparison::Equal, needs, subject })
    }

    fn push(&mut self, test: Test) -> Condition {
        self.needs |= test.needs;
        self.tests.push(test);
        Condition::Test(self.tests.len() - 1)
    }

    /// The same text for tokens that differ only in spacing, comments and letter case.
    pub(super) fn normal_spelling<T: From<String>>(&self, tokens: Tokens) -> T {
        let mut text = String::new();
        for (token, _) in tokens {
            let word = self.slice(&token.span);
            text.push(' ');
            // Custom names alone are case-sensitive.
            text.push_str(&if word.contains("--") { word.into() } else { word.to_ascii_lowercase() });
        }
        text.into()
    }
}
