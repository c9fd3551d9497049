//! The value of a declaration, as the kinds of its parts.

use cssparser::color::{parse_hash_color, parse_named_color};
use cssparser::{ParseError, Parser, ParserInput, Token};

const MOST_PARTS: usize = 32;
const MOST_DEPTH: usize = 4;

/// What may not even be valid beside a `var()`, or is past the limits above.
pub const BROKEN: &str = "<broken>";

/// Some browsers of before 2020 lack these. Functions and colours with an alpha count as new too.
const NEWER_WORDS: [&str; 8] = ["vw", "vh", "flex", "inline-flex", "grid", "sticky", "initial", "unset"];

pub struct Part {
    /// A keyword, a punctuation sign, `0`, or a name such as `<length>`. A negative amount has `-` before that.
    pub kind: String,
    /// One for `0` and `0px`, for `.5em` and `0.50EM`, and for `#FFF` and `white`.
    pub spelling: String,
    pub is_new: bool,
}

pub struct Value(pub Vec<Part>);

impl Value {
    pub fn parse(text: &str) -> Value {
        Value(parts(&mut Parser::new(&mut ParserInput::new(&text.to_ascii_lowercase())), 0))
    }

    pub fn equals(&self, other: &Value) -> bool {
        self.0.iter().map(|part| &part.spelling).eq(other.0.iter().map(|part| &part.spelling))
    }
}

fn parts(parser: &mut Parser, depth: usize) -> Vec<Part> {
    let mut all = Vec::new();
    while let (before, Ok(token)) = (parser.position(), parser.next().cloned()) {
        let spaced = parser.slice_from(before);
        let text = spaced.trim_ascii();
        all.push(match token {
            _ if all.len() == MOST_PARTS => return vec![part(BROKEN, text, false)],
            Token::Function(_) | Token::ParenthesisBlock if depth < MOST_DEPTH => {
                let read = |inside: &mut Parser| Ok::<_, ParseError<()>>(parts(inside, depth + 1));
                let inside = parser.parse_nested_block(read).unwrap_or_default();
                let spelling = inside.iter().fold(text.to_string(), |all, next| all + &next.spelling + " ");
                part(kind_of_function(text, &inside), &spelling, true)
            }
            // Math needs a space before these.
            Token::Delim('+' | '-') if spaced == text => part("<other>", text, false),
            token => literal(&token, text),
        });
    }
    all
}

fn part(kind: &str, spelling: &str, is_new: bool) -> Part {
    Part { kind: kind.into(), spelling: spelling.into(), is_new }
}

fn literal(token: &Token, text: &str) -> Part {
    let amount = |kind: &str, value: f32, unit: &str| {
        let spelling = if value == 0.0 { "0".into() } else { value.to_bits().to_string() + unit };
        part(&[if value < 0.0 { "-" } else { "" }, kind].concat(), &spelling, NEWER_WORDS.contains(&unit))
    };
    let color = |(red, green, blue)| part("<color>", &format!("#{red} {green} {blue}"), false);
    match *token {
        Token::Number { int_value: Some(0), .. } => amount("0", 0.0, ""),
        // A font's weight ends at 1000.
        Token::Number { int_value: Some(1..=1000), value, .. } => amount("<count>", value, ""),
        Token::Number { value, .. } => amount("<number>", value, ""),
        Token::Percentage { unit_value, .. } => amount("<percentage>", unit_value, "%"),
        Token::Dimension { value, ref unit, .. } => match &**unit {
            "px" | "em" | "rem" | "pt" | "vw" | "vh" => amount("<length>", value, unit),
            "s" | "ms" => amount("<time>", value, unit),
            "fr" => amount("<track>", value, unit),
            _ => part("<other>", text, false),
        },
        Token::Hash(ref digits) | Token::IDHash(ref digits) => match parse_hash_color(digits.as_bytes()) {
            Ok((red, green, blue, _)) if digits.len() % 3 == 0 => color((red, green, blue)),
            parsed => part(if parsed.is_ok() { "<color>" } else { "<other>" }, text, true),
        },
        Token::Ident(ref name) => {
            parse_named_color(name).map_or_else(|()| part(text, text, NEWER_WORDS.contains(&text)), color)
        }
        Token::Comma | Token::Delim('+' | '-' | '*' | '/') => part(text, text, false),
        Token::QuotedString(_) | Token::UnquotedUrl(_) => part("<other>", text, false),
        _ => part(BROKEN, text, false),
    }
}

/// `opener` is its name and its `(`.
fn kind_of_function(opener: &str, arguments: &[Part]) -> &'static str {
    let kinds = Vec::from_iter(arguments.iter().map(|argument| &*argument.kind));
    let numbers = kinds.iter().filter(|kind| matches!(**kind, "0" | "<count>" | "<number>")).count();
    let is_sum = |sum: &[&str]| {
        sum.split(|kind| matches!(*kind, "+" | "-")).all(|term| matches!(term, ["<length>" | "<percentage>"]))
    };
    let are_sums = |count| kinds.split(|kind| *kind == ",").map(is_sum).eq(vec![true; count]);
    match (opener, &kinds[..], numbers) {
        _ if kinds.contains(&BROKEN) => BROKEN,
        ("var(", [name] | [name, ",", ..], _) if name.len() > 2 && name.starts_with("--") => "<var>",
        ("var(", ..) => BROKEN,
        _ if kinds.contains(&"<var>") => "<var>",
        ("rgb(" | "rgba(", [_, ",", _, ",", _] | [_, _, _] | [_, _, _, "/", "<percentage>"], 3)
        | ("rgb(" | "rgba(", [_, ",", _, ",", _, ",", _] | [_, _, _, "/", _], 4) => "<color>",
        ("minmax(", ["0" | "<length>", ",", "<track>"], _) => "<track>",
        ("repeat(", ["<count>", ",", "<track>"], _) => "<tracks>",
        ("calc(", ..) if are_sums(1) => "<math>",
        ("min(" | "max(", ..) if are_sums(2) => "<math>",
        ("clamp(", ..) if are_sums(3) => "<math>",
        _ => "<other>",
    }
}
