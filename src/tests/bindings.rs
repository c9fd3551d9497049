//! Generates `pkg/core/generated.ts`: the types and the words that cross to TypeScript.

use crate::judge::ASK_THE_AUDIT;
use crate::occurrences::{IMAGE_WORD, SENTINEL};
use crate::syntax::{DENSITY_WORDS, FEATURES, Home};
use crate::*;
use serde_json::json;
use ts_rs::{Config, TS};

fn declaration<T: TS>() -> String {
    format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&Config::default()))
}

macro_rules! declarations {
    ($($name:ty),*) => { vec![$(declaration::<$name>()),*] };
}

fn generated() -> String {
    let mut parts = vec!["// Generated from the Rust core, by `UPDATE=1 cargo test --lib`.\n".to_string()];
    let media_features = FEATURES.iter().filter(|feature| feature.homes.contains(&Home::Media));
    let constants = [
        ("MEDIA_FEATURES", media_features.map(|feature| feature.name).collect()),
        ("DENSITY_WORDS", json!(DENSITY_WORDS)),
        ("IMAGE_WORD", json!(IMAGE_WORD)),
        ("SENTINEL", json!(SENTINEL)),
        ("ASK_THE_AUDIT", json!(ASK_THE_AUDIT)),
        ("PIECE_KINDS", json!(PieceKind::ALL)),
        ("PURPOSES", json!(Purpose::ALL)),
        ("RULES", json!(RULES)),
        ("SYNTAXES", json!(Syntax::ALL)),
    ];
    parts.extend(constants.map(|(name, value)| format!("export const {name} = {value} as const\n")));
    parts.extend(declarations![
        PieceKind, Syntax, Extent, Breakpoint, Edit, Place, Code, Fix, Pair, Diagnostic
    ]);
    parts.extend(declarations![
        Comparison,
        Role,
        Use,
        Effect,
        Selector,
        Bound,
        ContainerName,
        CustomMedia,
        SizeTest,
        ScriptNumber,
        LooseText,
        Facts,
        Verdict
    ]);
    parts.extend(declarations![Step, Change, Outcome]);
    parts.extend(declarations![Form, End, Interval, Group, Fallback, Printed, Conversion, Case, Explanation]);
    parts.extend(declarations![
        OccurrenceRole,
        Occurrence,
        InspectedBound,
        Candidate,
        ImageGroup,
        ImageChoice,
        Inspection
    ]);
    parts.join("\n").replace(" \n", "\n")
}

#[test]
fn the_typescript_types_are_up_to_date() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/pkg/core/generated.ts");
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(path, generated()).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap().replace("\r\n", "\n"), generated());
}
