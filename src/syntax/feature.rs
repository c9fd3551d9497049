//! One pair of parentheses that holds a feature.
//!
//! lightningcss knows the names. Its own feature parser is not used for the rest, as it keeps no spans,
//! holds numbers as f32, rejects math functions in a resolution and accepts `(resolution > = 2x)`.

use super::comparison::Comparison;
use super::fault::{Fault, Mistake};
use super::names::{self, DensityName};
use super::spelling::Spelling;
use super::table::{FEATURES, Feature};
use super::tokens::{Kind, Tokens};
use super::tree::{Condition, Density, Family, Query, Spacing, Subject, Test, Wording};
use super::{density, flat, measure};
use crate::edit::{Edit, Span};
use crate::number::ratio;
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
    uses: Spelling,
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
        return Some(Shape { name: as_name(first)?, operands: Vec::new(), uses: Spelling::empty() });
    }
    if tokens.eat(Kind::Colon) {
        let operands = vec![(None, read_operand(&mut tokens).filter(|_| tokens.is_empty())?)];
        return Some(Shape { name: as_name(first)?, operands, uses: Spelling::empty() });
    }
    let comparison = read_comparison(&mut tokens)?;
    let second = read_operand(&mut tokens)?;
    if let Some(name) = as_name(first).filter(|_| tokens.is_empty() && !second.names_density()) {
        return Some(Shape {
            name,
            operands: vec![(Some(comparison), second)],
            uses: Spelling::NAME_FIRST_RANGE,
        });
    }
    let mut operands = vec![(Some(comparison.mirrored()), first)];
    if !tokens.is_empty() {
        let points_alike =
            |end: &Comparison| *end != Comparison::Equal && end.inclusive() == comparison.inclusive();
        operands.push((Some(read_comparison(&mut tokens).filter(points_alike)?), read_operand(&mut tokens)?));
    }
    tokens.is_empty().then_some(Shape { name: as_name(second)?, operands, uses: Spelling::VALUE_FIRST_RANGE })
}

#[derive(Clone, Copy)]
enum Named {
    Density(DensityName),
    Measure(&'static Feature),
    /// A standard feature that takes keywords, or a custom one.
    Discrete,
    Unknown,
}

/// The feature that a name stands for, and the comparison of its `min-` or `max-`.
fn identify(name: &str) -> (Named, Option<Comparison>) {
    let mut input = ParserInput::new(name);
    let Ok((name, prefix)) = MediaFeatureName::<MediaFeatureId>::parse(&mut Parser::new(&mut input)) else {
        return (Named::Unknown, None);
    };
    let prefix = prefix.map(|prefix| match prefix {
        MediaFeatureComparison::GreaterThanEqual => Comparison::AtLeast,
        _ => Comparison::AtMost,
    });
    let named = match name {
        MediaFeatureName::Standard(MediaFeatureId::Resolution) => Named::Density(DensityName::Resolution),
        MediaFeatureName::Standard(MediaFeatureId::MozDevicePixelRatio) => Named::Density(DensityName::Moz),
        MediaFeatureName::Standard(MediaFeatureId::WebKitDevicePixelRatio) => {
            Named::Density(DensityName::Webkit)
        }
        MediaFeatureName::Standard(id) => {
            FEATURES.iter().find(|feature| feature.id == id).map_or(Named::Discrete, Named::Measure)
        }
        MediaFeatureName::Unknown(name) if names::is_density_name(&name) => {
            let (name, prefix) = names::identify_rare_name(&name);
            return (Named::Density(name), prefix);
        }
        MediaFeatureName::Unknown(_) => Named::Unknown,
        MediaFeatureName::Custom(_) => Named::Discrete,
    };
    (named, prefix)
}

impl Query {
    /// `<media-feature>`
    pub(super) fn feature(&mut self, span: &Span, inside: Tokens) -> Result<Condition, Fault> {
        let invalid = |mistake| Fault::invalid(mistake, span, None);
        let shape = read_shape(inside).ok_or_else(|| invalid(Mistake::MalformedTest))?;
        let (named, prefix) = identify(self.slice(&shape.name));
        let is_range = !shape.uses.is_empty();
        if let Some(prefix) = prefix.filter(|_| is_range) {
            return Err(Fault::invalid(Mistake::PrefixInRange, span, self.without_prefix(&shape, prefix)));
        }
        match named {
            Named::Density(_) if shape.operands.is_empty() && prefix.is_some() => {
                Err(invalid(Mistake::MissingValue))
            }
            Named::Density(DensityName::Resolution) if shape.operands.is_empty() => {
                Ok(self.push(any_resolution(span, &shape.name)))
            }
            Named::Density(_) if shape.operands.is_empty() => Err(Fault::Unreadable),
            Named::Density(name) => self
                .comparisons(span, shape, prefix, |source, value| density::read(source, name, value, span)),
            _ if inside.names_density() => Err(invalid(Mistake::MalformedTest)),
            Named::Measure(feature) if !shape.operands.is_empty() => {
                self.comparisons(span, shape, prefix, |source, value| measure::read(source, feature, value))
            }
            _ if is_range => Err(invalid(Mistake::MalformedTest)),
            _ => self.discrete(span, inside, &shape, matches!(named, Named::Unknown)),
        }
    }

