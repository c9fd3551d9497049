//! A declaration, and the `image-set()` functions in its value.
//!
//! <https://drafts.csswg.org/css-images-4/#image-set-notation>

use super::math;
use super::names::unescaped;
use super::spelling::Spelling;
use super::tokens::{self, Kind, Token, Tokens, function_name};
use crate::edit::Span;
use crate::limits::Limit;
use crate::number::{Exact, Side, is_printable, rank, ratio, read_literal, rounded};
use cssparser::{Parser, ParserInput};

bitflags::bitflags! {
    /// What an `image-set()` uses beyond `url()` and `x`, or what a browser reads in one.
    #[derive(Clone, Copy, PartialEq)]
    pub struct ImageSpelling: u8 {
        const STRING = 1;
        const GRADIENT = 1 << 1;
        /// dppx, dpi and dpcm.
        const UNITS = 1 << 2;
        const TYPE = 1 << 3;
        const NO_RESOLUTION = 1 << 4;
        const MATH = 1 << 5;
        /// `2X`, or an escape: old engines compare the letter itself.
        const ODD_X = 1 << 6;
    }
}

#[derive(Default)]
pub struct Declaration {
    /// In lower case, unless it is a custom property.
    pub property: String,
    pub is_important: bool,
    /// Whether browsers keep it without looking at its value: it has `var()`, or is a custom property.
    pub is_unchecked: bool,
    /// Sass, Less or template syntax.
    pub has_variable: bool,
    /// Its first image outside any `image-set()`.
    pub plain_image: Option<Span>,
    pub sets: Vec<ImageSet>,
    pub limit: Option<Limit>,
}

pub struct ImageSet {
    pub span: Span,
    pub is_prefixed: bool,
    pub uses: ImageSpelling,
    /// `None` if one of them was not understood.
    pub candidates: Option<Vec<ImageCandidate>>,
}

pub struct ImageCandidate {
    pub image: Span,
    pub kind: Image,
    pub dppx: Exact,
    pub resolution: Option<Span>,
    /// The MIME type in its `type()`, in lower case.
    pub format: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Image {
    /// `url()`, or a `var()` that is taken to be one.
    Url,
    String,
    /// A gradient or any other function.
    Generated,
}

impl Declaration {
    /// Reads `property: value`. Any other text has no property and no images.
    pub fn parse(source: &str) -> Declaration {
        let mut input = ParserInput::new(source);
        let mut parser = Parser::new(&mut input);
        let (Ok(name), Ok(())) = (parser.expect_ident_cloned(), parser.expect_colon()) else {
            return Declaration::default();
        };
        let is_custom = name.starts_with("--");
        let mut declaration = Declaration {
            property: if is_custom { name.to_string() } else { name.to_ascii_lowercase() },
            is_unchecked: is_custom,
            ..Declaration::default()
        };
        let layers = tokens::split(source, |layer| {
            declaration.has_variable |= layer.has_variable;
            if layer.is_too_deep {
                declaration.limit = Some(Limit::Depth);
            }
            declaration.read(source, layer.tokens(), !layer.is_unclosed);
            let is_var = |token: &Token| function(source, token).is_some_and(|name| name == "var");
            declaration.is_unchecked |= layer.tokens().flat().iter().any(is_var);
            declaration.is_important = ends_with_important(source, layer.tokens());
        });
        declaration.limit = declaration.limit.or(layers.err());
        declaration
    }

