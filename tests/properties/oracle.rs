//! A second, naive implementation of `docs/browsers.md`, which shares no code with the crate.
//! It reads only the tidy text that the generator and the rewrite produce, and computes in floats.

#[derive(Clone, Copy)]
pub struct Browser {
    pub name: &'static str,
    /// The words of [`Node::needs`] that it reads.
    pub reads: &'static str,
    pub takes_as_false: &'static str,
    pub voids_lists: bool,
    pub cuts_lengths: bool,
}

const fn browser(name: &'static str, reads: &'static str) -> Browser {
    Browser { name, reads, takes_as_false: "", voids_lists: false, cuts_lengths: false }
}

pub const CURRENT: [Browser; 2] = [
    browser("current", "webkit dpi dppx dpcm x range reversed logic math"),
    browser("current Firefox", "moz webkit dpi dppx dpcm x range reversed logic math"),
];

pub const TARGETS: [Browser; 16] = [
    Browser { voids_lists: true, cuts_lengths: true, ..browser("safari 9", "webkit") },
    Browser { takes_as_false: "dpi dppx dpcm", cuts_lengths: true, ..browser("safari 15", "webkit") },
    browser("firefox 15", "moz"),
    Browser { takes_as_false: "webkit moz none dpi dppx dpcm x", ..browser("opera 12", "o") },
    browser("ie 11", "dpi"),
    browser("op_mini all", "dpi"),
    browser("opera 12.1", "dpi dppx dpcm"),
    browser("chrome 60", "webkit dpi dppx dpcm"),
    browser("and_uc 15.5", "webkit dpi dppx dpcm x"),
    browser("chrome 112", "webkit dpi dppx dpcm x range reversed logic"),
    browser("chrome 140", "webkit dpi dppx dpcm x range reversed logic math"),
    browser("kaios 2.5", "moz dpi dppx dpcm"),
    browser("firefox 62", "moz dpi dppx dpcm x"),
    browser("firefox 63", "moz webkit dpi dppx dpcm x range"),
    browser("kaios 3.0-3.1", "moz webkit dpi dppx dpcm x range logic"),
    browser("firefox 140", "moz webkit dpi dppx dpcm x range reversed logic math"),
];

#[derive(Clone, Copy, Debug)]
pub struct Device {
    pub is_screen: bool,
    pub ratio: f32,
    pub width: f32,
    pub hover: bool,
}

enum Node {
    Medium(String),
    Compare { feature: String, operator: String, value: f32, needs: Vec<&'static str> },
    Hover,
    Not(Box<Node>),
    All(Vec<Node>),
    Any(Vec<Node>),
}

struct Query {
    root: Node,
    needs: Vec<&'static str>,
    voids: bool,
}

pub struct List(Vec<Query>);

/// Splits at `separator` outside parentheses.
fn split<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    let (mut parts, mut depth, mut start) = (Vec::new(), 0, 0);
    for (at, letter) in text.char_indices() {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        if depth == 0 && at >= start && text[at..].starts_with(separator) {
            parts.push(text[start..at].trim());
            start = at + separator.len();
        }
    }
    parts.push(text[start..].trim());
    parts
}

/// A value in dppx or px, and the word for its unit.
fn value(text: &str) -> (f64, &'static str) {
    let of =
        |separator, text| split(text, separator).into_iter().map(|part| value(part).0).collect::<Vec<_>>();
    if let Some((function, arguments)) = text.strip_suffix(')').and_then(|text| text.split_once('(')) {
        let result = match function {
            "calc" => {
                split(arguments, " + ").into_iter().map(|term| of(" * ", term).iter().product::<f64>()).sum()
            }
            "min" => of(",", arguments).into_iter().fold(f64::MAX, f64::min),
            "max" => of(",", arguments).into_iter().fold(0.0, f64::max),
            _ => of(",", arguments).into_iter().rev().enumerate().fold(f64::MAX, |so_far, (index, next)| {
                if index < 2 { so_far.min(next) } else { so_far.max(next) }
            }),
        };
        return (result, "math");
    }
    if let Some((numerator, denominator)) = text.split_once('/') {
        return (value(numerator).0 / value(denominator).0, "");
    }
    let units = [
        ("dppx", "dppx", 1.0),
        ("dpi", "dpi", 1.0 / 96.0),
        ("dpcm", "dpcm", 2.54 / 96.0),
        ("px", "", 1.0),
        ("x", "x", 1.0),
        ("", "", 1.0),
    ];
    let (unit, need, factor) = units.into_iter().find(|(unit, ..)| text.ends_with(unit)).unwrap();
    (
        text[..text.len() - unit.len()].parse::<f64>().unwrap_or_else(|_| panic!("a number: {text}"))
            * factor,
        need,
    )
}

impl Query {
    fn parse(text: &str) -> Query {
        let mut query = Query { root: Node::Hover, needs: Vec::new(), voids: false };
        let bare = text.trim_start_matches("only ").trim_start_matches("not ");
        query.root = if bare.starts_with('(') {
            query.condition(text)
        } else {
            let (medium, condition) =
                bare.split_once(" and ").map_or((bare, None), |(medium, rest)| (medium, Some(rest)));
            let all = Node::All(
                [Node::Medium(medium.into())]
                    .into_iter()
                    .chain(condition.map(|text| query.condition(text)))
                    .collect(),
            );
            if text.starts_with("not ") { Node::Not(Box::new(all)) } else { all }
        };
        query
    }

