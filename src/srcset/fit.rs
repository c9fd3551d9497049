//! Fits a `sizes` to the widths that an image was seen at.
//!
//! An entry is a line, in tenths of a `vw` and whole px. So each value is a whole number of thousandths of a pixel,
//! and nothing is rounded. The text has one `min-width` in each entry, and `calc()`, which every browser with `sizes`
//! reads.

use tiny_sort::unstable::sort_by_key;

/// All lengths here are in thousandths of this.
const PX: i64 = 1000;
/// 300vw. A picture that covers a tall box can be wider than the window.
const STEEPEST: i64 = 3000;
/// Far past any layout, and small enough that no sum overflows.
const WIDEST_IMAGE: f64 = 1e6;

/// An entry may be over by the larger of these.
const SLACK_PERCENT: i64 = 5;
const SLACK: i64 = 16 * PX;

/// A `calc()` or a decimal is written only if it is this much closer at a quarter of the samples.
const PRICE_OF_CALC: i64 = 2 * PX;
const PRICE_OF_DECIMAL: i64 = PX;

/// One look at an image, in CSS pixels.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    /// The width of the window.
    pub window: u16,
    /// The width of the image.
    pub shown: f64,
}

#[derive(Clone, Copy, Default)]
struct Line {
    tenths_of_vw: i64,
    px: i64,
}

/// Less is better, and an earlier field outweighs all later ones.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Cost {
    entries: usize,
    /// The entries that begin where the page has no breakpoint.
    new_breakpoints: usize,
    excess: i64,
}

/// The best entries from one sample on: the first of them, and the index of the sample after it.
#[derive(Clone, Copy, Default)]
struct Plan {
    cost: Cost,
    line: Line,
    end: usize,
}

/// The shortest `sizes` that is never under a sample, and at most 5% or 16px over. It is empty if there are none.
///
/// An entry begins at the window of a sample, and at one of the page's `breakpoints` where that costs no entry.
///
/// ```
/// use resolution_prefixer::{Sample, fit_sizes};
///
/// let seen = [(320, 320.0), (699, 699.0), (700, 155.0), (1280, 300.0), (1920, 460.0)];
/// let samples = seen.map(|(window, shown)| Sample { window, shown });
/// assert_eq!(fit_sizes(&samples, &[700]), "(min-width: 700px) calc(25vw - 20px), 100vw");
/// ```
pub fn fit_sizes(samples: &[Sample], breakpoints: &[u16]) -> String {
    let thousandths = |shown: f64| (shown.clamp(0.0, WIDEST_IMAGE) * PX as f64).ceil() as i64;
    let mut points = Vec::from_iter(samples.iter().map(|sample| (sample.window, thousandths(sample.shown))));
    // Of two samples in one window, the wider counts.
    sort_by_key(&mut points, |&(window, shown)| (window, -shown));
    points.dedup_by_key(|(window, _)| *window);

    let mut plans = vec![Plan::default(); points.len() + 1];
    for start in (0..points.len()).rev() {
        plans[start] = best_plan(&points, start, &plans);
        plans[start].cost.new_breakpoints += usize::from(!breakpoints.contains(&points[start].0));
    }
    let (mut sizes, mut start) = (String::new(), 0);
    while let Some((window, _)) = points.get(start) {
        let length = plans[start].line.text();
        sizes = if start == 0 { length } else { format!("(min-width: {window}px) {length}, {sizes}") };
        start = plans[start].end;
    }
    sizes
}

/// Tries each slope on each run of samples from `start`. `plans` has the answers for all later starts.
fn best_plan(points: &[(u16, i64)], start: usize, plans: &[Plan]) -> Plan {
    let mut best = Plan { cost: Cost { entries: usize::MAX, ..Cost::default() }, ..Plan::default() };
    for tenths_of_vw in 0..=STEEPEST {
        // The least and the most that may be added to the `vw`, and the sum of what each sample needs added.
        let (mut least, mut most, mut needed) = (i64::MIN, i64::MAX, 0);
        for (count, &(window, shown)) in (1..).zip(&points[start..]) {
            let rest = shown - tenths_of_vw * i64::from(window);
            least = least.max(rest);
            most = most.min(rest + SLACK.max(shown * SLACK_PERCENT / 100));
            needed += rest;
            let closest = (least + PX - 1).div_euclid(PX);
            if closest * PX > most {
                break;
            }
            let end = start + count as usize;
            for px in [closest, 0].into_iter().filter(|px| (least..=most).contains(&(px * PX))) {
                let (line, later) = (Line { tenths_of_vw, px }, plans[end].cost);
                let excess = later.excess + count * px * PX - needed + line.price() * points.len() as i64 / 4;
                let cost = Cost { entries: later.entries + 1, excess, ..later };
                if cost < best.cost {
                    best = Plan { cost, line, end };
                }
            }
        }
    }
    best
}

impl Line {
    fn price(self) -> i64 {
        let (has_calc, has_decimal) = (self.tenths_of_vw != 0 && self.px != 0, self.tenths_of_vw % 10 != 0);
        i64::from(has_calc) * PRICE_OF_CALC + i64::from(has_decimal) * PRICE_OF_DECIMAL
    }

    fn text(self) -> String {
        let vw = match (self.tenths_of_vw / 10, self.tenths_of_vw % 10) {
            (0, 0) => return format!("{}px", self.px),
            (whole, 0) => format!("{whole}vw"),
            (whole, tenths) => format!("{whole}.{tenths}vw"),
        };
        match self.px {
            0 => vw,
            px => format!("calc({vw} {} {}px)", if px < 0 { '-' } else { '+' }, px.abs()),
        }
    }
}
