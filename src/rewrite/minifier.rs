//! Respells what Lightning CSS would reject or change, before it gets to see it.

use super::result::Rewrite;
use super::sheet::Rewrites;
use crate::analysis::{Meaning, Rule};
use crate::code::Code;
use crate::edit::{Edit, Span};
use crate::lower::modernized;
use crate::number::{read_literal, survives_minifying};
use crate::print::{patches, value_of};
use crate::problems::{Problem, quote};
use crate::sheet::Sheet;
use crate::syntax::{Comparison, Family, Fault, Query, Spelling};
use std::rc::Rc;
use tiny_sort::stable::sort_by_key;

pub fn respell_for_minifier(sheet: &Sheet) -> Rewrites {
    let (occurrences, rules) = (&sheet.occurrences, sheet.rules());
    let respelled: Vec<_> = rules.distinct.iter().map(|rule| Rc::new(respell_list(rule))).collect();
    let lists =
        rules.of_occurrence.iter().enumerate().filter(|(occurrence, _)| occurrences[*occurrence].is_on());
    lists.filter_map(|(occurrence, rule)| Some((occurrence, respelled[(*rule)?].clone()))).collect()
}

fn respell_list(rule: &Rule) -> Rewrite {
    let mut rewrite = Rewrite::default();
    for meaning in &rule.queries {
        // It rejects `calc()` in a resolution.
        let folded = modernized(&meaning.query, |test, _| test.uses.contains(Spelling::RESOLUTION_MATH));
        let equalities = negatable_equalities(&folded);
        let is_outside = |patch: &Edit| {
            let next = equalities.partition_point(|equality| equality.end <= patch.start);
            equalities.get(next).is_none_or(|equality| patch.end <= equality.start)
        };
        rewrite.edits.extend(patches(&folded).into_iter().filter(is_outside));
        rewrite.edits.extend(equalities);
        rewrite.problems.extend(doubt(meaning, &folded));
    }
    sort_by_key(&mut rewrite.edits, |edit| edit.start);
    rewrite.shifted(rule.start)
}

/// It turns `not (resolution = 2x)` into `(resolution = 2x)`, and leaves `not (resolution: 2x)` alone.
fn negatable_equalities(query: &Query) -> Vec<Edit> {
    let tests = query.tests.iter().filter(|_| query.uses.contains(Spelling::LOGIC));
    let equalities = tests.filter(|test| test.is_range_syntax() && test.comparison == Comparison::Equal);
    equalities
        .map(|test| {
            Edit::new(test.span.clone(), format!("({}: {})", query.slice(&test.name), value_of(query, test)))
        })
        .collect()
}

/// What cannot be respelled exactly.
fn doubt(meaning: &Meaning, folded: &Query) -> Option<Problem> {
    let problem = |span: &Span, harm: &str, advice: &str| {
        let message = format!(
            "Lightning CSS {harm} {} before resolution-prefixer sees it. {advice}, or minify with esbuild.",
            quote(folded.slice(span))
        );
        Some(Problem::new(Code::Minifier, span, message))
    };
    if let Some(Fault::Inexact(span)) = &folded.fault {
        return problem(span, "cannot read", "Write a plain number");
    } else if meaning.is_sniff() && folded.has(Family::Resolution) {
        return problem(
            &folded.span,
            "may respell the browser sniff",
            "Move it to a file that is not minified",
        );
    }
    let is_too_fine = |value: &str| read_literal(value).is_ok_and(|(number, _)| !survives_minifying(&number));
    let (test, _) = folded.density_tests().find(|(test, _)| is_too_fine(&value_of(folded, test)))?;
    problem(&test.span, "rounds", "Write at most six digits")
}