    /// A test for each value of the feature.
    fn comparisons(
        &mut self,
        span: &Span,
        shape: Shape,
        prefix: Option<Comparison>,
        read: impl Fn(&str, Tokens) -> Result<(Subject, Spelling), Fault>,
    ) -> Result<Condition, Fault> {
        let first = self.tests.len();
        for (comparison, operand) in shape.operands {
            let (subject, spelling) = read(&self.source, operand)?;
            self.push(Test {
                span: span.clone(),
                name: shape.name.clone(),
                value: operand.span().unwrap_or_default(),
                comparison: comparison.or(prefix).unwrap_or(Comparison::Equal),
                uses: shape.uses | spelling,
                has_flat_parts: flat::is_flat_value(&self.source, operand),
                subject,
                wording: Wording::AsWritten,
                spacing: Spacing::AsWritten,
            });
        }
        Ok(Condition::all_of(first..self.tests.len()))
    }

    fn discrete(
        &mut self,
        span: &Span,
        inside: Tokens,
        shape: &Shape,
        is_unknown: bool,
    ) -> Result<Condition, Fault> {
        let value = shape.operands.first().map(|&(_, value)| value);
        if value.and_then(Tokens::span).is_some_and(|value| self.slice(&value).contains('\\')) {
            return Err(Fault::Hack);
        }
        let text = self.normal_spelling(inside).into();
        let subject = if is_unknown { Subject::UnknownFeature(text) } else { Subject::Discrete(text) };
        let has_flat_parts = !self.slice(&shape.name).starts_with("--")
            && value.is_none_or(|value| flat::is_flat_value(&self.source, value));
        let name = shape.name.clone();
        Ok(self.push(Test { name, has_flat_parts, ..Test::whole(span, Spelling::empty(), subject) }))
    }

    /// `(min-resolution >= 2x)` says one thing twice. `(max-resolution >= 2x)` could mean either.
    fn without_prefix(&self, shape: &Shape, prefix: Comparison) -> Option<Edit> {
        let [(Some(comparison), _)] = shape.operands[..] else { return None };
        let start = shape.name.start + self.slice(&shape.name).to_ascii_lowercase().find(prefix.prefix())?;
        (comparison.inclusive() == prefix).then(|| Edit::new(start..start + prefix.prefix().len(), ""))
    }

    pub(super) fn push(&mut self, test: Test) -> Condition {
        self.uses |= test.uses;
        self.tests.push(test);
        Condition::Test(self.tests.len() - 1)
    }

    /// The same text for tokens that differ only in spacing, comments and letter case.
    fn normal_spelling(&self, tokens: Tokens) -> String {
        let mut text = String::new();
        for (token, _) in tokens {
            let word = self.slice(&token.span);
            text.push(' ');
            // Custom names alone are case-sensitive.
            text.push_str(&if word.contains("--") { word.into() } else { word.to_ascii_lowercase() });
        }
        text
    }
}

/// `(resolution)` asks whether the resolution is above zero.
fn any_resolution(span: &Span, name: &Span) -> Test {
    let zero = Subject::Density(Density::new(Family::Resolution, ratio(0, 1)));
    Test {
        name: name.clone(),
        comparison: Comparison::Greater,
        has_flat_parts: true,
        spacing: Spacing::Usual,
        ..Test::whole(span, Spelling::DPI, zero)
    }
}
