//! Calendar dates, with no clock or time zone.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;

/// A date of the Gregorian calendar in the years 1 to 9999. It prints as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Day(Date);

/// Text that is not a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A day must be a real date written as YYYY-MM-DD, such as 2026-12-25.")]
pub(crate) struct DayError;

impl Day {
    /// Months and days count from 1. `None` if there is no such date.
    pub(crate) fn from_ymd(year: i32, month: u32, date: u32) -> Option<Self> {
        let (month, date) = (month.try_into().ok()?, date.try_into().ok()?);
        Self::new(Date::new(year.try_into().ok()?, month, date).ok()?)
    }

    pub(crate) fn new(date: Date) -> Option<Self> {
        (date.year() >= 1).then_some(Self(date))
    }

    /// The day before. Only the first day of the year 1 has none.
    pub(crate) fn previous(self) -> Option<Self> {
        Self::new(self.0.yesterday().ok()?)
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::new(self.0.tomorrow().ok()?)
    }

    /// The year, and the month from 1.
    pub(crate) fn month(self) -> (i32, u32) {
        (self.0.year().into(), self.0.month() as u32)
    }

    /// The day of the month, from 1.
    pub(crate) fn date(self) -> u32 {
        self.0.day() as u32
    }

    /// The first day of the month that is this many months later.
    pub(crate) fn start_of_month(self, later: i32) -> Option<Self> {
        let (year, month) = self.month();
        let months = year * 12 + month as i32 - 1 + later;
        Self::from_ymd(months.div_euclid(12), months.rem_euclid(12) as u32 + 1, 1)
    }

    /// From 0 for Monday to 6 for Sunday.
    pub(crate) fn weekday(self) -> usize {
        self.0.weekday().to_monday_zero_offset() as usize
    }

    /// The date's digits as one number, such as 20261225.
    pub(super) fn digits(self) -> u64 {
        self.0.year() as u64 * 10_000 + self.0.month() as u64 * 100 + self.0.day() as u64
    }
}

// jiff's own printer and parser would add to the browser's download, and read other forms too.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = (self.0.year(), self.0.month(), self.0.day());
        write!(f, "{year:04}-{month:02}-{day:02}")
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