    fn condition(&mut self, text: &str) -> Node {
        if let Some(negated) = text.strip_prefix("not ") {
            self.needs.push("logic");
            return Node::Not(Box::new(self.in_parens(negated)));
        }
        let alternatives = split(text, " or ");
        if alternatives.len() == 1 {
            return Node::All(split(text, " and ").into_iter().map(|part| self.in_parens(part)).collect());
        }
        self.level_4("logic");
        Node::Any(alternatives.into_iter().map(|part| self.in_parens(part)).collect())
    }

    fn in_parens(&mut self, text: &str) -> Node {
        let inside = &text[1..text.len() - 1];
        if inside.starts_with('(') || inside.starts_with("not ") {
            self.level_4("logic");
            return self.condition(inside);
        }
        let mirror = |operator: &str| operator.replace('<', "#").replace('>', "<").replace('#', ">");
        let is_name =
            |word: &str| word.ends_with("resolution") || word.ends_with("width") || word.ends_with("ratio");
        match split(inside, " ")[..] {
            ["hover"] => Node::Hover,
            [name, value] => {
                let operator = if name.contains("min-") {
                    ">="
                } else if name.contains("max-") {
                    "<="
                } else {
                    "="
                };
                self.compare(name.trim_end_matches(':'), operator, value, None)
            }
            [name, operator, value] if is_name(name) => self.compare(name, operator, value, Some("range")),
            [value, operator, name] => self.compare(name, &mirror(operator), value, Some("reversed")),
            [low, first, name, second, high] => Node::All(vec![
                self.compare(name, &mirror(first), low, Some("reversed")),
                self.compare(name, second, high, Some("reversed")),
            ]),
            _ => panic!("a test: {text}"),
        }
    }

    fn compare(&mut self, name: &str, operator: &str, text: &str, syntax: Option<&'static str>) -> Node {
        let (value, unit) = value(text);
        let spelling = match name.replace("min-", "").replace("max-", "").as_str() {
            "-webkit-device-pixel-ratio" => "webkit",
            "-moz-device-pixel-ratio" if !name.starts_with("-moz-m") => "moz",
            "-o-device-pixel-ratio" => "o",
            "resolution" | "width" => unit,
            _ => "none",
        };
        let needs: Vec<_> = [spelling].into_iter().chain(syntax).filter(|need| !need.is_empty()).collect();
        self.needs.extend(&needs);
        self.voids |= syntax.is_some() || unit == "math";
        Node::Compare { feature: name.into(), operator: operator.into(), value: value as f32, needs }
    }

    fn level_4(&mut self, need: &'static str) {
        self.needs.push(need);
        self.voids = true;
    }

    fn matches(&self, browser: &Browser, device: &Device) -> bool {
        let is_level_4 = has(browser.reads, "reversed");
        let parses = is_level_4
            || self.needs.iter().all(|need| has(browser.reads, need) || has(browser.takes_as_false, need));
        parses && self.root.evaluate(browser, device, (!is_level_4).then_some(false)) == Some(true)
    }
}

fn has(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

impl Node {
    /// `None` is the third value, unknown.
    fn evaluate(&self, browser: &Browser, device: &Device, lacked: Option<bool>) -> Option<bool> {
        let combine = |nodes: &[Node], decisive: bool| {
            let answers: Vec<_> = nodes.iter().map(|node| node.evaluate(browser, device, lacked)).collect();
            if answers.contains(&Some(decisive)) {
                Some(decisive)
            } else {
                (!answers.contains(&None)).then_some(!decisive)
            }
        };
        match self {
            Node::Medium(name) => Some(name == "all" || (name == "screen") == device.is_screen),
            Node::Hover => Some(device.hover),
            Node::Compare { needs, .. } if !needs.iter().all(|need| has(browser.reads, need)) => lacked,
            Node::Compare { feature, operator, value, .. } => {
                let is_width = feature.ends_with("width");
                let actual = if is_width { device.width } else { device.ratio };
                let value = if is_width && browser.cuts_lengths { value.floor() } else { *value };
                Some(
                    operator.contains('<') && actual < value
                        || operator.contains('>') && actual > value
                        || operator.contains('=') && actual == value,
                )
            }
            Node::Not(node) => node.evaluate(browser, device, lacked).map(|answer| !answer),
            Node::All(nodes) => combine(nodes, false),
            Node::Any(nodes) => combine(nodes, true),
        }
    }
}

impl List {
    pub fn parse(text: &str) -> List {
        List(split(text, ",").into_iter().filter(|query| !query.is_empty()).map(Query::parse).collect())
    }

    pub fn matches(&self, browser: &Browser, device: &Device) -> bool {
        !self.is_void_in(browser) && self.0.iter().any(|query| query.matches(browser, device))
    }

    pub fn is_void_in(&self, browser: &Browser) -> bool {
        browser.voids_lists && self.0.iter().any(|query| query.voids)
    }

    pub fn is_read_by(&self, browser: &Browser) -> bool {
        self.0.iter().flat_map(|query| &query.needs).all(|need| has(browser.reads, need))
    }
}
