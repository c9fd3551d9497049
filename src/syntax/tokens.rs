//! Splits a list into queries and each query into tokens with spans, through cssparser.

use super::names::{is_density_name, unescaped};
use crate::edit::Span;
use crate::limits::{Limit, MAX_DEPTH, MAX_LIST_BRANCHES};
use cssparser::{ParseError, Parser, ParserInput, Token as Css, match_ignore_ascii_case};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    And,
    Or,
    Not,
    Only,
    DensityName,
    Ident,
    /// A number or a dimension.
    Number,
    String,
    /// `url(a.png)`. With quotes it is a function.
    Url,
    Colon,
    Comma,
    Delim(u8),
    Parens,
    Function,
    Other,
}

impl Kind {
    pub fn is_ident(self) -> bool {
        matches!(self, Kind::And | Kind::Or | Kind::Not | Kind::Only | Kind::DensityName | Kind::Ident)
    }
}

/// Blocks are stored flat: a block's token spans all of it, and the tokens inside follow it.
pub struct Token {
    pub kind: Kind,
    pub span: Span,
    pub follows_space: bool,
    descendants: usize,
}

/// A run of sibling tokens. It yields each one with the tokens inside it.
#[derive(Clone, Copy)]
pub struct Tokens<'t>(&'t [Token]);

impl<'t> Tokens<'t> {
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    pub fn peek(self) -> Option<Kind> {
        self.0.first().map(|token| token.kind)
    }

    pub fn eat(&mut self, kind: Kind) -> bool {
        self.peek() == Some(kind) && self.next().is_some()
    }

    /// The only sibling, if there is just one.
    pub fn single(mut self) -> Option<(&'t Token, Tokens<'t>)> {
        self.next().filter(|_| self.is_empty())
    }

    /// Takes the first sibling.
    pub fn take_one(&mut self) -> Option<Tokens<'t>> {
        let (taken, rest) = self.0.split_at(self.0.first()?.descendants + 1);
        self.0 = rest;
        Some(Tokens(taken))
    }

    /// Takes the siblings before the first one that `stop` accepts.
    pub fn take_until(&mut self, stop: impl Fn(Kind) -> bool) -> Tokens<'t> {
        let all = self.0;
        while self.peek().is_some_and(|kind| !stop(kind)) {
            self.next();
        }
        Tokens(&all[..all.len() - self.0.len()])
    }

    /// Every token at any depth.
    pub fn flat(self) -> &'t [Token] {
        self.0
    }

    pub fn span(self) -> Option<Span> {
        Some(self.0.first()?.span.start..self.last()?.0.span.end)
    }

    pub fn names_density(self) -> bool {
        self.0.iter().any(|token| token.kind == Kind::DensityName)
    }
}

impl<'t> Iterator for Tokens<'t> {
    type Item = (&'t Token, Tokens<'t>);

    fn next(&mut self) -> Option<Self::Item> {
        let (token, rest) = self.0.split_first()?;
        let (inside, after) = rest.split_at(token.descendants);
        self.0 = after;
        Some((token, Tokens(inside)))
    }
}

/// The text between two commas of a list.
#[derive(Default)]
pub struct RawQuery {
    tokens: Vec<Token>,
    /// Where it begins, white space included.
    pub start: usize,
    /// Sass, Less or template syntax.
    pub has_variable: bool,
    pub is_too_deep: bool,
    pub is_unclosed: bool,
    /// A bracket that closes nothing, or a broken string or URL. Not even an unknown test may contain one.
    pub has_stray_token: bool,
}

impl RawQuery {
    pub fn tokens(&self) -> Tokens<'_> {
        Tokens(&self.tokens)
    }

    /// Takes the last token or block away.
    pub fn pop(&mut self) -> RawQuery {
        let length = self.tokens().last().map_or(0, |(last, _)| last.descendants + 1);
        RawQuery { tokens: self.tokens.split_off(self.tokens.len() - length), ..*self }
    }
}

