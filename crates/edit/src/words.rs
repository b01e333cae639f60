/// Such as `` `A`, `B` and 3 more ``, where `shown` are the first of `count` names.
pub fn listed(
    shown: impl IntoIterator<Item = impl AsRef<str>>,
    count: usize,
    last_word: &str,
) -> String {
    let mut words = Vec::from_iter(shown.into_iter().map(|it| format!("`{}`", it.as_ref())));
    let more = count.saturating_sub(words.len());
    words.extend((more > 0).then(|| format!("{more} more")));
    match words.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {last_word} {last}", rest.join(", ")),
        _ => words.concat(),
    }
}
