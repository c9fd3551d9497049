//! Ways to state an example in one line.

use resolution_prefixer::{Code, Diagnostic, Offsets, Piece, Purpose, Settings, Sheet, prefix_query};

pub fn options(browsers: &str) -> Settings {
    Settings::new(browsers.split(", "))
}

/// `W` and `R` stand for the two long feature names.
pub fn expand(text: &str) -> String {
    let text =
        text.replace("min-W", "-webkit-min-W").replace("max-W", "-webkit-max-W").replace("(W", "(-webkit-W");
    text.replace('W', "device-pixel-ratio").replace('R', "resolution")
}

#[track_caller]
pub fn check_with(options: Settings, input: &str, output: &str, codes: &[Code]) {
    let (input, output) = (expand(input), expand(output));
    let outcome = prefix_query(&input, &options);
    assert_eq!(outcome.apply(&input), output);
    assert_eq!(outcome.warnings.iter().map(|warning| warning.code).collect::<Vec<_>>(), codes, "{input}");
    assert_eq!(prefix_query(&output, &options).apply(&output), output, "the second run");
}

#[track_caller]
pub fn check(browsers: &str, input: &str, output: &str) {
    check_with(options(browsers), input, output, &[]);
}

/// The input stays, after `fallbacks`.
#[track_caller]
pub fn adds(browsers: &str, input: &str, fallbacks: &str) {
    check(browsers, input, &format!("{fallbacks}, {input}"));
}

#[track_caller]
pub fn stays(browsers: &str, input: &str, codes: &[Code]) {
    check_with(options(browsers), input, input, codes);
}

/// The usual options, with what `change` turns on.
pub fn settings(browsers: &str, change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = options(browsers);
    change(&mut settings);
    settings
}

/// What the package does by default.
pub fn defaults(browsers: &str) -> Settings {
    Settings { all_queries: true, image_set: true, ..options(browsers) }
}

/// The text of a piece after a rewrite, and the warnings.
#[track_caller]
pub fn rewritten(piece: Piece, settings: &Settings) -> (String, Vec<Code>) {
    let rewrite = |text: &str| {
        let sheet = Sheet::read(&[Piece { text, ..piece }], Purpose::Rewrite, settings, Offsets::Bytes);
        sheet.rewrite(settings).pop().unwrap_or_default()
    };
    let outcome = rewrite(piece.text);
    let output = outcome.apply(piece.text);
    assert_eq!(rewrite(&output).apply(&output), output, "the second run");
    (output, outcome.warnings.iter().map(|warning| warning.code).collect())
}

pub fn findings(piece: Piece, settings: &Settings) -> Vec<Diagnostic> {
    Sheet::read(&[piece], Purpose::Lint, settings, Offsets::Bytes).lint(settings)
}

/// An empty rule for each list.
pub fn sheet(lists: &[&str]) -> String {
    lists.iter().map(|list| format!("@media {} {{}}\n", expand(list))).collect()
}
