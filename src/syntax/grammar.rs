//! One query: its media type, and the `and`, `or` and `not` between its tests.

use super::dialect::Dialect;
use super::fault::{Fault, Invalid, Mistake};
use super::fix::lacks_space;
use super::names::{may_contain_density_test, unescaped};
use super::spelling::Spelling;
use super::table::{Home, MEDIA_TYPES};
use super::tokens::{Kind, RawQuery, Token, Tokens, function_name};
use super::tree::{Condition, Modifier, Query, Subject, Test};
use super::{feature, flat};
use crate::edit::Span;
use crate::limits::Limit;
use std::rc::Rc;

pub fn parse(source: &Rc<str>, raw: &RawQuery, dialect: Dialect) -> Query {
    let tokens = raw.tokens();
    let mut query = Query::empty(source.clone(), tokens.span().unwrap_or(raw.start..raw.start));
    query.dialect = dialect;
    query.density_name =
        tokens.flat().iter().find(|token| token.kind == Kind::DensityName).map(|name| name.span.clone());
    if raw.is_too_deep && !query.names_density() && may_contain_density_test(query.text()) {
        query.density_name = Some(query.span.clone());
    }
    query.fault = query.read(raw).err();
    // What a variable stands for is not known, so it is given the benefit of the doubt.
    query.is_flat =
        matches!(query.fault, Some(Fault::Variable)) || !raw.is_unclosed && flat::is_flat(source, tokens);
    if query.mistakes().next().is_some() && query.has_escape_outside_names(tokens) {
        query.fault = Some(Fault::Hack);
    }
    if query.fault.is_some() {
        query.tests.clear();
        query.condition = None;
    } else if let Some(condition) = &query.condition {
        query.uses |= use_of_unknown_tests(condition, &query.tests, query.is_negated());
    }
    query
}

/// An unknown test matters where the query can match without it, which is beside others under `or` or `not`.
fn use_of_unknown_tests(condition: &Condition, tests: &[Test], is_negated: bool) -> Spelling {
    let (operands, is_union) = match condition {
        Condition::Test(_) => return Spelling::empty(),
        Condition::Not(inner) => return use_of_unknown_tests(inner, tests, !is_negated),
        Condition::And(operands) => (operands, is_negated),
        Condition::Or(operands) => (operands, !is_negated),
    };
    let mut uses = Spelling::empty();
    for (index, operand) in operands.iter().enumerate() {
        uses |= use_of_unknown_tests(operand, tests, is_negated);
        let is_unknown = operand.has_test(&|index| tests[index].is_unknown());
        if is_unknown && is_union {
            uses |= Spelling::UNKNOWN_TEST;
        }
        if is_unknown && is_negated && index + 1 < operands.len() {
            uses |= Spelling::UNKNOWN_FIRST_UNDER_NOT;
        }
    }
    uses
}

impl Query {
    fn has_escape_outside_names(&self, tokens: Tokens) -> bool {
        let is_exempt = |kind| matches!(kind, Kind::DensityName | Kind::Parens | Kind::Function);
        tokens.flat().iter().any(|token| !is_exempt(token.kind) && self.slice(&token.span).contains('\\'))
    }

    fn invalid(&self, mistake: Mistake) -> Fault {
        Fault::invalid(mistake, &self.span, None)
    }

    fn read(&mut self, raw: &RawQuery) -> Result<(), Fault> {
        if raw.is_too_deep {
            return Err(Fault::Limit(Limit::Depth));
        } else if raw.has_variable {
            return Err(Fault::Variable);
        } else if raw.is_unclosed {
            return Err(self.invalid(Mistake::Unclosed));
        } else if raw.has_stray_token {
            return Err(self.invalid(Mistake::StrayToken));
        } else if self.dialect.home != Home::Media {
            return self.container_condition(raw.tokens());
        }
        let mut rest = raw.tokens();
        let modifier = if rest.eat(Kind::Not) {
            Some(Modifier::Not)
        } else {
            rest.eat(Kind::Only).then_some(Modifier::Only)
        };
        let Some((medium, _)) = rest.next().filter(|(token, _)| token.kind == Kind::Ident) else {
            self.condition = Some(self.condition(raw.tokens(), true)?);
            return Ok(());
        };
        let name = self.slice(&medium.span);
        if name.contains('\\')
            && !MEDIA_TYPES.iter().any(|known| known.eq_ignore_ascii_case(&unescaped(name)))
        {
            return Err(Fault::Hack);
        } else if name.eq_ignore_ascii_case("layer") {
            return Err(self.malformed());
        }
        self.modifier = modifier;
        self.medium = Some(medium.span.clone());
        if rest.eat(Kind::And) {
            self.condition = Some(self.condition(rest, false)?);
            return Ok(());
        }
        self.expect_end(rest)
    }

