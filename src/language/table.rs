//! The form of a language's table.

/// Defines a macro that gives the translation of each English text, and fails on any other.
macro_rules! table {
    ($name:ident: $($english:tt $($sense:ident)? => $translation:tt,)*) => {
        macro_rules! $name {
            $(($english $($sense)?) => { $translation };)*
        }
        pub(crate) use $name;

        #[cfg(test)]
        pub(super) const PAIRS: &[(&str, &str)] = &[$(($english, $translation)),*];
    };
}
pub(super) use table;
