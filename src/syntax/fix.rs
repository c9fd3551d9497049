//! Slips in the punctuation of a query that leave no doubt about what was meant.

use super::dialect::Dialect;
use super::feature::is_operator;
use super::list::List;
use super::table::{Home, MEDIA_TYPES};
use super::tokens::{self, Kind, Token, Tokens, function_name};
use super::tree::{Query, Test};
use crate::edit::{Edit, splice};
use tiny_sort::stable::sort_by_key;

/// The edits that make an invalid query or test valid. Empty if they would not.
pub fn fix_punctuation(text: &str, dialect: Dialect) -> Vec<Edit> {
    let mut edits = Vec::new();
    let _ = tokens::split(text, |raw| {
        edits.extend(of_query(text, raw.tokens()));
        of_blocks(text, raw.tokens(), dialect.home, &mut edits);
    });
    sort_by_key(&mut edits, |edit| edit.start);
    let fixed = List::parse(&splice(text, 0..text.len(), &edits), dialect);
    if fixed.is_ok_and(|list| list.queries.iter().all(is_known)) { edits } else { Vec::new() }
}

/// `(min: width)` is valid too, but cannot be what `(min width)` was meant to be.
fn is_known(query: &Query) -> bool {
    let is_known = |test: &Test| !test.is_unknown() || query.slice(&test.name).starts_with('-');
    query.fault.is_none() && query.tests.iter().all(is_known)
}

fn of_query(text: &str, mut tokens: Tokens) -> Vec<Edit> {
    // `min-width: 40em`
    if tokens.peek().is_some_and(Kind::is_ident) && tokens.clone().any(|(token, _)| is_operator(token.kind)) {
        return vec![Edit::insert(0, "("), Edit::insert(text.len(), ")")];
    }
    let _ = tokens.eat(Kind::Not) || tokens.eat(Kind::Only);
    // `screen (color)`
    let [medium, test, ..] = tokens.flat() else { return Vec::new() };
    let is_type = MEDIA_TYPES.iter().any(|name| name.eq_ignore_ascii_case(&text[medium.span.clone()]));
    Vec::from_iter((is_type && test.kind == Kind::Parens).then(|| Edit::insert(medium.span.end, " and")))
}

fn of_blocks(text: &str, tokens: Tokens, home: Home, edits: &mut Vec<Edit>) {
    for (token, inside) in tokens {
        let written = &text[token.span.clone()];
        if token.kind == Kind::Function && lacks_space(&function_name(written), inside, home) {
            edits.extend(written.find('(').map(|at| Edit::insert(token.span.start + at, " ")));
        } else if token.kind != Kind::Parens {
            continue;
        }
        edits.extend(of_test(text, inside));
        of_blocks(text, inside, home, edits);
    }
}

/// Whether a function is really a word before a test: `and(color)`, or `card(width > 40em)` for a container.
pub(super) fn lacks_space(name: &str, mut inside: Tokens, home: Home) -> bool {
    let is_query_function = home != Home::Media && ["style", "scroll-state", "anchored"].contains(&name);
    ["and", "or", "not"].contains(&name)
        || !is_query_function && inside.any(|(token, _)| is_operator(token.kind))
}

fn of_test(text: &str, inside: Tokens) -> Vec<Edit> {
    let parts: Vec<&Token> = inside.map(|(token, _)| token).collect();
    let [name, value, ..] = parts[..] else { return Vec::new() };
    let is_name = matches!(name.kind, Kind::Ident | Kind::DensityName);
    // `(min-width 40em)`
    if is_name && !parts.iter().any(|part| is_operator(part.kind)) {
        return vec![Edit::insert(name.span.end, ":")];
    }
    let word = text[name.span.clone()].to_ascii_lowercase();
    let is_bound = word.contains("min-") || word.contains("max-");
    let runs = parts.chunk_by(|a, b| is_operator(a.kind) && is_operator(b.kind));
    let edits = runs.filter(|run| is_operator(run[0].kind)).filter_map(|run| {
        let span = run[0].span.start..run[run.len() - 1].span.end;
        let meant = match run.iter().map(|part| &text[part.span.clone()]).collect::<String>().as_str() {
            // `(min-width = 40em)`, `(orientation = portrait)`
            "=" | "=="
                if value.span.start == span.start
                    && (is_bound || is_name && parts.last()?.kind.is_ident()) =>
            {
                return Some(Edit::new(name.span.end..span.end, ":"));
            }
            "=<" | "<=" | ":<=" => "<=",
            "=>" | ">=" | ":>=" => ">=",
            "==" => "=",
            // `(aspect-ratio: 16:9)`
            ":" if span.start > value.span.start => "/",
            _ => return None,
        };
        Some(Edit::new(span, meant))
    });
    edits.collect()
}
