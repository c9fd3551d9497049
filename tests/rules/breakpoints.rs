//! The findings that need a whole site.

use crate::support::{options, sheet};
use resolution_prefixer::Code::{self, *};
use resolution_prefixer::{
    Comparison, Diagnostic, Extent, Facts, Judge, Offsets, Outcome, Piece, ScriptNumber,
};
use resolution_prefixer::{PieceKind, Place, Purpose, Sheet, SizeTest, Verdict};

fn facts(kind: PieceKind, text: &str) -> Facts {
    let settings = options("chrome 140");
    Sheet::read(&[Piece::new(kind, text)], Purpose::Lint, &settings, Offsets::Bytes).facts(&settings)
}

fn css(text: &str) -> Facts {
    facts(PieceKind::Stylesheet, text)
}

fn lists(lists: &[&str]) -> Facts {
    css(&sheet(lists))
}

fn script(comparison: Comparison, px: f64) -> Facts {
    let test = SizeTest {
        input: 0,
        start: 0,
        end: 0,
        feature: Extent::Width,
        comparison,
        px,
        is_in_listener: false,
    };
    Facts { size_tests: vec![test], ..Facts::default() }
}

/// The files are named by their index.
fn judge(files: &[Facts]) -> Verdict {
    let mut judge = Judge::default();
    for (input, mut facts) in files.iter().cloned().enumerate() {
        facts.bounds.iter_mut().flat_map(|bound| &mut bound.uses).for_each(|used| used.input = input);
        facts.custom_media.iter_mut().for_each(|mention| mention.input = input);
        facts.size_tests.iter_mut().for_each(|test| test.input = input);
        facts.numbers.iter_mut().for_each(|number| number.input = input);
        judge.add(&format!("file{input}"), facts);
    }
    judge.verdict()
}

#[track_caller]
fn finds(files: &[Facts], code: Code, words: &str) -> Diagnostic {
    let mut findings = judge(files).findings;
    assert_eq!(Vec::from_iter(findings.iter().map(|finding| finding.code)), [code], "{findings:#?}");
    assert!(findings[0].message.contains(words), "{}", findings[0].message);
    findings.remove(0)
}

#[track_caller]
fn is_quiet(files: &[Facts]) {
    assert_eq!(judge(files).findings, []);
}

fn inputs(places: &[Place]) -> Vec<usize> {
    places.iter().map(|place| place.input).collect()
}

#[test]
fn a_gap_is_one_finding_with_its_places_in_every_file() {
    let texts = [
        "@media (max-width: 767px) { .menu, .logo { color: red } }",
        "@media (min-width: 48em) { .burger { color: red } }",
        "@media (width <= 47.9375em) {} @media (min-width: 768px) {}",
        "@media print and (max-width: 767px) {}",
    ];
    let gap = finds(
        &texts.map(css),
        BreakpointGap,
        "A window 767.2px wide (959 pixels at 125%) misses the rules for `.menu`, `.burger` and `.logo`.",
    );
    assert!(gap.message.contains("`(max-width: 767px)` and `(min-width: 48em)`"));
    assert_eq!((gap.place.input, inputs(&gap.repeats), inputs(&gap.related)), (0, vec![2], vec![1, 2]));
    let fixed = gap
        .fix
        .iter()
        .map(|fix| Outcome { edits: fix.edits.clone(), ..Outcome::default() }.apply(texts[fix.input]));
    let closed =
        [0, 2, 3].map(|input| texts[input].replace("767px", "767.98px").replace("47.9375", "47.998"));
    assert_eq!(Vec::from_iter(fixed), closed);
}

#[test]
fn a_gap_that_contains_a_whole_pixel_has_no_fix() {
    for (upper, lower, words) in [
        (
            "(width < 768px)",
            "(width > 768px)",
            "`(width > 768px)`. If that size belongs to the first range, write `(max-width: 768px)`",
        ),
        ("(width < 767px)", "(width >= 768px)", "767px wide"),
        ("(max-width: 767px)", "(min-width: 769px)", "`(max-width: 768.98px)`"),
        ("(max-height: 499.5px)", "(min-height: 500.5px)", "500px tall"),
    ] {
        let files = [lists(&[upper]), lists(&[lower])];
        assert_eq!((finds(&files, BreakpointGap, words).fix, judge(&files).breakpoints), (vec![], vec![]));
    }
    is_quiet(&[lists(&["(max-width: 766px)", "(min-width: 769px)"])]);
}

