//! The scanner finds the `@media` rules that cssparser finds, among any tokens.

use crate::for_seeds;
use crate::generate::pick;
use cssparser::{ParseError, Parser, ParserInput, Token};
use resolution_prefixer::{Settings, prefix_css};

const LIST: &str = "(min-resolution:2x)";

#[rustfmt::skip]
const PARTS: [&str; 34] = [
    "a", "b:", "{", "}", "}", "}", ";", "(", ")", "[", "]", " ", "\n", "\r", "\r\n", "\x0C", "\"", "'", "\\", "\\41", "\\41 ",
    "/*", "*/", "url(", "URL( ", "\\75rl(", "u\\72 l(", "#", "@", "1", "é", "<!--", "-->", "\0",
];

/// Adds the offset of each list. A statement begins at the start of a block, and after `;` or `{…}`.
fn find_lists(parser: &mut Parser, is_top_level: bool, found: &mut Vec<usize>) {
    let mut is_at_start = true;
    while let Ok(token) = parser.next().cloned() {
        let after = parser.position();
        match &token {
            Token::CDO | Token::CDC if is_top_level && is_at_start => continue,
            Token::AtKeyword(name) if is_at_start && name.eq_ignore_ascii_case("media") => {
                found.push(after.byte_index())
            }
            Token::CurlyBracketBlock => drop(parser.parse_nested_block(|inside| {
                find_lists(inside, false, found);
                Ok::<_, ParseError<()>>(())
            })),
            _ => {}
        }
        is_at_start = matches!(token, Token::Semicolon | Token::CurlyBracketBlock | Token::CloseCurlyBracket);
    }
}

#[test]
fn it_finds_the_rules_that_cssparser_finds() {
    let options = Settings::new(["safari 15"]);
    let mut total = 0;
    for_seeds(60_000, |rng| {
        let mut css = String::new();
        for _ in 0..2 {
            (0..rng.u8(..6)).for_each(|_| css += pick(rng, &PARTS));
            css += &format!(
                "{}{}{LIST}{{}}",
                pick(rng, &["", ";", "}", "{}"]),
                pick(rng, &["@media", "@\\6d edia"])
            );
        }
        let mut expected = Vec::new();
        find_lists(&mut Parser::new(&mut ParserInput::new(&css)), true, &mut expected);
        let found: Vec<_> = prefix_css(&css, &options).lists.iter().map(|[start, _]| *start).collect();
        assert_eq!(found, expected, "{css:?}");
        total += found.len();
    });
    assert!(total > 20_000, "only {total} rules were found");
}
