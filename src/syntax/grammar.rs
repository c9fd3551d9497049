//! One query: its media type, and the `and`, `or` and `not` between its tests.

use super::tokens::{Kind, RawQuery, Token, Tokens, function_name};
use super::{Condition, Fault, Mistake, Modifier, Query, feature, may_hold_density_test, old_webkit};
use crate::browsers::Abilities;
use crate::limits::Limit;
use std::rc::Rc;

pub fn parse(source: &Rc<str>, raw: &RawQuery) -> Query {
    let tokens = raw.tokens();
    let span = tokens.span().unwrap_or(raw.start..raw.start);
    let mut query = Query {
        // What a variable stands for is not known, so it is given the benefit of the doubt.
        voids_list: !raw.has_variable && (raw.is_unclosed || !old_webkit::parses(source, tokens)),
        names_density: tokens.names_density()
            || raw.is_too_deep && may_hold_density_test(&source[span.clone()]),
        ..Query::unread(source.clone(), span)
    };
    query.fault = query.read(raw).err().map(|fault| match fault {
        // A backslash is how a query is hidden from all browsers but one.
        Fault::Invalid(..) if query.text().contains('\\') && !query.only_names_have_escapes(tokens) => {
            Fault::Opaque
        }
        fault => fault,
    });
    if query.fault.is_some() {
        query.tests.clear();
        query.condition = None;
    }
    query
}

impl Query {
    fn only_names_have_escapes(&self, tokens: Tokens) -> bool {
        let is_exempt = |kind| matches!(kind, Kind::DensityName | Kind::Parens | Kind::Function);
        tokens.flat().iter().all(|token| is_exempt(token.kind) || !self.slice(&token.span).contains('\\'))
    }

    fn invalid(&self, mistake: Mistake) -> Fault {
        Fault::Invalid(mistake, self.span.clone())
    }

    fn read(&mut self, raw: &RawQuery) -> Result<(), Fault> {
        if raw.is_too_deep {
            return Err(Fault::Limit(Limit::Depth));
        } else if raw.has_variable {
            return Err(Fault::Opaque);
        } else if raw.is_unclosed {
            return Err(self.invalid(Mistake::Unclosed));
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
        if self.slice(&medium.span).contains('\\') {
            return Err(Fault::Opaque);
        } else if self.slice(&medium.span).eq_ignore_ascii_case("layer") {
            return Err(self.invalid(Mistake::MalformedQuery));
        }
        self.modifier = modifier;
        self.medium = Some(medium.span.clone());
        if rest.eat(Kind::And) {
            self.condition = Some(self.condition(rest, false)?);
            return Ok(());
        }
        self.expect_end(rest)
    }

    /// `<media-condition>`, which takes all of `tokens`.
    fn condition(&mut self, mut tokens: Tokens, allows_or: bool) -> Result<Condition, Fault> {
        if tokens.eat(Kind::Not) {
            self.needs |= Abilities::LOGIC;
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
        self.needs |= Abilities::LOGIC;
        Ok(Condition::Or(operands))
    }

    fn expect_end(&self, mut tokens: Tokens) -> Result<(), Fault> {
        tokens.next().map_or(Ok(()), |(token, _)| Err(self.unexpected(token)))
    }

    fn unexpected(&self, token: &Token) -> Fault {
        let is_keyword = |name: &str| ["and", "or", "not"].iter().any(|word| name.eq_ignore_ascii_case(word));
        self.invalid(match token.kind {
            Kind::And | Kind::Or | Kind::Not => Mistake::MixedOperators,
            Kind::Function if is_keyword(function_name(self.slice(&token.span))) => Mistake::MissingSpace,
            _ => Mistake::MalformedQuery,
        })
    }

    /// `<media-in-parens>`
    fn in_parens(&mut self, tokens: &mut Tokens) -> Result<Condition, Fault> {
        let (block, inside) = tokens.next().ok_or_else(|| self.invalid(Mistake::MalformedQuery))?;
        let tests_before = self.tests.len();
        let parsed = match block.kind {
            Kind::Parens if feature::is_feature(inside) => self.feature(&block.span, inside),
            Kind::Parens => {
                self.needs |= Abilities::LOGIC;
                self.condition(inside, true)
            }
            Kind::Function => Err(self.unexpected(block)),
            _ => return Err(self.unexpected(block)),
        };
        match parsed {
            // Browsers keep the query and take the block as unknown.
            Err(Fault::Invalid(..)) if !inside.names_density() => {
                self.tests.truncate(tests_before);
                Ok(self.enclosed(&block.span))
            }
            parsed => parsed,
        }
    }
}
