//! The languages that Clew speaks. A sentence stands in the code in English, inside [`tr!`], and
//! each other language is one table of them.

mod table;
#[cfg(test)]
mod tests;
pub(crate) mod zh;

use std::cell::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    English,
    Chinese,
}

thread_local! {
    // The library and the command line never set it, so their messages are English.
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub(crate) const fn tag(self) -> &'static str {
        ["en", "zh"][self as usize]
    }

    /// What it calls itself.
    #[cfg(feature = "game")]
    pub(crate) const fn own_name(self) -> &'static str {
        ["English", "简体中文"][self as usize]
    }

    /// From a tag or a locale, such as `zh`, `zh-Hans-CN` or `en_GB.UTF-8`.
    pub(crate) fn of_tag(tag: &str) -> Option<Self> {
        let first = tag.trim().split(['-', '_', '.']).next()?;
        Self::ALL
            .into_iter()
            .find(|it| it.tag().eq_ignore_ascii_case(first))
    }

    /// The first that Clew has of those that the system prefers.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn of_system() -> Self {
        sys_locale::get_locales()
            .find_map(|tag| Self::of_tag(&tag))
            .unwrap_or_default()
    }

    /// The one that [`tr!`] gives on this thread.
    pub(crate) fn current() -> Self {
        CURRENT.get()
    }

    pub(crate) fn make_current(self) {
        CURRENT.set(self);
    }

    /// Does `work` with this as the current one.
    pub(crate) fn speaking<T>(self, work: impl FnOnce() -> T) -> T {
        let before = Self::current();
        self.make_current();
        let outcome = work();
        before.make_current();
        outcome
    }
}

/// A text in the current language. It does not compile unless every table has that text.
///
/// `tr!("Play")` is a `&'static str`, and `tr!("Level {number}", number)` a `String`, whose
/// translations must have the same placeholders. `tr!("Open" as field)` tells two senses apart.
macro_rules! tr {
    ($text:tt $(as $sense:ident)?) => {
        match $crate::language::Language::current() {
            $crate::language::Language::English => $text,
            $crate::language::Language::Chinese => $crate::language::zh::chinese!($text $($sense)?),
        }
    };
    ($text:tt, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        $($(let $name = &$value;)?)+
        match $crate::language::Language::current() {
            $crate::language::Language::English => format!($text, $($name = $name),+),
            $crate::language::Language::Chinese => format!($crate::language::zh::chinese!($text), $($name = $name),+),
        }
    }};
}
pub(crate) use tr;
