//! The facts that tell one browser's media queries from another's.

use crate::syntax::{Form, Spelling};

bitflags::bitflags! {
    /// What a browser does, apart from the spellings that it reads.
    #[derive(Clone, Copy, PartialEq)]
    pub struct Traits: u8 {
        /// One query that is not flat makes it ignore the whole list.
        const VOIDS_LISTS = 1;
        /// It cuts a length to a whole pixel, so `min-width: 600.02px` matches at 600px.
        const WHOLE_PIXELS = 1 << 1;
        /// It ignores all of a `sizes` in which one entry has `and`.
        const ONE_TEST_IN_SIZES = 1 << 2;
        /// It takes `rem` from the page's root element, or as 1px before that has a style. `em` is right.
        const ROOT_REM = 1 << 3;
        /// `@import url(a) layer`
        const IMPORT_LAYER = 1 << 4;
        /// `@import url(a) supports(…)`
        const IMPORT_SUPPORTS = 1 << 5;
        /// It passes over an entry of `sizes` whose length has any other function than `calc()`.
        const ONLY_CALC_IN_SIZES = 1 << 6;
        /// Of two tests in a query with one name and one number, it drops one, even if their units differ.
        const MERGES_TESTS = 1 << 7;
    }
}

#[derive(Clone, Copy)]
pub struct Facts {
    pub reads: Spelling,
    /// The density tests that it lacks but parses, and takes as false. Their negation always matches.
    pub takes_as_false: Spelling,
    pub traits: Traits,
}

impl Facts {
    pub const NONE: Facts =
        Facts { reads: Spelling::empty(), takes_as_false: Spelling::empty(), traits: Traits::empty() };

    /// The form that its fallbacks are written in: the most standard one that it reads.
    pub fn form(self) -> Form {
        let by_preference = [Form::Dppx, Form::Dpi, Form::Webkit, Form::Moz];
        by_preference.into_iter().find(|form| self.reads.contains(form.spelling())).unwrap_or(Form::O)
    }
}