    /// `<container-condition>`: a name, a condition, or both.
    ///
    /// <https://drafts.csswg.org/css-conditional-5/#container-rule>
    fn container_condition(&mut self, mut tokens: Tokens) -> Result<(), Fault> {
        if let Some(name) = tokens.flat().first().filter(|token| token.kind == Kind::Ident) {
            if self.slice(&name.span).eq_ignore_ascii_case("none") {
                return Err(self.malformed());
            }
            self.medium = Some(name.span.clone());
            tokens.next();
        }
        if self.medium.is_none() || !tokens.is_empty() {
            self.condition = Some(self.condition(tokens, true)?);
        }
        Ok(())
    }

    fn malformed(&self) -> Fault {
        self.invalid(if self.dialect.home == Home::Media {
            Mistake::MalformedQuery
        } else {
            Mistake::MalformedContainer
        })
    }

    /// `<media-condition>`, which takes all of `tokens`.
    fn condition(&mut self, mut tokens: Tokens, allows_or: bool) -> Result<Condition, Fault> {
        if tokens.eat(Kind::Not) {
            self.uses |= Spelling::LOGIC;
            let negated = self.in_parens(&mut tokens)?;
            self.expect_end(tokens)?;
            return Ok(Condition::Not(Box::new(negated)));
        }
        let first = self.in_parens(&mut tokens)?;
        if tokens.is_empty() {
            return Ok(first);
        }
        let is_or = allows_or && tokens.peek() == Some(Kind::Or);
        let mut operands = vec![first];
        while tokens.eat(if is_or { Kind::Or } else { Kind::And }) {
            operands.push(self.in_parens(&mut tokens)?);
        }
        self.expect_end(tokens)?;
        if !is_or {
            return Ok(Condition::And(operands));
        }
        self.uses |= Spelling::LOGIC;
        Ok(Condition::Or(operands))
    }

    fn expect_end(&self, mut tokens: Tokens) -> Result<(), Fault> {
        tokens.next().map_or(Ok(()), |(token, inside)| Err(self.unexpected(token, inside)))
    }

    fn unexpected(&self, token: &Token, inside: Tokens) -> Fault {
        match token.kind {
            Kind::And | Kind::Or | Kind::Not if !self.tests.is_empty() => {
                self.invalid(Mistake::MixedOperators)
            }
            Kind::Function if self.lacks_space(token, inside) => self.invalid(Mistake::MissingSpace),
            _ => self.malformed(),
        }
    }

    fn lacks_space(&self, function: &Token, inside: Tokens) -> bool {
        lacks_space(&function_name(self.slice(&function.span)), inside, self.dialect.home)
    }

    /// `<media-in-parens>`
    fn in_parens(&mut self, tokens: &mut Tokens) -> Result<Condition, Fault> {
        let (block, inside) = tokens.next().ok_or_else(|| self.malformed())?;
        let tests_before = self.tests.len();
        let parsed = match block.kind {
            Kind::Parens => self.feature_or_condition(&block.span, inside),
            Kind::Function => self.function(block, inside),
            Kind::Not => return Err(self.invalid(Mistake::MixedOperators)),
            _ => return Err(self.malformed()),
        };
        let Err(Fault::Invalid(invalid)) = parsed else { return parsed };
        // Browsers keep the query and take the block as unknown.
        self.tests.truncate(tests_before);
        let invalid = Invalid { span: block.span.clone(), ..*invalid };
        Ok(self.push(Test::unknown(&block.span, Subject::Invalid(invalid.into()))))
    }

    fn feature_or_condition(&mut self, span: &Span, inside: Tokens) -> Result<Condition, Fault> {
        if feature::is_feature(inside) {
            return self.feature(span, inside);
        }
        self.uses |= Spelling::LOGIC;
        self.condition(inside, true)
    }

    /// `style(--a: 1)`, or a function that only a build step or a later browser knows.
    fn function(&mut self, block: &Token, inside: Tokens) -> Result<Condition, Fault> {
        let text = self.slice(&block.span);
        if self.lacks_space(block, inside) {
            return Err(self.invalid(Mistake::MissingSpace));
        } else if self.dialect.home != Home::Container || function_name(text) != "scroll-state" {
            let name = block.span.start..block.span.start;
            return Ok(self.push(Test { name, ..Test::unknown(&block.span, Subject::Enclosed(text.into())) }));
        }
        self.dialect.home = Home::ScrollState;
        let parsed = self.feature_or_condition(&block.span, inside);
        self.dialect.home = Home::Container;
        parsed
    }
}
