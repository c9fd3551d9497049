//! Which selectors every browser reads. One that it does not read voids its whole rule.

use crate::occurrences::split_selectors;
use cssparser::{ParseError, Parser, ParserInput, Token};

const PSEUDO_CLASSES: [&str; 7] =
    ["hover", "focus", "active", "visited", "root", "first-child", "last-child"];

/// Whether a browser that reads one selector of the list reads them all.
pub fn is_read_whole(list: &str) -> bool {
    let selectors = || split_selectors(list.as_bytes());
    selectors().nth(1).is_none() || selectors().all(|selector| str::from_utf8(selector).is_ok_and(is_plain))
}

/// Tags, classes, ids, attributes and the commonest pseudo-classes and pseudo-elements, with the four old combinators.
fn is_plain(selector: &str) -> bool {
    let mut input = ParserInput::new(selector);
    let parser = &mut Parser::new(&mut input);
    let (mut follows_combinator, mut begins_compound) = (true, true);
    while let Ok(token) = parser.next_including_whitespace().cloned() {
        let is_combinator = matches!(token, Token::Delim('>' | '+' | '~'));
        let is_known = match token {
            Token::WhiteSpace(_) => {
                begins_compound = true;
                continue;
            }
            _ if is_combinator => !follows_combinator,
            Token::Ident(_) | Token::Delim('*') => begins_compound,
            Token::IDHash(_) => true,
            Token::Delim('.') => matches!(parser.next_including_whitespace(), Ok(Token::Ident(_))),
            Token::SquareBracketBlock => parser.parse_nested_block(read_attribute).is_ok(),
            Token::Colon => is_plain_pseudo(parser),
            _ => false,
        };
        if !is_known {
            return false;
        }
        (follows_combinator, begins_compound) = (is_combinator, is_combinator);
    }
    !follows_combinator
}

/// `name` or `name=value`.
fn read_attribute<'i>(parser: &mut Parser<'i, '_>) -> Result<(), ParseError<'i, ()>> {
    parser.expect_ident()?;
    if !parser.is_exhausted() {
        parser.expect_delim('=')?;
        parser.expect_ident_or_string()?;
    }
    Ok(())
}

/// Reads what follows a colon.
fn is_plain_pseudo(parser: &mut Parser) -> bool {
    let mut next = || parser.next_including_whitespace().cloned();
    match next() {
        Ok(Token::Ident(name)) if PSEUDO_CLASSES.contains(&&*name) => true,
        first => {
            let name = if first == Ok(Token::Colon) { next() } else { first };
            matches!(name, Ok(Token::Ident(name)) if name == "before" || name == "after") && next().is_err()
        }
    }
}
