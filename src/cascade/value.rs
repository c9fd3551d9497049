//! The value of a declaration, as the kinds of its parts.

use super::support::Age;
use cssparser::color::{parse_hash_color, parse_named_color};
use cssparser::{ParseError, Parser, ParserInput, ToCss, Token};

const MOST_PARTS: usize = 32;
const MOST_DEPTH: usize = 4;

/// What may not even be valid beside a `var()`, or is past the limits above.
pub const BROKEN: &str = "<broken>";
/// Any other part that has no kind of its own.
pub const OTHER: &str = "<other>";

pub struct Part {
    /// A keyword, a punctuation sign, `0`, or a name such as `<length>`. A negative amount has `-` before that.
    pub kind: String,
    /// One for `0` and `0px`, for `.5em` and `0.50EM`, and for `#FFF` and `white`.
    pub spelling: String,
    pub age: Age,
}

pub struct Value(pub Vec<Part>);

impl Value {
    pub fn parse(text: &str) -> Value {
        Value(parts(&mut Parser::new(&mut ParserInput::new(text)), 0))
    }

    pub fn equals(&self, other: &Value) -> bool {
        self.0.iter().map(|part| &part.spelling).eq(other.0.iter().map(|part| &part.spelling))
    }
}

fn part(kind: &str, spelling: String, age: Age) -> Part {
    Part { kind: kind.into(), spelling, age }
}

fn parts(parser: &mut Parser, depth: usize) -> Vec<Part> {
    let mut all = Vec::new();
    while let (start, Ok(token)) = (parser.position(), parser.next().cloned()) {
        let is_spaced = parser.slice_from(start).starts_with(char::is_whitespace);
        all.push(match token {
            _ if all.len() == MOST_PARTS => return vec![part(BROKEN, String::new(), Age::Oldest)],
            Token::Function(_) | Token::ParenthesisBlock if depth < MOST_DEPTH => {
                let inside =
                    parser.parse_nested_block(|inside| Ok::<_, ParseError<()>>(parts(inside, depth + 1)));
                function(token.to_css_string().to_ascii_lowercase(), &inside.unwrap_or_default())
            }
            Token::Delim('+' | '-') if !is_spaced || parser.try_parse(Parser::expect_whitespace).is_err() => {
                part(OTHER, token.to_css_string(), Age::Oldest)
            }
            token => literal(&token),
        });
    }
    all
}

fn literal(token: &Token) -> Part {
    let spelling = token.to_css_string();
    let color = |(red, green, blue), age| part("<color>", format!("#{red} {green} {blue}"), age);
    match *token {
        Token::Number { int_value: Some(0), .. } => part("0", "0".into(), Age::Oldest),
        // A font's weight ends at 1000.
        Token::Number { int_value: Some(1..=1000), .. } => part("<count>", spelling, Age::Oldest),
        Token::Number { value: value @ 0.0.., int_value: None, .. } => {
            amount("<decimal>", value, "", Age::Oldest)
        }
        Token::Percentage { unit_value, .. } => amount("<percentage>", unit_value, "%", Age::Oldest),
        Token::Dimension { value, ref unit, .. } => match &*unit.to_ascii_lowercase() {
            unit @ ("px" | "em" | "rem" | "pt") => amount("<length>", value, unit, Age::Oldest),
            unit @ ("vw" | "vh") => amount("<length>", value, unit, Age::Calc),
            unit @ ("ch" | "vmin" | "vmax") => amount("<length>", value, unit, Age::MinMax),
            unit @ ("dvh" | "svh" | "lvh") => amount("<length>", value, unit, Age::Nesting),
            unit @ ("s" | "ms") => amount("<time>", value, unit, Age::Oldest),
            "fr" => amount("<track>", value, "fr", Age::Oldest),
            _ => part(OTHER, spelling, Age::Oldest),
        },
        Token::Hash(ref digits) | Token::IDHash(ref digits) => match parse_hash_color(digits.as_bytes()) {
            Ok((red, green, blue, _)) if matches!(digits.len(), 3 | 6) => {
                color((red, green, blue), Age::Oldest)
            }
            Ok(_) => part("<color>", spelling.to_ascii_lowercase(), Age::MinMax),
            Err(()) => part(OTHER, spelling, Age::Oldest),
        },
        Token::Ident(ref name) => match (parse_named_color(name), spelling.to_ascii_lowercase()) {
            (Ok(named), _) => color(named, Age::Oldest),
            (_, word) if word == "transparent" => part("<color>", word, Age::Oldest),
            (_, word) => {
                let is_newer =
                    ["flex", "inline-flex", "grid", "sticky", "initial", "unset"].contains(&&*word);
                part(&word, word.clone(), if is_newer { Age::MinMax } else { Age::Oldest })
            }
        },
        Token::Comma | Token::Delim('+' | '-' | '*' | '/') => part(&spelling, spelling.clone(), Age::Oldest),
        Token::Number { .. } | Token::QuotedString(_) | Token::UnquotedUrl(_) => {
            part(OTHER, spelling, Age::Oldest)
        }
        _ => part(BROKEN, spelling, Age::Oldest),
    }
}

