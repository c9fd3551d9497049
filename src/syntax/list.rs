//! A media query list, and the entries of `sizes` as lists.

use super::dialect::Dialect;
use super::fault::{Fault, Mistake};
use super::spelling::Spelling;
use super::tokens::{self, Kind, Tokens};
use super::tree::Query;
use super::value::read_value;
use super::{grammar, math, measure};
use crate::edit::Span;
use crate::limits::Limit;
use crate::number::read_literal;
use num_traits::Signed;
use std::rc::Rc;

#[derive(Clone)]
pub struct List {
    pub source: Rc<str>,
    pub queries: Vec<Query>,
    /// The offset at which the separator after each query but the last begins.
    pub commas: Vec<usize>,
    pub comments: Vec<Span>,
}

impl List {
    pub fn parse(source: &str, dialect: Dialect) -> Result<List, Limit> {
        let source: Rc<str> = source.into();
        let mut queries = Vec::new();
        let (commas, comments) =
            tokens::split(&source, |raw| queries.push(grammar::parse(&source, raw, dialect)))?;
        Ok(List { source, queries, commas, comments })
    }
}

/// Neighbouring entries of `sizes` that have one length. Their order does not matter, so they are a list.
///
/// <https://html.spec.whatwg.org/multipage/images.html#sizes-attributes>
pub struct SizesRun {
    /// An entry with no condition is a run of its own, whose one query has an empty span.
    pub list: List,
    /// Empty for an entry that is not valid.
    pub length: Span,
    /// The math functions in the length.
    pub length_uses: Spelling,
}

impl SizesRun {
    pub fn parse_all(source: &str) -> Result<Vec<SizesRun>, Limit> {
        let source: Rc<str> = source.into();
        let mut entries = Vec::new();
        let (_, comments) = tokens::split(&source, |raw| {
            let whole = grammar::parse(&source, raw, Dialect::default());
            let length = raw.pop();
            let mut condition = grammar::parse(&source, raw, Dialect::default());
            // A list loses only the query for `not (color)`, but `sizes` loses every entry.
            condition.is_flat &= !condition.uses.contains(Spelling::LOGIC);
            entries.push(match read_size(&whole, &condition, length.tokens()) {
                Ok(length) => (condition, length),
                Err(fault) => (voided(whole, fault), (0..0, Spelling::empty())),
            });
        })?;
        let mut runs: Vec<SizesRun> = Vec::new();
        for (query, (length, length_uses)) in entries {
            match runs.last_mut().filter(|run| run.is_continued_by(&query, &length)) {
                Some(run) => {
                    run.list.commas.extend(run.list.queries.last().map(|previous| previous.span.end));
                    run.list.queries.push(query);
                }
                None => {
                    let (source, queries) = (source.clone(), vec![query]);
                    let list = List { source, queries, commas: Vec::new(), comments: Vec::new() };
                    runs.push(SizesRun { list, length, length_uses });
                }
            }
        }
        for SizesRun { list, .. } in &mut runs {
            let first_from = |offset| comments.partition_point(|comment| comment.start < offset);
            let (start, end) = (list.queries[0].span.start, list.queries[list.queries.len() - 1].span.end);
            list.comments = comments[first_from(start)..first_from(end)].to_vec();
        }
        Ok(runs)
    }

    fn is_continued_by(&self, query: &Query, length: &Span) -> bool {
        let have_conditions = !query.span.is_empty() && !self.list.queries[0].span.is_empty();
        have_conditions && !length.is_empty() && query.slice(length) == query.slice(&self.length)
    }
}

/// The span and the spelling of the length that ends an entry.
fn read_size(entry: &Query, condition: &Query, length: Tokens) -> Result<(Span, Spelling), Fault> {
    let (source, span) = (&entry.source, length.span().unwrap_or_default());
    let is_malformed = matches!(&condition.fault, Some(Fault::Invalid(invalid)) if invalid.mistake == Mistake::MalformedQuery);
    if let Some(fault @ (Fault::Variable | Fault::Limit(_))) = &entry.fault {
        return Err(fault.clone());
    } else if condition.medium.is_some()
        || is_malformed && !condition.span.is_empty()
        || length.peek().is_none_or(|kind| kind == Kind::Parens)
    {
        return Err(Fault::invalid(Mistake::MalformedSize, &entry.span, None));
    } else if !source[span.clone()].eq_ignore_ascii_case("auto") {
        read_value(source, entry.dialect, length, &span, || measure::read_length(source, length, &span))?;
    }
    let is_math = length.peek() == Some(Kind::Function);
    // Math that comes to less than zero counts as zero.
    if !is_math && read_literal(&source[span.clone()]).is_ok_and(|(amount, _)| amount.is_negative()) {
        return Err(Fault::invalid(Mistake::NegativeSize, &span, None));
    }
    Ok((span, if is_math { math::spelling_of_functions(source, length) } else { Spelling::empty() }))
}

fn voided(entry: Query, fault: Fault) -> Query {
    Query { fault: Some(fault), density_name: entry.density_name, ..Query::empty(entry.source, entry.span) }
}
