//! The prelude of an `@import`, up to its media query list.
//!
//! <https://drafts.csswg.org/css-cascade-5/#at-import>

use super::names::may_contain_density_test;
use cssparser::{ParseError, Parser, ParserInput, Token};

#[derive(Clone, Copy, PartialEq)]
pub struct Import {
    pub list_start: usize,
    pub has_layer: bool,
    pub has_supports: bool,
}

impl Import {
    /// `None` if no list follows the conditions.
    pub fn parse(prelude: &str) -> Option<Import> {
        Import::conditions(prelude).filter(|(_, has_list)| *has_list).map(|(import, _)| import)
    }

    /// Reads the URL, `layer`, and functions: `layer()`, `supports()` and those that build tools add. It also says
    /// whether a list follows.
    pub fn conditions(prelude: &str) -> Option<(Import, bool)> {
        let mut input = ParserInput::new(prelude);
        let mut parser = Parser::new(&mut input);
        match parser.next().ok()? {
            Token::UnquotedUrl(_) | Token::QuotedString(_) => {}
            Token::Function(name) if name.eq_ignore_ascii_case("url") => skip_arguments(&mut parser),
            _ => return None,
        }
        let (mut has_layer, mut has_supports) = (false, false);
        loop {
            let list_start = parser.position().byte_index();
            let import = Import { list_start, has_layer, has_supports };
            let Ok(token) = parser.next() else { return Some((import, false)) };
            match token {
                Token::Ident(name) if name.eq_ignore_ascii_case("layer") => has_layer = true,
                Token::Function(name) => {
                    has_layer |= name.eq_ignore_ascii_case("layer");
                    has_supports |= name.eq_ignore_ascii_case("supports");
                    skip_arguments(&mut parser);
                }
                // Sass imports several files with `@import "a", "b"`.
                Token::Comma if !may_contain_density_test(&prelude[list_start..]) => return None,
                _ => return Some((import, true)),
            }
        }
    }
}

fn skip_arguments(parser: &mut Parser) {
    // The error only says that the arguments were not read; they are skipped all the same.
    drop(parser.parse_nested_block(|_| Ok::<_, ParseError<()>>(())));
}
