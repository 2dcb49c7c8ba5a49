//! Enums of the rules and formats as the values of flags.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::formats::{Format, Paper, PrintStyle};
use crate::rules::journey::Grade;
use crate::rules::lab::{Estimate, Method};

/// For enums that have `ALL` and `name`. Deriving it would bring clap into the rules.
macro_rules! choose_by_name {
    ($($choice:ty),*) => {$(
        impl ValueEnum for $choice {
            fn value_variants<'a>() -> &'a [Self] {
                &Self::ALL[..]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(PossibleValue::new(self.name()))
            }
        }
    )*};
}

choose_by_name!(Estimate, Format, Grade, Method, PrintStyle);

/// The sizes that have names.
impl ValueEnum for Paper {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::A4, Self::Letter]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::A4 => Some(PossibleValue::new("a4")),
            Self::Letter => Some(PossibleValue::new("letter")),
            Self::Custom(_) => None,
        }
    }
}