/// Hands each query to `visit`, and returns the offsets of the commas and the spans of the comments.
pub fn split(source: &str, mut visit: impl FnMut(&mut RawQuery)) -> Result<(Vec<usize>, Vec<Span>), Limit> {
    let mut input = ParserInput::new(source);
    let mut parser = Parser::new(&mut input);
    let mut reader = Reader { query: RawQuery::default(), comments: Vec::new() };
    let mut commas = Vec::new();
    loop {
        let comma = reader.read(&mut parser, 0);
        visit(&mut reader.query);
        let Some(comma) = comma else { return Ok((commas, reader.comments)) };
        commas.push(comma);
        if commas.len() == MAX_LIST_BRANCHES {
            return Err(Limit::Queries);
        }
        reader.query = RawQuery { start: comma + 1, ..RawQuery::default() };
    }
}

struct Reader {
    query: RawQuery,
    comments: Vec<Span>,
}

impl Reader {
    /// Reads to the end of the block, or to a comma outside all blocks, whose offset it returns.
    fn read(&mut self, parser: &mut Parser, depth: usize) -> Option<usize> {
        let mut follows_space = false;
        let mut follows_dollar = false;
        loop {
            let start = parser.position().byte_index();
            let token = parser.next_including_whitespace_and_comments().ok()?;
            let opens_block = matches!(
                token,
                Css::ParenthesisBlock | Css::Function(_) | Css::SquareBracketBlock | Css::CurlyBracketBlock
            );
            self.query.has_variable |= is_variable(token);
            self.query.has_stray_token |= token.is_parse_error();
            let kind = match token {
                Css::WhiteSpace(_) => {
                    follows_space = true;
                    continue;
                }
                Css::Comment(_) => {
                    self.comments.push(start..parser.position().byte_index());
                    continue;
                }
                Css::Comma if depth == 0 => return Some(start),
                Css::Ident(_) if follows_dollar => Kind::Ident,
                token => classify(token),
            };
            follows_dollar = kind == Kind::Delim(b'$');
            let index = self.query.tokens.len();
            self.query.tokens.push(Token { kind, span: start..start, follows_space, descendants: 0 });
            if opens_block {
                self.read_block(parser, depth + 1);
            }
            self.query.tokens[index].descendants = self.query.tokens.len() - index - 1;
            self.query.tokens[index].span.end = parser.position().byte_index();
            follows_space = false;
        }
    }

    fn read_block(&mut self, parser: &mut Parser, depth: usize) {
        self.query.is_too_deep |= depth > MAX_DEPTH;
        // cssparser skips what is left of a block in a loop, so any depth is safe.
        let end_of_contents = parser.parse_nested_block(|inside| {
            if depth <= MAX_DEPTH {
                self.read(inside, depth);
            }
            Ok::<_, ParseError<()>>(inside.position())
        });
        self.query.is_unclosed |= end_of_contents.is_ok_and(|end| end == parser.position());
    }
}

fn is_variable(token: &Css) -> bool {
    match token {
        Css::Delim('$' | '@' | '~') | Css::AtKeyword(_) | Css::CurlyBracketBlock => true,
        // A host writes an ellipsis for each hole of a template.
        Css::Ident(word) | Css::Function(word) | Css::IDHash(word) | Css::Dimension { unit: word, .. } => {
            word.contains('…')
        }
        _ => false,
    }
}

fn classify(token: &Css) -> Kind {
    match token {
        Css::Ident(name) if is_density_name(name) => Kind::DensityName,
        Css::Ident(name) => match_ignore_ascii_case! { name,
            "and" => Kind::And,
            "or" => Kind::Or,
            "not" => Kind::Not,
            "only" => Kind::Only,
            _ => Kind::Ident,
        },
        Css::Number { .. } | Css::Dimension { .. } => Kind::Number,
        Css::QuotedString(_) => Kind::String,
        Css::UnquotedUrl(_) => Kind::Url,
        Css::Colon => Kind::Colon,
        Css::Comma => Kind::Comma,
        Css::Delim(delimiter) => Kind::Delim(*delimiter as u8),
        Css::ParenthesisBlock => Kind::Parens,
        Css::Function(_) => Kind::Function,
        _ => Kind::Other,
    }
}

/// `calc` for the text `CALC(1x)`.
pub fn function_name(text: &str) -> String {
    unescaped(text.split_once('(').map_or(text, |(name, _)| name)).to_ascii_lowercase()
}
