//! Walks the statements of a stylesheet without parsing them.

use super::collector::{Collector, Position, contains_image_set, may_take_image};
use super::indented::{Line, lines};
use super::occurrence::{OccurrenceKind, Syntax};
use super::plain_block::plain_block_end;
use super::recorder::Head;
use super::statement::{comment_end, line_end, name_end, statement_end};
use crate::edit::Span;
use crate::syntax::unescaped;

/// The white space before a declaration is copied for its fallbacks, unless it is longer than this.
const LONGEST_INDENT: usize = 200;

/// Reads one stylesheet, which may arrive in parts.
pub struct Reader {
    piece: usize,
    syntax: Syntax,
    /// The depth of the stylesheet's own top level, which a stray `}` does not leave.
    floor: usize,
    /// The offset in the stylesheet of the byte `counted` of the current part.
    taken: usize,
    counted: usize,
}

impl Reader {
    pub fn begin(collector: &mut Collector, piece: usize, syntax: Syntax) -> Reader {
        collector.open(Head::Sheet);
        Reader { piece, syntax, floor: collector.depth(), taken: 0, counted: 0 }
    }

    pub fn end(self, collector: &mut Collector) {
        while collector.depth() >= self.floor {
            collector.close();
        }
    }

    /// Takes the whole statements at the start of `text`, and returns the offset in the stylesheet of the rest.
    pub fn feed(&mut self, collector: &mut Collector, text: &[u8], is_last: bool) -> usize {
        let start = if self.taken == 0 && text.starts_with("\u{FEFF}".as_bytes()) { 3 } else { 0 };
        let end = match self.syntax {
            Syntax::Indented if is_last => self.read_lines(collector, text, start),
            Syntax::Indented => 0,
            _ => self.read_statements(collector, text, start, is_last),
        };
        let next = self.offset(collector, text, end);
        self.counted = 0;
        next
    }

    /// Returns the end of what it took. White space is left with the statement after it.
    fn read_statements(
        &mut self,
        collector: &mut Collector,
        text: &[u8],
        start: usize,
        is_last: bool,
    ) -> usize {
        let is_css = self.syntax == Syntax::Css;
        let or_the_end = |end: Option<usize>| end.or(is_last.then_some(text.len()));
        let mut closers = Vec::new();
        let mut taken = start;
        loop {
            let at = text.len() - text[taken..].trim_ascii_start().len();
            let is_top_level = collector.depth() == self.floor;
            taken = match text[at..] {
                [] => return if is_last { at } else { taken },
                [b';', ..] => at + 1,
                [b'<', b'!', b'-', b'-', ..] if is_top_level => at + 4,
                [b'-', b'-', b'>', ..] if is_top_level => at + 3,
                [b'/', mark @ (b'*' | b'/'), ..] if mark == b'*' || !is_css => {
                    let end =
                        if mark == b'*' { comment_end(text, at) } else { or_the_end(line_end(text, at)) };
                    let Some(end) = end else { return if is_last { text.len() } else { taken } };
                    collector.comment(&text[at..end]);
                    end
                }
                _ => {
                    let Some(end) = or_the_end(statement_end(text, at, is_css, &mut closers)) else {
                        return taken;
                    };
                    let terminator = text.get(end).copied();
                    self.statement(collector, text, taken..at, end, terminator == Some(b'{'));
                    match terminator {
                        Some(b'{') => skip_plain_block(collector, text, end + 1),
                        Some(b'}') if !is_top_level => {
                            collector.close();
                            end + 1
                        }
                        Some(b'}' | b';') => end + 1,
                        _ => end,
                    }
                }
            };
        }
    }

    fn read_lines(&mut self, collector: &mut Collector, text: &[u8], start: usize) -> usize {
        let mut open_indents = Vec::new();
        let mut lines = lines(text, start).peekable();
        while let Some(Line { indent, span, is_comment }) = lines.next() {
            while open_indents.pop_if(|open| *open >= indent).is_some() {
                collector.close();
            }
            if is_comment {
                collector.comment(&text[span]);
                continue;
            }
            let opens_block = lines.peek().is_some_and(|next| next.indent > indent);
            open_indents.extend(opens_block.then_some(indent));
            let space_start = text[..span.start].trim_ascii_end().len();
            self.statement(collector, text, space_start..span.start, span.end, opens_block);
        }
        text.len()
    }

