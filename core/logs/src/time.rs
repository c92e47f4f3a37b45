//! The times in logs, as seconds since 1970 in UTC.
//!
//! Every line has one, so the digits are read here and `time` gives only the calendar. Its parser
//! takes 173 ns for Apache's form and 83 ns for ISO 8601, against 17 ns.

use ::time::{Date, Month};
use std::ops::Range;

pub const DAY: i64 = 86_400;
const JULIAN_DAY_OF_1970: i64 = 2_440_588;
const MONTHS: [&[u8; 3]; 12] = [
    b"Jan", b"Feb", b"Mar", b"Apr", b"May", b"Jun", b"Jul", b"Aug", b"Sep", b"Oct", b"Nov", b"Dec",
];

/// In any form that we know, a count since 1970 included.
pub fn of_text(text: &[u8]) -> Option<i64> {
    of_date(text).or_else(|| of_number(str::from_utf8(text).ok()?.parse().ok()?))
}

/// A date with its clock.
pub fn of_date(text: &[u8]) -> Option<i64> {
    let text = text.strip_prefix(b"[").and_then(|it| it.strip_suffix(b"]")).unwrap_or(text);
    let is_plain = !text.ends_with(b"M") && !text.ends_with(b"m");
    let exact = is_plain.then(|| of_iso(text).or_else(|| of_common(text))).flatten();
    exact.or_else(|| of_written(str::from_utf8(text).ok()?))
}

/// As people and spreadsheets write it: `1.12.2026 9:15`, `Dec 1, 2026 9:15:02 PM`.
fn of_written(text: &str) -> Option<i64> {
    let colon = text.find(':').filter(|_| text.len() < 64)?;
    let (date, clock) =
        text.split_at(text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let month_of = |name: &str| {
        let start = name.as_bytes().first_chunk::<3>()?;
        MONTHS.iter().position(|it| it.eq_ignore_ascii_case(start)).map(|at| at as u16 + 1)
    };
    let parts = || date.split(|c: char| !c.is_ascii_alphanumeric());
    let numbers = Vec::from_iter(parts().filter_map(|it| it.parse::<u16>().ok()));
    let (year, month, day) = match (parts().find_map(month_of), &numbers[..]) {
        (Some(month), &[day, year @ 1970..=9999] | &[year @ 1970..=9999, day]) => {
            (year, month, day)
        }
        (None, &[year @ 1970..=9999, month, day]) => (year, month, day),
        (None, &[day, month, year @ 1970..=9999])
            if date.contains('.') || day > 12 || day == month =>
        {
            (year, month, day)
        }
        (None, &[month, day @ 13..=31, year @ 1970..=9999]) => (year, month, day),
        // 01/02/2026 is January in some countries and February in others.
        _ => return None,
    };
    let (hours, rest) = clock.split_once(':')?;
    let hours: u8 = hours.parse().ok()?;
    let hours = match rest.to_ascii_lowercase() {
        it if it.contains("pm") => hours % 12 + 12,
        it if it.contains("am") => hours % 12,
        _ => hours,
    };
    let (minutes, rest) = rest.split_at_checked(2)?;
    let seconds = if rest.starts_with(':') { "" } else { ":00" };
    of_parts(
        format!("{year}-{month:02}-{day:02}").as_bytes(),
        format!("{hours:02}:{minutes}{seconds}{rest}").as_bytes(),
    )
}

/// Reads the times of a log in which line after line has the same minute.
#[derive(Default)]
pub struct LastMinute(Option<([u8; 26], i64)>);

impl LastMinute {
    /// As `02/Mar/2026:00:59:40 +0100`.
    #[inline]
    pub fn read(&mut self, stamp: &[u8; 26]) -> Option<i64> {
        const SECONDS: Range<usize> = 18..20;
        let is_same = |last: &[u8; 26]| {
            last[..SECONDS.start] == stamp[..SECONDS.start]
                && last[SECONDS.end..] == stamp[SECONDS.end..]
        };
        let seconds = i64::from(two_digits(stamp[SECONDS.start], stamp[SECONDS.start + 1])?);
        match &self.0 {
            Some((last, minute)) if is_same(last) => Some(minute + seconds),
            _ => of_common(stamp).inspect(|time| self.0 = Some((*stamp, time - seconds))),
        }
    }
}

/// As `02/Mar/2026:00:59:40 +0100`.
fn of_common(text: &[u8]) -> Option<i64> {
    let (&[d1, d2, _, m1, m2, m3, _, y1, y2, y3, y4, _], clock) = text.split_first_chunk()?;
    let month = MONTHS.iter().position(|name| **name == [m1, m2, m3])? as u8 + 1;
    Some(midnight([y1, y2, y3, y4], month, two_digits(d1, d2)?)? + since_midnight(clock)?)
}

/// As `2026-03-01T23:59:40.015Z`. Without a zone it is in UTC.
pub fn of_iso(text: &[u8]) -> Option<i64> {
    let (date, clock) = text.split_at_checked(11)?;
    of_parts(&date[..10], clock)
}

/// As `2026-03-01` and `23:59:40`.
pub fn of_parts(date: &[u8], clock: &[u8]) -> Option<i64> {
    let &[y1, y2, y3, y4, b'-' | b'/', m1, m2, b'-' | b'/', d1, d2] = date else { return None };
    let day = midnight([y1, y2, y3, y4], two_digits(m1, m2)?, two_digits(d1, d2)?)?;
    Some(day + since_midnight(clock)?)
}

/// In seconds, or in a thousandth, a millionth or a billionth of one, as the size tells.
fn of_number(count: f64) -> Option<i64> {
    // From 2001, so that a duration is not taken for a time.
    const SECONDS: Range<f64> = 1e9..1e10;
    let in_seconds = [1.0, 1e3, 1e6, 1e9].into_iter().map(|unit| count / unit);
    in_seconds.into_iter().find(|seconds| SECONDS.contains(seconds)).map(|it| it as i64)
}

fn two_digits(tens: u8, ones: u8) -> Option<u8> {
    (tens.is_ascii_digit() && ones.is_ascii_digit()).then(|| (tens - b'0') * 10 + (ones - b'0'))
}

fn midnight([y1, y2, y3, y4]: [u8; 4], month: u8, day: u8) -> Option<i64> {
    let year = i32::from(two_digits(y1, y2)?) * 100 + i32::from(two_digits(y3, y4)?);
    let date = Date::from_calendar_date(year, Month::try_from(month).ok()?, day).ok()?;
    Some((i64::from(date.to_julian_day()) - JULIAN_DAY_OF_1970) * DAY)
}

/// `23:59:40`, with any fraction and zone.
fn since_midnight(text: &[u8]) -> Option<i64> {
    let &[h1, h2, b':', m1, m2, b':', s1, s2, ref rest @ ..] = text else { return None };
    let time = seconds(two_digits(h1, h2)?, two_digits(m1, m2)?) + i64::from(two_digits(s1, s2)?);
    let Some(at) = rest.iter().position(|byte| matches!(byte, b'+' | b'-')) else {
        return Some(time);
    };
    let (&[sign, h1, h2], minutes) = rest[at..].split_first_chunk()?;
    let minutes = match *minutes {
        [b':', m1, m2] | [m1, m2] => two_digits(m1, m2).unwrap_or(0),
        _ => 0,
    };
    let offset = seconds(two_digits(h1, h2)?, minutes.min(59));
    Some(if sign == b'+' { time - offset } else { time + offset })
}

fn seconds(hours: u8, minutes: u8) -> i64 {
    i64::from(hours) * 3600 + i64::from(minutes) * 60
}
