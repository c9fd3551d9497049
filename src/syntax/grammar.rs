//! One query: its media type, and the `and`, `or` and `not` between its tests.

use super::fault::{Fault, Mistake};
use super::names::may_hold_density_test;
use super::spelling::Spelling;
use super::tokens::{Kind, RawQuery, Token, Tokens, function_name};
use super::tree::{Condition, Modifier, Query, Subject, Test};
use super::{feature, flat};
use crate::edit::Edit;
use crate::limits::Limit;
use std::rc::Rc;

pub fn parse(source: &Rc<str>, raw: &RawQuery) -> Query {
    let tokens = raw.tokens();
    let mut query = Query::empty(source.clone(), tokens.span().unwrap_or(raw.start..raw.start));
    // What a variable stands for is not known, so it is given the benefit of the doubt.
    query.is_flat = raw.has_variable || !raw.is_unclosed && flat::is_flat(source, tokens);
    query.density_name =
        tokens.flat().iter().find(|token| token.kind == Kind::DensityName).map(|name| name.span.clone());
    if raw.is_too_deep && !query.names_density() && may_hold_density_test(query.text()) {
        query.density_name = Some(query.span.clone());
    }
    query.fault = query.read(raw).err();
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
            return Err(Fault::Hack);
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
        tokens.next().map_or(Ok(()), |(token, _)| Err(self.unexpected(token)))
    }

    fn unexpected(&self, token: &Token) -> Fault {
        let text = self.slice(&token.span);
        match token.kind {
            Kind::And | Kind::Or | Kind::Not => self.invalid(Mistake::MixedOperators),
            Kind::Function if ["and", "or", "not"].contains(&function_name(text).as_str()) => {
                let space = text.find('(').map(|at| Edit::insert(token.span.start + at, " "));
                Fault::invalid(Mistake::MissingSpace, &self.span, space)
            }
            _ => self.invalid(Mistake::MalformedQuery),
        }
    }

    /// `<media-in-parens>`
    fn in_parens(&mut self, tokens: &mut Tokens) -> Result<Condition, Fault> {
        let (block, inside) = tokens.next().ok_or_else(|| self.invalid(Mistake::MalformedQuery))?;
        let tests_before = self.tests.len();
        let parsed = match block.kind {
            Kind::Parens if feature::is_feature(inside) => self.feature(&block.span, inside),
            Kind::Parens => {
                self.uses |= Spelling::LOGIC;
                self.condition(inside, true)
            }
            Kind::Function => Err(self.unexpected(block)),
            _ => return Err(self.unexpected(block)),
        };
        let Err(Fault::Invalid(invalid)) = parsed else { return parsed };
        // Browsers keep the query and take the block as unknown.
        self.tests.truncate(tests_before);
        let subject = if inside.names_density() {
            Subject::Invalid(invalid)
        } else {
            Subject::Enclosed(self.slice(&block.span).into())
        };
        Ok(self.push(Test::whole(&block.span, Spelling::LEVEL_4 | Spelling::UNKNOWN_TEST, subject)))
    }
}