    /// The statement that runs from the end of `space` to `end`.
    fn statement(
        &mut self,
        collector: &mut Collector,
        text: &[u8],
        space: Span,
        end: usize,
        opens_block: bool,
    ) {
        let statement = text[space.end..end].trim_ascii_end();
        if statement.first() == Some(&b'@') {
            return self.at_rule(collector, text, space.end..end, opens_block);
        } else if opens_block {
            return collector.open(Head::Selectors(statement));
        }
        if collector.wants_style_declarations() && !statement.is_empty() {
            let position = self.position(collector, text, space.end);
            collector.style_declaration(statement, position);
        }
        if collector.wanted.images
            && contains_image_set(statement)
            && let Ok(declaration) = str::from_utf8(statement)
        {
            let position = self.position(collector, text, space.end);
            let semicolon = if self.syntax == Syntax::Indented { "" } else { ";" };
            collector.image_set_declaration(
                declaration,
                position,
                &[semicolon, indentation(&text[space])].concat(),
            );
        } else if collector.wanted.images && may_take_image(statement) {
            let position = self.position(collector, text, space.end);
            collector.plain_declaration(statement, position);
        } else {
            collector.other();
        }
    }

    fn at_rule(&mut self, collector: &mut Collector, text: &[u8], span: Span, opens_block: bool) {
        let prelude_start = name_end(text, span.start + 1).min(span.end);
        let prelude = &text[prelude_start..span.end];
        let name = unescaped(str::from_utf8(&text[span.start + 1..prelude_start]).unwrap_or_default());
        let is = |known: &str| name.eq_ignore_ascii_case(known);
        let occurrence = match opens_block {
            true if is("media") => Some((OccurrenceKind::Media, prelude)),
            // To Less, `@container: { … }` sets a variable.
            true if is("container") && !prelude.trim_ascii().starts_with(b":") => {
                Some((OccurrenceKind::Container, prelude))
            }
            false if is("import") => Some((OccurrenceKind::Import, prelude)),
            false if is("custom-media") => Some((OccurrenceKind::CustomMedia, prelude)),
            false if is("media") && span.end == text.len() => {
                unclosed_list(prelude).map(|list| (OccurrenceKind::Media, list))
            }
            _ => None,
        };
        if let Some((kind, list)) = occurrence
            && let Ok(list) = str::from_utf8(list)
        {
            let position = self.position(collector, text, prelude_start);
            return collector.list(kind, list, position, opens_block);
        }
        match opens_block {
            true if is("layer") => collector.open(Head::Layer(prelude.trim_ascii())),
            true if is("supports") => collector.open(Head::Supports(prelude)),
            true => collector.open(Head::Unknown),
            false => collector.other(),
        }
    }

    fn position(&mut self, collector: &Collector, text: &[u8], at: usize) -> Position {
        Position { piece: self.piece, start: self.offset(collector, text, at), syntax: self.syntax, group: 0 }
    }

    /// The offset in the stylesheet of a byte of the current part. Bytes are asked for in order.
    fn offset(&mut self, collector: &Collector, text: &[u8], at: usize) -> usize {
        self.taken += collector.offsets.length(&text[self.counted..at]);
        self.counted = at;
        self.taken
    }
}

/// Closes the block that has just opened, if nothing in it matters. Returns the offset at which to go on.
fn skip_plain_block(collector: &mut Collector, text: &[u8], inside: usize) -> usize {
    if !collector.wants_style_declarations()
        && let Some(end) = plain_block_end(text, inside)
    {
        collector.close();
        return end + 1;
    }
    inside
}

/// In `@media (color { … }` the parenthesis takes the rest of the stylesheet. The list is what stands before the `{`.
fn unclosed_list(rest: &[u8]) -> Option<&[u8]> {
    let list = &rest[..rest.iter().position(|&byte| byte == b'{')?];
    let count = |mark| list.iter().filter(|&&byte| byte == mark).count();
    (count(b'(') > count(b')')).then_some(list)
}

/// The last line break of `space` and all after it.
fn indentation(space: &[u8]) -> &str {
    let line_feed = space.iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
    let start = line_feed - usize::from(space[..line_feed].ends_with(b"\r"));
    str::from_utf8(&space[start..]).ok().filter(|indent| indent.len() <= LONGEST_INDENT).unwrap_or(" ")
}