    fn read(&mut self, source: &str, tokens: Tokens, is_closed: bool) {
        for (token, inside) in tokens {
            let name = function(source, token).unwrap_or_default();
            if is_image_set(&name) {
                let mut uses = ImageSpelling::empty();
                let candidates = candidates(source, inside, &mut uses).filter(|_| is_closed);
                let is_prefixed = name.starts_with('-');
                self.sets.push(ImageSet { span: token.span.clone(), is_prefixed, uses, candidates });
            } else {
                if token.kind == Kind::Url || name == "url" || name.ends_with("gradient") {
                    self.plain_image.get_or_insert(token.span.clone());
                }
                self.read(source, inside, is_closed);
            }
        }
    }
}

fn ends_with_important(source: &str, tokens: Tokens) -> bool {
    let [.., bang, word] = tokens.flat() else { return false };
    bang.kind == Kind::Delim(b'!') && unescaped(&source[word.span.clone()]).eq_ignore_ascii_case("important")
}

fn is_image_set(name: &str) -> bool {
    name == "image-set" || name == "-webkit-image-set"
}

fn function(source: &str, token: &Token) -> Option<String> {
    (token.kind == Kind::Function).then(|| function_name(&source[token.span.clone()]))
}

fn candidates(source: &str, mut tokens: Tokens, uses: &mut ImageSpelling) -> Option<Vec<ImageCandidate>> {
    let mut candidates = Vec::new();
    loop {
        candidates.push(candidate(source, tokens.take_until(|kind| kind == Kind::Comma), uses)?);
        if !tokens.eat(Kind::Comma) {
            return Some(candidates);
        }
    }
}

fn candidate(source: &str, mut tokens: Tokens, uses: &mut ImageSpelling) -> Option<ImageCandidate> {
    let (image, inside) = tokens.next()?;
    // The spec forbids one `image-set()` inside another.
    if inside.flat().iter().filter_map(|token| function(source, token)).any(|name| is_image_set(&name)) {
        return None;
    }
    let name = function(source, image);
    let (kind, spelling) = match (image.kind, name.as_deref()) {
        (Kind::String, _) => (Image::String, ImageSpelling::STRING),
        (_, Some("url")) if inside.single().is_none_or(|(url, _)| url.kind != Kind::String) => return None,
        (Kind::Url, _) | (_, Some("url" | "var")) => (Image::Url, ImageSpelling::empty()),
        (Kind::Function, _) => (Image::Generated, ImageSpelling::GRADIENT),
        _ => return None,
    };
    *uses |= spelling;
    let mut candidate =
        ImageCandidate { image: image.span.clone(), kind, dppx: ratio(1, 1), resolution: None, format: None };
    while let Some(part) = tokens.take_one() {
        let (token, inside) = part.single()?;
        if function(source, token).is_some_and(|name| name == "type") && candidate.format.is_none() {
            let (mime, _) = inside.single().filter(|(mime, _)| mime.kind == Kind::String)?;
            candidate.format = Some(source[mime.span.clone()].trim_matches(['"', '\'']).to_ascii_lowercase());
            *uses |= ImageSpelling::TYPE;
            continue;
        }
        let (quantity, spelling) = math::read(source, part).ok()?;
        let is_usable = quantity.is_resolution() && !quantity.is_infinite && rank(&quantity.amount) > 0;
        if !is_usable
            || !is_printable(&rounded(&quantity.amount, 1, Side::On), 1)
            || candidate.resolution.is_some()
        {
            return None;
        }
        (candidate.dppx, candidate.resolution) = (quantity.amount, Some(token.span.clone()));
        *uses |= match spelling {
            Spelling::X if is_in_plain_x(&source[token.span.clone()]) => ImageSpelling::empty(),
            Spelling::X => ImageSpelling::ODD_X,
            _ if spelling.intersects(Spelling::MATH) => ImageSpelling::MATH,
            _ => ImageSpelling::UNITS,
        };
    }
    if candidate.resolution.is_some() {
        return Some(candidate);
    }
    *uses |= ImageSpelling::NO_RESOLUTION;
    // The variable may contain the resolution too.
    (name.as_deref() != Some("var")).then_some(candidate)
}

pub fn is_in_plain_x(resolution: &str) -> bool {
    read_literal(resolution).is_ok_and(|(_, unit)| unit == "x")
}
