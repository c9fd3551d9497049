//! The name before the conditions of a `@container`, or before the list of a `@custom-media`.

use crate::edit::Span;
use cssparser::{Parser, ParserInput};

pub fn prelude_name(prelude: &str) -> Option<Span> {
    let mut input = ParserInput::new(prelude);
    let mut parser = Parser::new(&mut input);
    parser.skip_whitespace();
    let start = parser.position().byte_index();
    let is_name = !parser.expect_ident().ok()?.eq_ignore_ascii_case("not");
    is_name.then(|| start..parser.position().byte_index())
}
