//! One pair of parentheses that contains a feature.
//!
//! lightningcss knows the density names. Its own feature parser is not used for the rest, as it keeps no spans,
//! stores numbers as f32, rejects math functions in a resolution and accepts `(resolution > = 2x)`.

use super::comparison::Comparison;
use super::fault::{Fault, Mistake};
use super::names::{self, DensityName, unescaped};
use super::spelling::Spelling;
use super::table::{Feature, Home, Scale};
use super::tokens::{Kind, Tokens};
use super::tree::{Condition, Density, Family, Query, Spacing, Subject, Test, Wording};
use super::typo::nearest;
use super::value::read_value;
use super::{density, flat, math, measure};
use crate::edit::{Edit, Span};
use crate::number::{Side, decimal, ratio};
use cssparser::{Parser, ParserInput};
use lightningcss::media_query::{MediaFeatureComparison, MediaFeatureId, MediaFeatureName};

pub fn is_operator(kind: Kind) -> bool {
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
    Known(&'static Feature),
    /// `--wide`
    Custom,
    Unknown,
}

/// The feature that a name stands for, and the comparison of its `min-` or `max-`.
fn identify(written: &str, home: Home) -> (Named, Option<Comparison>) {
    let name = unescaped(written);
    if home == Home::Media && names::is_density_name(&name) {
        let (name, prefix) = identify_density(written).unwrap_or_else(|| names::identify_rare_name(&name));
        return (Named::Density(name), prefix);
    } else if name.starts_with("--") {
        return (Named::Custom, None);
    }
    let (prefix, bare) = names::split_bound(&name);
    let feature = Feature::named(bare).filter(|feature| feature.homes.contains(&home));
    feature.map_or((Named::Unknown, None), |feature| (Named::Known(feature), prefix))
}

fn identify_density(name: &str) -> Option<(DensityName, Option<Comparison>)> {
    let mut input = ParserInput::new(name);
    let (name, prefix) = MediaFeatureName::<MediaFeatureId>::parse(&mut Parser::new(&mut input)).ok()?;
    let prefix = prefix.map(|prefix| match prefix {
        MediaFeatureComparison::GreaterThanEqual => Comparison::AtLeast,
        _ => Comparison::AtMost,
    });
    let name = match name {
        MediaFeatureName::Standard(MediaFeatureId::Resolution) => DensityName::Resolution,
        MediaFeatureName::Standard(MediaFeatureId::MozDevicePixelRatio) => DensityName::Moz,
        MediaFeatureName::Standard(MediaFeatureId::WebKitDevicePixelRatio) => DensityName::Webkit,
        _ => return None,
    };
    Some((name, prefix))
}

impl Query {
    /// `<media-feature>`
    pub(super) fn feature(&mut self, span: &Span, inside: Tokens) -> Result<Condition, Fault> {
        let invalid = |mistake| Err(Fault::invalid(mistake, span, None));
        let Some(shape) = read_shape(inside) else { return invalid(Mistake::MalformedTest) };
        let (named, prefix) = identify(self.slice(&shape.name), self.dialect.home);
        let (is_range, is_bare) = (!shape.uses.is_empty(), shape.operands.is_empty());
        match (named, prefix) {
            (Named::Known(feature), _) if !feature.is_range() && (is_range || prefix.is_some()) => {
                invalid(Mistake::NotARange)
            }
            (_, Some(prefix)) if is_range => {
                Err(Fault::invalid(Mistake::PrefixInRange, span, self.without_prefix(&shape, prefix)))
            }
            (_, Some(_)) if is_bare => invalid(Mistake::MissingValue),
            (Named::Density(DensityName::Resolution), _) if is_bare => {
                Ok(self.push(any_resolution(span, &shape.name)))
            }
            (Named::Density(_), _) if is_bare => Err(Fault::Unreadable),
            (Named::Density(name), _) => self
                .comparisons(span, shape, prefix, |source, value| density::read(source, name, value, span)),
            (Named::Known(feature), _) if feature.is_range() && !is_bare => {
                self.comparisons(span, shape, prefix, |source, value| {
                    measure::read(source, feature, value, span)
                })
            }
            (Named::Custom, _) if !is_bare => invalid(Mistake::CustomMediaWithValue),
            _ => self.discrete(span, inside, &shape, named),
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
            let (subject, spelling) =
                read_value(&self.source, self.dialect, operand, span, || read(&self.source, operand))?;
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

    /// A test that is known by its text alone.
    fn discrete(
        &mut self,
        span: &Span,
        inside: Tokens,
        shape: &Shape,
        named: Named,
    ) -> Result<Condition, Fault> {
        let value = shape.operands.first().map(|&(_, value)| value);
        if let (Named::Known(Feature { scale: Scale::Discrete(words), .. }), Some(value)) = (named, value) {
            read_value(&self.source, self.dialect, value, span, || self.expect_keyword(words, value, span))?;
        } else if value.and_then(Tokens::span).is_some_and(|value| self.slice(&value).contains('\\')) {
            return Err(Fault::Hack);
        }
        let (text, name) = (self.normal_spelling(inside).into(), shape.name.clone());
        if !shape.uses.is_empty() {
            return Ok(self.push(Test { name, ..Test::unknown(span, Subject::Enclosed(text)) }));
        }
        let subject = match named {
            Named::Unknown => Subject::UnknownFeature(text),
            _ => Subject::Discrete(text),
        };
        let has_flat_parts = !matches!(named, Named::Custom)
            && value.is_none_or(|value| flat::is_flat_value(&self.source, value));
        Ok(self.push(Test { name, has_flat_parts, ..Test::whole(span, Spelling::empty(), subject) }))
    }

    fn expect_keyword(&self, words: &'static str, value: Tokens, span: &Span) -> Result<(), Fault> {
        let value_span = value.span().unwrap_or_default();
        let word = match math::read(&self.source, value) {
            Ok((number, _)) if number.is_number() => decimal(&number.amount, 1, Side::On),
            _ if value.single().is_some() => unescaped(self.slice(&value_span)).to_ascii_lowercase(),
            _ => self.slice(&value_span).to_ascii_lowercase(),
        };
        if words.split(' ').any(|known| known == word) {
            return Ok(());
        }
        let fix = match nearest(&word, words.split(' '))[..] {
            [meant] => Some(Edit::new(value_span, meant)),
            _ => None,
        };
        Err(Fault::invalid(Mistake::NotAKeyword(words), span, fix))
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
