//! Browsers as people name them.

use super::history::Version;
use super::names::version_of;
use tiny_sort::stable::sort_by_key;

/// Browserslist's name for each browser, and the one that people use.
const LABELS: [(&str, &str); 20] = [
    ("and_chr", "Chrome for Android"),
    ("and_ff", "Firefox for Android"),
    ("and_qq", "QQ Browser"),
    ("and_uc", "UC Browser"),
    ("android", "Android Browser"),
    ("baidu", "Baidu Browser"),
    ("bb", "BlackBerry"),
    ("chrome", "Chrome"),
    ("edge", "Edge"),
    ("firefox", "Firefox"),
    ("ie", "Internet Explorer"),
    ("ie_mob", "IE Mobile"),
    ("ios_saf", "iOS"),
    ("kaios", "KaiOS"),
    ("node", "Node"),
    ("op_mini", "Opera Mini"),
    ("op_mob", "Opera Mobile"),
    ("opera", "Opera"),
    ("safari", "Safari"),
    ("samsung", "Samsung Internet"),
];

/// Versions of one browser with none left out between them.
struct Run<'a> {
    browser: &'a str,
    first: &'a str,
    last: &'a str,
}

impl<'a> Run<'a> {
    fn of(name: &'a str) -> Run<'a> {
        let (browser, versions) = name.split_once(' ').unwrap_or((name, ""));
        let (first, last) = versions.split_once('-').unwrap_or((versions, versions));
        Run { browser, first, last }
    }

    fn is_continued_by(&self, next: &Run) -> bool {
        self.browser == next.browser && follows(version_of(self.last), version_of(next.first))
    }

    fn label(&self) -> String {
        let browser = LABELS.iter().find(|(name, _)| *name == self.browser);
        let browser = browser.map_or(self.browser, |(_, label)| label);
        match self.first {
            "" | "all" => browser.into(),
            first if first == self.last => format!("{browser} {first}"),
            first => format!("{browser} {first} to {}", self.last),
        }
    }
}

fn follows((major, minor): Version, next: Version) -> bool {
    next <= (major, minor.saturating_add(1)) || next == (major.saturating_add(1), 0)
}

/// A name for each run of versions, with the browsers in the order given.
///
/// ```
/// let names = ["ios_saf 15.2-15.3", "ios_saf 15.0-15.1", "chrome 109", "op_mini all"].map(String::from);
/// assert_eq!(resolution_prefixer::name_browsers(&names), ["iOS 15.0 to 15.3", "Chrome 109", "Opera Mini"]);
/// ```
pub fn name_browsers(names: &[String]) -> Vec<String> {
    let mut runs: Vec<_> = names.iter().map(|name| Run::of(name)).collect();
    let mut browsers: Vec<_> = runs.iter().map(|run| run.browser).collect();
    browsers.dedup();
    sort_by_key(&mut runs, |run| {
        (browsers.iter().position(|&name| name == run.browser), version_of(run.first))
    });
    runs.dedup_by(|next, run| {
        let is_continued = run.is_continued_by(next);
        if is_continued {
            run.last = next.last;
        }
        is_continued
    });
    runs.iter().map(Run::label).collect()
}
