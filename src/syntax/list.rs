//! A media query list, and the entries of `sizes` as lists.

use super::fault::{Fault, Mistake};
use super::grammar;
use super::spelling::Spelling;
use super::tokens::{self, Kind};
use super::tree::Query;
use crate::edit::Span;
use crate::limits::Limit;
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
    pub fn parse(source: &str) -> Result<List, Limit> {
        let source: Rc<str> = source.into();
        let mut queries = Vec::new();
        let (commas, comments) = tokens::split(&source, |raw| queries.push(grammar::parse(&source, raw)))?;
        Ok(List { source, queries, commas, comments })
    }
}

/// Neighbouring entries of `sizes` that have one length. Their order does not matter, so they are a list.
///
/// <https://html.spec.whatwg.org/multipage/images.html#sizes-attributes>
pub struct SizesRun {
    /// An entry with no condition is a run of its own, whose one query has an empty span.
    pub list: List,
    pub length: Span,
}

impl SizesRun {
    pub fn parse_all(source: &str) -> Result<Vec<SizesRun>, Limit> {
        let source: Rc<str> = source.into();
        let mut entries = Vec::new();
        let (_, comments) = tokens::split(&source, |raw| {
            let whole = grammar::parse(&source, raw);
            let length =
                raw.pop().filter(|(kind, _)| matches!(kind, Kind::Number | Kind::Function | Kind::Ident));
            let mut condition = grammar::parse(&source, raw);
            // A list loses only the query for `not (color)`, but `sizes` loses every entry.
            condition.is_flat &= !condition.uses.contains(Spelling::LOGIC);
            entries.push(match length {
                Some((_, length)) if condition.medium.is_none() => (condition, length),
                _ => (malformed(whole), 0..0),
            });
        })?;
        let mut runs: Vec<SizesRun> = Vec::new();
        for (query, length) in entries {
            match runs.last_mut().filter(|run| run.is_continued_by(&query, &length)) {
                Some(run) => {
                    run.list.commas.extend(run.list.queries.last().map(|previous| previous.span.end));
                    run.list.queries.push(query);
                }
                None => {
                    let (source, queries) = (source.clone(), vec![query]);
                    let list = List { source, queries, commas: Vec::new(), comments: Vec::new() };
                    runs.push(SizesRun { list, length });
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

/// An entry that has no length, or has a media type.
fn malformed(entry: Query) -> Query {
    let fault = match entry.fault {
        Some(fault @ (Fault::Variable | Fault::Limit(_))) => fault,
        _ => Fault::invalid(Mistake::MalformedSize, &entry.span, None),
    };
    Query { fault: Some(fault), density_name: entry.density_name, ..Query::empty(entry.source, entry.span) }
}
