//! A declaration, split into its parts.

use std::borrow::Cow;

pub struct Declaration<'a> {
    /// In lower case, unless it is a custom property.
    pub property: Cow<'a, str>,
    pub value: &'a str,
    pub is_important: bool,
}

impl Declaration<'_> {
    /// `None` for what is not plainly one: a hack such as `*zoom: 1`, a Sass variable, the call of a mixin.
    pub fn parse(text: &str) -> Option<Declaration<'_>> {
        let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
        let (name, rest) = text.split_at(text.bytes().take_while(is_in_name).count());
        let value = rest.trim_ascii_start().strip_prefix(':').filter(|_| !name.starts_with('_'))?;
        let (value, is_important) = match memchr::memchr(b'!', value.as_bytes()).map(|at| value.split_at(at))
        {
            Some((value, flag)) if flag[1..].trim_ascii().eq_ignore_ascii_case("important") => (value, true),
            Some(_) => return None,
            None => (value, false),
        };
        let has_capitals = !name.starts_with("--") && name.bytes().any(|byte| byte.is_ascii_uppercase());
        let property = if has_capitals { name.to_ascii_lowercase().into() } else { name.into() };
        Some(Declaration { property, value: value.trim_ascii(), is_important })
    }

    /// `revert-rule` hands the property back to earlier rules.
    pub fn may_revert(&self) -> bool {
        self.value.as_bytes().windows(6).any(|word| word.eq_ignore_ascii_case(b"revert"))
    }
}
