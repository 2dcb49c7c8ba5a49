//! Calendar dates, with no clock or time zone.

use std::fmt;
use std::str::FromStr;

/// A date of the Gregorian calendar in the years 1 to 9999. It prints as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Day {
    year: u32,
    month: u32,
    date: u32,
}

/// Text that is not a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A day must be a real date written as YYYY-MM-DD, such as 2026-12-25.")]
pub(crate) struct DayError;

impl Day {
    /// Months and days count from 1. `None` if there is no such date.
    pub(crate) fn from_ymd(year: i32, month: u32, date: u32) -> Option<Self> {
        let year = u32::try_from(year).ok()?;
        let exists = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&date);
        exists.then_some(Self { year, month, date })
    }

    /// The day before. Only the first day of the year 1 has none.
    pub(crate) fn previous(self) -> Option<Self> {
        let Self { year, month, date } = self;
        match (month, date) {
            (1, 1) => Self::from_ymd(year as i32 - 1, 12, 31),
            (_, 1) => Self::from_ymd(year as i32, month - 1, days_in(year, month - 1)),
            _ => Self::from_ymd(year as i32, month, date - 1),
        }
    }

    /// From 0 for Monday to 6 for Sunday. The calendar's first day was a Monday.
    pub(super) fn weekday(self) -> usize {
        let years = self.year - 1;
        let months: u32 = (1..self.month).map(|month| days_in(self.year, month)).sum();
        let days = years * 365 + years / 4 - years / 100 + years / 400 + months + self.date - 1;
        days as usize % 7
    }

    /// The date's digits as one number, such as 20261225.
    pub(super) fn digits(self) -> u64 {
        (self.year * 10_000 + self.month * 100 + self.date).into()
    }
}

const fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + is_leap as u32,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.date)
    }
}

impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, date) = rest.split_once('-')?;
            Self::from_ymd(year.parse().ok()?, month.parse().ok()?, date.parse().ok()?)
        };
        read().filter(|day| day.to_string() == text).ok_or(DayError)
    }
}
