//! What the text around a query says about how to read it.

use super::table::Home;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Dialect {
    pub home: Home,
    /// Sass or Less, which works values out.
    pub is_preprocessed: bool,
    /// Less puts `and` between the texts of nested queries, whatever they contain. A mixin can nest any rule.
    pub is_less: bool,
}
