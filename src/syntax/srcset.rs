//! The candidates of a `srcset`, those that a browser drops included.
//!
//! <https://html.spec.whatwg.org/multipage/images.html#parsing-a-srcset-attribute>

use crate::edit::Span;
use crate::number::{float, read_literal};

#[derive(Clone, Copy, PartialEq)]
pub enum Descriptor {
    /// `400w`
    Width(u32),
    /// `2x`, as the float32 that browsers compare. With no descriptor it is 1.
    Density(f32),
}

/// Why a browser drops a candidate.
#[derive(Clone, Copy, PartialEq)]
pub enum Dropped {
    /// A word after the URL is no descriptor, or has a number that its unit does not take.
    BadDescriptor,
    /// Only a width and a height go together, and a height needs a width.
    BadCombination,
}

pub struct SrcsetCandidate {
    pub url: Span,
    /// What follows the URL.
    pub words: Vec<Span>,
    pub descriptor: Result<Descriptor, Dropped>,
}

impl SrcsetCandidate {
    pub fn parse_all(srcset: &str) -> Vec<SrcsetCandidate> {
        let mut candidates = Vec::new();
        let mut at = 0;
        loop {
            let start = skip(srcset, at, |byte| byte.is_ascii_whitespace() || byte == b',');
            if start == srcset.len() {
                return candidates;
            }
            // Only a comma at the end of a URL ends the candidate.
            at = skip(srcset, start, |byte| !byte.is_ascii_whitespace());
            let url = start..start + srcset[start..at].trim_end_matches(',').len();
            let words = if url.end == at { read_words(srcset, &mut at) } else { Vec::new() };
            candidates.push(SrcsetCandidate { url, descriptor: descriptor_of(srcset, &words), words });
        }
    }

    pub fn span(&self) -> Span {
        self.url.start..self.words.last().unwrap_or(&self.url).end
    }

    pub fn has_width(&self) -> bool {
        matches!(self.descriptor, Ok(Descriptor::Width(_)))
    }
}

fn skip(text: &str, from: usize, is_skipped: impl Fn(u8) -> bool) -> usize {
    from + text.as_bytes()[from..].iter().take_while(|&&byte| is_skipped(byte)).count()
}

/// Reads up to the next comma outside parentheses.
fn read_words(srcset: &str, at: &mut usize) -> Vec<Span> {
    let mut words = Vec::new();
    loop {
        let start = skip(srcset, *at, |byte| byte.is_ascii_whitespace());
        *at = skip(srcset, start, |byte| !byte.is_ascii_whitespace() && !b",(".contains(&byte));
        while srcset[*at..].starts_with('(') {
            *at = skip(srcset, *at, |byte| byte != b')');
            *at = skip(srcset, *at, |byte| !byte.is_ascii_whitespace() && !b",(".contains(&byte));
        }
        if start == *at {
            return words;
        }
        words.push(start..*at);
    }
}

fn descriptor_of(srcset: &str, words: &[Span]) -> Result<Descriptor, Dropped> {
    let (mut descriptors, mut heights) = (Vec::new(), 0);
    for word in words.iter().map(|word| &srcset[word.clone()]) {
        match word.strip_suffix('h').and_then(positive_integer) {
            Some(_) => heights += 1,
            None => descriptors.push(Descriptor::parse(word).ok_or(Dropped::BadDescriptor)?),
        }
    }
    match (&descriptors[..], heights) {
        ([], 0) => Ok(Descriptor::Density(1.0)),
        ([only], 0) | ([only @ Descriptor::Width(_)], 1) => Ok(*only),
        _ => Err(Dropped::BadCombination),
    }
}

impl Descriptor {
    pub fn parse(word: &str) -> Option<Descriptor> {
        match word.strip_suffix('w') {
            Some(number) => positive_integer(number).map(Descriptor::Width),
            None => word.strip_suffix('x').and_then(density).map(Descriptor::Density),
        }
    }
}

fn positive_integer(text: &str) -> Option<u32> {
    let number = text.parse::<i32>().ok().filter(|&number| number > 0 && !text.starts_with('+'))?;
    Some(number.unsigned_abs())
}

/// HTML's floats are those of CSS, without `+1`. Rust's own parser would add 15 kB to the gzipped module.
fn density(text: &str) -> Option<f32> {
    let mantissa = text.split(['e', 'E']).next()?;
    let is_html = !text.starts_with('+') && mantissa.ends_with(|last: char| last.is_ascii_digit());
    let (number, _) = read_literal(text).ok().filter(|(_, unit)| is_html && unit.is_empty())?;
    Some(float(&number) as f32).filter(|number| *number >= 0.0)
}