fn amount(kind: &str, value: f32, unit: &str, age: Age) -> Part {
    let spelling = if value == 0.0 { "0".into() } else { format!("{}{unit}", value.to_bits()) };
    Part { kind: [if value < 0.0 { "-" } else { "" }, kind].concat(), spelling, age }
}

/// `opener` is its name and its `(`.
fn function(opener: String, arguments: &[Part]) -> Part {
    let kinds = Vec::from_iter(arguments.iter().map(|argument| &*argument.kind));
    let outline = outline(&kinds);
    let (kind, age) = match (&*opener, &kinds[..]) {
        _ if kinds.contains(&BROKEN) => (BROKEN, Age::Oldest),
        ("var(", [name] | [name, ",", ..]) if name.len() > 2 && name.starts_with("--") => {
            ("<var>", Age::MinMax)
        }
        ("var(", _) => (BROKEN, Age::Oldest),
        _ if kinds.contains(&"<var>") => ("<var>", Age::MinMax),
        ("rgb(" | "rgba(", _) if ["n,n,n", "n,n,n,n", "nnn", "nnn/n", "nnn/%"].contains(&&*outline) => {
            ("<color>", Age::MinMax)
        }
        ("minmax(", ["0" | "<length>", ",", "<track>"]) => ("<track>", Age::Oldest),
        ("repeat(", ["<count>", ",", "<track>"]) => ("<tracks>", Age::Oldest),
        ("calc(", _) => (kind_of_sums(&outline, 1), Age::Calc),
        ("min(" | "max(", _) => (kind_of_sums(&outline, 2), Age::MinMax),
        ("clamp(", _) => (kind_of_sums(&outline, 3), Age::MinMax),
        _ => (OTHER, Age::Oldest),
    };
    let age = arguments.iter().fold(age, |age, argument| age.max(argument.age));
    part(kind, arguments.iter().fold(opener, |text, argument| text + " " + &argument.spelling) + ")", age)
}

/// A letter for each argument: `%-n*L` for `100% - 2 * 1em`.
fn outline(kinds: &[&str]) -> String {
    let letter = |kind: &&str| match *kind {
        "0" | "<count>" | "<decimal>" => 'n',
        "<length>" | "-<length>" => 'L',
        "<percentage>" | "<sum>" => '%',
        "," | "+" | "-" | "*" | "/" => char::from(kind.as_bytes()[0]),
        _ => '?',
    };
    kinds.iter().map(letter).collect()
}

/// The kind of a math function whose arguments should be `count` sums of lengths.
fn kind_of_sums(outline: &str, count: usize) -> &'static str {
    let sums = outline.replace("n*", "").replace("*n", "").replace("/n", "");
    let is_valid =
        sums.split(',').count() == count && sums.split([',', '+', '-']).all(|term| matches!(term, "L" | "%"));
    match (is_valid, sums.contains('%')) {
        (true, false) => "<length>",
        (true, true) => "<sum>",
        (false, _) => OTHER,
    }
}
