//! A program written against the first release still compiles: its literals, and its matches with no `_` arm.

use resolution_prefixer::*;

#[test]
fn the_first_release_s_items_keep_their_shape() {
    let options =
        Options { targets: Targets::from_names(["safari 15"]), add: true, remove: true, modernize: false };
    let functions: [fn(&str, Options) -> Outcome; 2] = [prefix_query, prefix_css];
    let list = "(min-resolution: 144dppx)";
    let Outcome { edits, warnings, lists } = functions[0](list, options);
    let (Edit { start, end, text: _ }, Warning { code, message: _, start: _, end: _ }) =
        (&edits[0], &warnings[0]);
    let is_implausible = match code {
        Code::ImplausibleValue => true,
        Code::InvalidQuery | Code::UnknownFeature | Code::NoFallback | Code::Limit => false,
    };
    assert_eq!((*start, *end, is_implausible, lists), (0, 0, true, vec![[0, list.len()]]));

    let Explanation { outcome, assumed: _, unexplained: _, groups, fallbacks: _, conversions: _ } =
        explain(list, &["safari 15"], options);
    let Group { browsers: _, form, meant: _, before: _, after: _ } = &groups[0];
    assert_eq!(*form, Some(Form::Webkit));
    assert_eq!(outcome.counted_in(Offsets::Utf16, list), prefix_prelude(AtRule::Media, list, options));
    assert_eq!(Control::parse(b"autoprefixer: off"), Some(Control::Switch { is_on: false, is_ours: false }));
}
