//! Density tests in each form.

use crate::number::{Exact, is_printable, rounded, step_inside, with_small_terms};
use crate::syntax::{Comparison, Density, Family, Form, Spelling, Subject, Test, Wording};

/// The test with an inclusive bound in `form`. `None` if the form cannot express the number.
pub fn in_form(test: &Test, comparison: Comparison, density: &Density, form: Form) -> Option<Test> {
    let side = comparison.side();
    let stepped = comparison.is_strict().then(|| step_inside(&density.dppx, side));
    let bound = stepped.as_ref().unwrap_or(&density.dppx);
    let dppx = match form {
        Form::O => with_small_terms(bound, side)?,
        _ => Some(rounded(bound, form.scale(), side)).filter(|dppx| is_printable(dppx, form.scale()))?,
    };
    let plain = Test { comparison: comparison.inclusive(), uses: Spelling::empty(), ..test.clone() };
    Some(with_density(plain, dppx, form))
}

/// The test with another name and value, and the same syntax.
pub fn with_density(test: Test, dppx: Exact, form: Form) -> Test {
    let is_standard = matches!(form, Form::Dpi | Form::Dppx);
    let density = Density::new(if is_standard { Family::Resolution } else { Family::Prefixed }, dppx);
    let mut uses = test.uses & Spelling::RANGE | form.spelling();
    uses.set(Spelling::OUT_OF_RANGE, is_standard && density.rank == 0);
    Test {
        uses,
        has_flat_parts: true,
        subject: Subject::Density(density),
        wording: Wording::NewValue,
        ..test
    }
}
