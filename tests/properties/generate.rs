//! Seeded random queries.

use fastrand::Rng;

const RESOLUTIONS: [&str; 18] = [
    "1x",
    "1dppx",
    "96dpi",
    "1.1x",
    "120dpi",
    "128dpi",
    "1.5dppx",
    "144dpi",
    "60dpcm",
    "1.9999dppx",
    "191.99dpi",
    "2x",
    "2dppx",
    "1.92e2dpi",
    "2.625dppx",
    "113.38dpcm",
    "3x",
    ".75x",
];

pub fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

fn resolution(rng: &mut Rng) -> String {
    let [a, b, c] = [(); 3].map(|()| pick(rng, &RESOLUTIONS));
    match rng.u8(..16) {
        0 => format!("calc({a} * 0.5 + {b} * 0.5)"),
        1 => format!("{}({a}, {b})", pick(rng, &["min", "max"])),
        2 => format!("clamp({a}, {b}, {c})"),
        _ => a.into(),
    }
}

fn comparison(rng: &mut Rng, name: &str, value: fn(&mut Rng) -> String) -> String {
    let (first, second) = (value(rng), value(rng));
    let operator = pick(rng, &["<", "<=", "=", ">=", ">"]);
    let [left, right] = pick(rng, &[["<", "<"], ["<=", "<"], ["<", "<="], [">=", ">="], [">", ">="]]);
    match rng.u8(..8) {
        0..4 => format!("({}{name}: {first})", pick(rng, &["min-", "min-", "max-", "max-", ""])),
        4 | 5 => format!("({name} {operator} {first})"),
        6 => format!("({first} {operator} {name})"),
        _ => format!("({first} {left} {name} {right} {second})"),
    }
}

fn width_test(rng: &mut Rng) -> String {
    comparison(rng, "width", |rng| pick(rng, &["400px", "600px"]).into())
}

fn standard_test(rng: &mut Rng) -> String {
    match rng.u8(..12) {
        0 => "(hover)".into(),
        1..4 => width_test(rng),
        _ => comparison(rng, "resolution", resolution),
    }
}

fn prefixed_test(rng: &mut Rng) -> String {
    let bound = pick(rng, &["min-", "min-", "max-", ""]);
    let (decimal, fraction) = pick(
        rng,
        &[
            ("1", "1/1"),
            ("1.5", "3/2"),
            ("1.3333334", "4/3"),
            ("1.999999", "199/100"),
            ("2", "2/1"),
            ("3", "6/2"),
        ],
    );
    match rng.u8(..8) {
        0..3 => format!("(-webkit-{bound}device-pixel-ratio: {decimal})"),
        3 | 4 => format!("({bound}-moz-device-pixel-ratio: {decimal})"),
        5 => format!("(-o-{bound}device-pixel-ratio: {fraction})"),
        6 => format!("({bound}device-pixel-ratio: {decimal})"),
        _ => pick(rng, &["(min-width: 400px)", "(hover)"]).into(),
    }
}

type Test = fn(&mut Rng) -> String;

fn condition(rng: &mut Rng, test: Test, depth: u8, allows_or: bool) -> String {
    let operand = |rng: &mut Rng| {
        if depth > 0 && rng.u8(..4) == 0 {
            format!("({})", condition(rng, test, depth - 1, true))
        } else {
            test(rng)
        }
    };
    match rng.u8(..8) {
        0 => format!("not {}", operand(rng)),
        1 | 2 if allows_or => format!("{} or {}", operand(rng), operand(rng)),
        3..6 => format!("{} and {}", operand(rng), operand(rng)),
        _ => operand(rng),
    }
}

fn query(rng: &mut Rng, test: Test) -> String {
    let head = pick(
        rng,
        &["", "", "", "", "screen and ", "only screen and ", "print and ", "not all and ", "not screen and "],
    );
    format!("{head}{}", condition(rng, test, 2, head.is_empty()))
}

/// A query with at least one density test, all of them `resolution`.
pub fn standard_query(rng: &mut Rng) -> String {
    std::iter::repeat_with(|| query(rng, standard_test)).find(|query| query.contains("resolution")).unwrap()
}

/// A query with no prefix, which need not be about density.
pub fn unprefixed_query(rng: &mut Rng) -> String {
    query(rng, |rng| if rng.bool() { standard_test(rng) } else { width_test(rng) })
}

/// A query as people write them for old browsers.
pub fn hand_written_fallback(rng: &mut Rng) -> String {
    let tests: Vec<_> = (0..rng.u8(1..3)).map(|_| prefixed_test(rng)).collect();
    format!("{}{}", pick(rng, &["", "", "screen and ", "only screen and "]), tests.join(" and "))
}

/// Any valid query, with tests of all kinds mixed.
pub fn any_query(rng: &mut Rng) -> String {
    match rng.u8(..4) {
        0 => standard_query(rng),
        1 => hand_written_fallback(rng),
        2 => query(rng, prefixed_test),
        _ => query(rng, |rng| if rng.bool() { standard_test(rng) } else { prefixed_test(rng) }),
    }
}

/// A list with random damage, as text that need not be CSS at all.
pub fn damaged_list(rng: &mut Rng) -> String {
    const PIECES: [&str; 32] = [
        "(",
        ")",
        ",",
        " ",
        "/*",
        "*/",
        "/**/",
        "\\",
        "\"",
        "'",
        "url(",
        "{",
        "}",
        ";",
        "[",
        "é",
        "😀",
        "\0",
        "\r\n",
        "0",
        "e9",
        "e-64",
        "e64",
        "-",
        ".",
        "/0",
        "calc(",
        " not ",
        " or ",
        "$",
        "@media ",
        "99999999999999999999",
    ];
    let mut text = format!("{}, {}", any_query(rng), any_query(rng));
    for _ in 0..rng.u8(1..4) {
        let at = text.floor_char_boundary(rng.usize(..=text.len()));
        let end = if rng.bool() { at } else { text.floor_char_boundary(at + rng.usize(..6)) };
        text.replace_range(at..end, pick(rng, &PIECES));
    }
    text
}
