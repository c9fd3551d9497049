//! The text of an occurrence, and its syntax tree.

use super::line_comments::as_block_comments;
use super::occurrence::{OccurrenceKind, Syntax};
use crate::edit::{Offsets, Ruler, Span};
use crate::limits::Limit;
use crate::syntax::{Dialect, Home, Import, List, Query, SizesRun, container_name, prelude_name};
use std::cell::OnceCell;
use std::rc::Rc;

/// Stylesheets repeat a few texts many times, so equal occurrences share one, which is parsed at most once.
pub struct Content {
    pub kind: OccurrenceKind,
    pub syntax: Syntax,
    /// With `//` comments turned into CSS comments of the same length.
    pub css: Rc<str>,
    /// The same text as it was written.
    pub written: Rc<str>,
    pub ruler: Ruler,
    /// The name that a `@custom-media` defines, or that a `@container` asks for.
    pub name: Option<Span>,
    /// Where its list begins, if it has one. The spans of the list count from there.
    pub list_start: Option<usize>,
    list: OnceCell<Result<List, Limit>>,
    sizes: OnceCell<Result<Vec<SizesRun>, Limit>>,
}

impl Content {
    pub fn new(kind: OccurrenceKind, written: Rc<str>, syntax: Syntax, offsets: Offsets) -> Content {
        let has_line_comments = syntax != Syntax::Css && written.contains("//");
        let css = if has_line_comments { as_block_comments(&written).into() } else { written.clone() };
        let name = match kind {
            OccurrenceKind::Container => container_name(&css),
            OccurrenceKind::CustomMedia => prelude_name(&css),
            _ => None,
        };
        let list_start = match kind {
            OccurrenceKind::List
            | OccurrenceKind::Media
            | OccurrenceKind::MatchMedia
            | OccurrenceKind::Source => Some(0),
            OccurrenceKind::Import => Import::parse(&css).map(|import| import.list_start),
            OccurrenceKind::Container => Some(name.as_ref().map_or(0, |name| name.end)),
            OccurrenceKind::CustomMedia => name.as_ref().map(|name| name.end),
            OccurrenceKind::Sizes | OccurrenceKind::Declaration => None,
        };
        let (ruler, list, sizes) = (Ruler::new(&written, offsets), OnceCell::new(), OnceCell::new());
        Content { kind, syntax, css, written, ruler, name, list_start, list, sizes }
    }

    pub fn dialect(&self) -> Dialect {
        let home = if self.kind == OccurrenceKind::Container { Home::Container } else { Home::Media };
        Dialect { home, is_preprocessed: self.syntax != Syntax::Css, is_less: self.syntax == Syntax::Less }
    }

    /// The name that the query at this index of a `@container` asks for, in `css`. It may be empty.
    pub fn container_of(&self, index: usize, query: &Query) -> Span {
        let start = self.list_start.unwrap_or(0);
        let own = query.medium.as_ref().map(|name| start + name.start..start + name.end);
        self.name.clone().filter(|_| index == 0).or(own).unwrap_or_default()
    }

    /// For an occurrence with a `list_start`.
    pub fn list(&self) -> Result<&List, Limit> {
        let list =
            self.list.get_or_init(|| List::parse(&self.css[self.list_start.unwrap_or(0)..], self.dialect()));
        list.as_ref().map_err(|limit| *limit)
    }

    /// For a `sizes` value.
    pub fn sizes(&self) -> Result<&[SizesRun], Limit> {
        self.sizes.get_or_init(|| SizesRun::parse_all(&self.css)).as_deref().map_err(|limit| *limit)
    }
}
