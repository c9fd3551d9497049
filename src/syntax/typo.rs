//! The word that was meant.

/// The `known` words that `word` is most likely a typo of. One that is known has none.
pub fn nearest<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> Vec<S> {
    let word = word.to_ascii_lowercase();
    let slips_from = |known: &str| {
        let most = if known.len() > 10 { 2 } else { 1 };
        let slips = (word.len().abs_diff(known.len()) <= most).then(|| strsim::osa_distance(&word, known));
        slips.filter(|&slips| slips <= most && 2 * slips < known.len())
    };
    let near: Vec<_> =
        known.into_iter().filter_map(|known| Some((slips_from(known.as_ref())?, known))).collect();
    let fewest = near.iter().map(|&(slips, _)| slips).min().filter(|&slips| slips > 0);
    near.into_iter().filter(|&(slips, _)| Some(slips) == fewest).map(|(_, known)| known).collect()
}