#[test]
fn a_bound_pairs_only_with_its_nearest_partner() {
    let (upper, lower) = ("(max-width: 767px)", "(min-width: 769px)");
    finds(&[lists(&[upper, "(max-width: 768px)", lower])], BreakpointGap, "between `(max-width: 768px)` and");
    finds(&[lists(&[upper, "(min-width: 768px)", lower])], BreakpointGap, "and `(min-width: 768px)`");
    finds(
        &[lists(&[upper, "(min-width: 767px)", lower])],
        BreakpointOverlap,
        "write `(max-width: 766.98px)`",
    );
    finds(
        &[lists(&["(width < 767px)", "(max-width: 767.98px)", "(min-width: 768px)"])],
        BreakpointGap,
        "767px wide",
    );
    finds(&[lists(&[upper, "(max-width: 767.98px)", "(min-width: 768px)"])], BreakpointGap, upper);
    is_quiet(&[lists(&[upper, "(width > 767px)", "(min-width: 768px)"])]);
    finds(
        &[lists(&["(width < 768px)", "(width: 768px)", lower])],
        BreakpointGap,
        "between `(width: 768px)` and",
    );
    is_quiet(&[lists(&["(width < 768px)", "(width >= 768px)", "(width > 768px)"])]);
}

#[test]
fn two_exact_sizes_have_no_gap() {
    let files = [lists(&["(height: 691px)", "(height: 692px)", "(height: 694px)"])];
    is_quiet(&files);
    assert_eq!(judge(&files).breakpoints, []);
}

#[test]
fn containers_pair_by_name() {
    let container = |prelude: &str| css(&format!("@container {prelude} {{}}"));
    let gap = finds(
        &["(max-width: 599px)", "(min-width: 600px)"].map(container),
        BreakpointGap,
        "`(width < 600px)`",
    );
    assert_eq!(gap.fix, []);
    finds(&["card (max-width: 600px)", "card (min-width: 600px)"].map(container), BreakpointOverlap, "600px");
    is_quiet(&["card (max-width: 599px)", "page (min-width: 600px)", "(min-width: 600px)"].map(container));
    is_quiet(&["(width < 600px)", "(max-width: 599.98px)", "(min-width: 600px)"].map(container));
    is_quiet(&[container("(max-width: 599px)"), lists(&["(min-width: 600px)"])]);
}

#[test]
fn custom_media() {
    let narrow = css("@custom-media --narrow (max-width: 767px);");
    finds(&[narrow.clone(), css("@custom-media --wide (min-width: 768px);")], BreakpointGap, "`767.98px`");
    let user = css("@media (--narrow) {} @media screen and ( --narrow ) {}");
    let linked = Facts { is_linked: true, ..user.clone() };
    assert_eq!(
        finds(std::slice::from_ref(&linked), InvalidQuery, "No file defines `--narrow`").repeats.len(),
        1
    );
    is_quiet(&[linked, narrow]);
    is_quiet(&[user]);
}

#[test]
fn sources_and_sizes_may_overlap() {
    let sources = ["(max-width: 600px)", "(min-width: 600px)"].map(|list| facts(PieceKind::Source, list));
    is_quiet(&sources);
    finds(&[sources[0].clone(), lists(&["(min-width: 600px)"])], BreakpointOverlap, "600px");
    is_quiet(&[
        facts(PieceKind::Sizes, "(max-width: 600px) 9vw, (min-width: 600px) 5vw"),
        lists(&["(min-width: 601px)"]),
    ]);
}

