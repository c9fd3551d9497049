//! What can be told of a query in which a template fills in a part: `(min-width: …px)`.
//!
//! A host writes `…` for such a hole. Where that is only a name, it may keep it as `${name}`.

use super::comparison::Comparison;
use super::names::split_bound;
use super::spelling::{Form, Spelling};
use super::tokens::{self, Kind, Token, Tokens};
use crate::edit::{Edit, Span, splice};

pub fn has_hole(text: &str) -> bool {
    text.contains('…') || text.contains("${")
}

/// `(min-resolution: ${name}dppx)`
struct Ratio<'a> {
    span: Span,
    comparison: Comparison,
    hole: &'a str,
}

pub struct Outline<'a> {
    text: &'a str,
    /// What a browser must read, whatever fills the holes.
    pub uses: Spelling,
    /// The named holes of each test.
    tests: Vec<Vec<&'a str>>,
    ratios: Vec<Ratio<'a>>,
    is_negated: bool,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Outline<'a> {
        let mut outline = Outline {
            text,
            uses: Spelling::empty(),
            tests: Vec::new(),
            ratios: Vec::new(),
            is_negated: false,
        };
        // One query is within every limit of a list.
        let _ = tokens::split(text, |raw| outline.read_condition(raw.tokens()));
        outline
    }

    /// Whether the other may be a fallback of this one. That for a ratio has the same names.
    pub fn may_be_respelled_as(&self, other: &Outline) -> bool {
        let is_density = |outline: &Outline| outline.uses.intersects(Spelling::UNITS | Spelling::PREFIXES);
        let has_same_tests = if self.ratios.is_empty() {
            self.tests.len() == other.tests.len()
        } else {
            self.tests == other.tests
        };
        has_same_tests && is_density(self) == is_density(other)
    }

    /// The query with its ratios in another form, if that takes no arithmetic and it has no other hole.
    pub fn in_form(&self, form: Form) -> Option<String> {
        let respelled = |Ratio { span, comparison, hole }: &Ratio| {
            let bound = comparison.prefix();
            let test = match form {
                Form::Webkit => format!("(-webkit-{bound}device-pixel-ratio: {hole})"),
                Form::Moz => format!("({bound}-moz-device-pixel-ratio: {hole})"),
                Form::Dppx => format!("({bound}resolution: {hole}dppx)"),
                Form::O | Form::Dpi => return None,
            };
            Some(Edit::new(span.clone(), test))
        };
        let edits: Vec<_> = self.ratios.iter().map(respelled).collect::<Option<_>>()?;
        let has_other_hole = self.text.contains('…') || self.text.matches("${").count() > edits.len();
        (!has_other_hole && !self.is_negated).then(|| splice(self.text, 0..self.text.len(), &edits))
    }

    fn read_condition(&mut self, mut tokens: Tokens) {
        while let Some((token, inside)) = tokens.next() {
            self.is_negated |= token.kind == Kind::Not;
            let is_block =
                token.kind == Kind::Parens || token.kind == Kind::Function && has_hole(self.slice(token));
            let is_group = is_block && matches!(inside.peek(), Some(Kind::Parens | Kind::Not));
            if is_group
                || token.kind == Kind::Or
                || token.kind == Kind::Not && tokens.peek() == Some(Kind::Parens)
            {
                self.uses |= Spelling::LOGIC;
            }
            if is_group {
                self.read_condition(inside);
            } else if is_block {
                self.read_test(token, &Vec::from_iter(inside.map(|(part, _)| part)));
            }
        }
    }

    fn read_test(&mut self, test: &Token, parts: &[&Token]) {
        if parts.iter().any(|part| matches!(part.kind, Kind::Delim(b'<' | b'>' | b'='))) {
            let is_name_first = parts[0].kind.is_ident() && !has_hole(self.slice(parts[0]));
            self.uses |= if is_name_first { Spelling::NAME_FIRST_RANGE } else { Spelling::VALUE_FIRST_RANGE };
        }
        let named_holes = parts.iter().map(|part| self.slice(part)).filter(|text| text.starts_with('{'));
        self.tests.push(named_holes.collect());
        if let Some(name) = parts.iter().find(|part| part.kind == Kind::DensityName) {
            self.uses |= self.density_spelling(name, parts);
            self.ratios.extend(self.ratio(test, parts));
        }
    }

    fn density_spelling(&self, name: &Token, parts: &[&Token]) -> Spelling {
        let name = self.slice(name).to_ascii_lowercase();
        let prefixes = [("-webkit-", Spelling::WEBKIT), ("-moz-", Spelling::MOZ), ("-o-", Spelling::OPERA)];
        if let Some((_, prefix)) = prefixes.into_iter().find(|(prefix, _)| name.contains(prefix)) {
            return prefix;
        }
        let spelling_of = |part: &&Token| match self.slice(part).to_ascii_lowercase() {
            _ if part.kind == Kind::Function => Spelling::RESOLUTION_MATH,
            unit if unit.ends_with("dppx") || unit.ends_with("dpcm") => Spelling::DPPX,
            unit if unit.ends_with('x') => Spelling::X,
            // All that read `resolution` read this unit, which the hole may contain.
            _ => Spelling::DPI,
        };
        parts.iter().map(spelling_of).collect()
    }

    fn ratio(&self, test: &Token, parts: &[&Token]) -> Option<Ratio<'a>> {
        let [name, .., dollar, braces, unit] = parts else { return None };
        let (bound, bare) = split_bound(self.slice(name));
        let comparison = match (bound, self.text[name.span.end..dollar.span.start].trim_ascii()) {
            (Some(bound), ":") => bound,
            (None, ":" | "=") => Comparison::Equal,
            (None, ">=") => Comparison::AtLeast,
            (None, "<=") => Comparison::AtMost,
            _ => return None,
        };
        let hole = &self.text[dollar.span.start..braces.span.end];
        // A copy of a call could have a side effect.
        let is_name = hole.starts_with("${") && !hole.contains(['(', '=', '+', '-', '`']);
        let is_ratio = ["dppx", "x"].iter().any(|name| self.slice(unit).eq_ignore_ascii_case(name));
        let is_plain = is_name && is_ratio && bare.eq_ignore_ascii_case("resolution");
        is_plain.then(|| Ratio { span: test.span.clone(), comparison, hole })
    }

    fn slice(&self, token: &Token) -> &'a str {
        &self.text[token.span.clone()]
    }
}