#[test]
fn script_mismatch() {
    let (wide, query) = (lists(&["(min-width: 768px)"]), |list| facts(PieceKind::MatchMedia, list));
    let advice = "At exactly 768px the CSS has its wide layout, while this script treats the page as narrow. \
                  The CSS asks `(min-width: 768px)`. Write `!matchMedia('(min-width: 768px)').matches`.";
    let files = [wide.clone(), script(Comparison::AtMost, 768.0), query("(max-width: 768px)")];
    let mismatch = finds(&files, ScriptMismatch, advice);
    assert_eq!(
        (mismatch.place.input, inputs(&mismatch.repeats), inputs(&mismatch.related)),
        (1, vec![2], vec![0])
    );
    finds(
        &[lists(&["(width < 48em)"]), script(Comparison::AtLeast, 767.0)],
        ScriptMismatch,
        "`matchMedia('(min-width: 48em)')",
    );
    finds(&[wide.clone(), query("(max-width: 767px)")], BreakpointGap, "767.2px");
    is_quiet(&[wide.clone(), script(Comparison::Less, 768.0), script(Comparison::Greater, 767.0)]);
    is_quiet(&[wide.clone(), script(Comparison::AtMost, 769.0)]);
    is_quiet(&[wide, lists(&["(min-width: 769px)"]), script(Comparison::AtMost, 768.0)]);
}

#[test]
fn a_script_blocks_the_breakpoint_beside_its_number() {
    let gap = lists(&["(max-width: 996px)", "(min-width: 997px)"]);
    for (feature, px, is_blocked) in [
        (Extent::Width, 996.0, true),
        (Extent::Width, 997.0, true),
        (Extent::Width, 995.0, false),
        (Extent::Width, 998.0, false),
        (Extent::Height, 996.0, false),
    ] {
        let reader = Facts { sizes_read: vec![feature], ..Facts::default() };
        let numbers = vec![ScriptNumber { input: 0, start: 0, end: 0, px }];
        let Verdict { findings, breakpoints, skipped } =
            judge(&[gap.clone(), reader, Facts { numbers, ..Facts::default() }]);
        let says_why =
            |diagnostic: &Diagnostic| diagnostic.message.contains("file1 reads the window's width");
        assert_eq!(
            [
                findings[0].fix.is_empty(),
                breakpoints.is_empty(),
                says_why(&findings[0]),
                skipped.iter().any(says_why)
            ],
            [is_blocked; 4]
        );
    }
}

#[test]
fn one_variable_on_both_sides_is_an_overlap() {
    finds(
        &[lists(&["(max-width: $md)"]), lists(&["screen and (min-width: #{$md})"])],
        BreakpointOverlap,
        "`$md`",
    );
    finds(&[lists(&["(width <= @md)", "(min-width: @md)"])], BreakpointOverlap, "`@md`");
    is_quiet(&[lists(&["(max-width: $md - 1)", "(min-width: $md)", "(max-height: $md)", "(width < $md)"])]);
    is_quiet(&[lists(&[
        "(min-width: $md) and (max-width: $md)",
        "(max-width: ${md})",
        "(min-width: ${md})",
    ])]);
    assert_eq!(
        lists(&["(min-width: $a), (min-width: $b)", "(min-width: $a)", "(min-width: ${a})", "print"])
            .unchecked,
        3
    );
}

#[test]
fn what_shows_or_hides_is_named_first() {
    let styled = "@media (max-width: 767px) { .a, .b, .c { color: red } }";
    let narrow =
        css(&format!("{styled} @media (max-width: 767px) {{ .d {{ top: 0 }} .menu {{ DISPLAY : none }} }}"));
    let wide = css("@media (min-width: 768px) { .e { top: 0 } .sidebar { display: block } }");
    finds(&[narrow.clone(), wide.clone()], BreakpointGap, "the rules for `.menu`, `.sidebar` and ");
    for (file, comparison, px, words) in [
        (
            wide,
            Comparison::AtMost,
            768.0,
            "At exactly 768px the CSS shows `.sidebar`, while this script treats the page as narrow.",
        ),
        (
            narrow.clone(),
            Comparison::Less,
            767.0,
            "At exactly 767px the CSS hides `.menu`, while this script treats the page as wide.",
        ),
        (narrow, Comparison::AtMost, 768.0, "the CSS does not hide `.menu`"),
    ] {
        finds(&[file, script(comparison, px)], ScriptMismatch, words);
    }
}

#[test]
fn each_query_of_a_container_has_its_own_name() {
    let both = css("@container a (height > 1px), b (max-width: 599px) {}");
    assert_eq!(Vec::from_iter(both.containers.iter().map(|asked| &*asked.name)), ["a", "b"]);
    finds(&[both.clone(), css("@container b (min-width: 600px) {}")], BreakpointGap, "`(width < 600px)`");
    is_quiet(&[both, css("@container a (min-width: 600px) {}")]);
}
