//! The dates of `unavailable_after`: RFC 822, RFC 850, ISO 8601 and their everyday variants.
//!
//! No library's parser fits the popup's budget. That of `time` adds 7 KB gzipped and reads 9 of the
//! 16 tested spellings, and that of `jiff` adds 44 KB. So `time` gives only the calendar.

use time::{Date, Month};

const MONTHS: &str =
    "january february march april may june july august september october november december";

/// RFC 822's zones, in hours west of Greenwich. Any other name counts as UTC, as RFC 5322 advises.
const ZONES: [(&str, i64); 8] = [
    ("edt", 4),
    ("est", 5),
    ("cdt", 5),
    ("cst", 6),
    ("mdt", 6),
    ("mst", 7),
    ("pdt", 7),
    ("pst", 8),
];

/// Seconds since 1970. `None` for what is no date, or could be two, such as `03/04/2027`.
pub(crate) fn parse_date(text: &str) -> Option<i64> {
    let text = text.to_ascii_lowercase();
    let mut rest = text.as_str();
    let mut numbers = Vec::new();
    let mut month = None;
    let mut time = None;
    let mut west = 0;
    while let Some(first) = rest.bytes().next() {
        if first.is_ascii_digit() {
            let digits = take(&mut rest, u8::is_ascii_digit);
            if rest.starts_with(':') && time.is_none() {
                time = Some(time_of_day(digits, &mut rest)?);
            } else {
                numbers.push(digits);
            }
        } else if first.is_ascii_alphabetic() {
            let word = take(&mut rest, u8::is_ascii_alphabetic);
            month = month.or(month_named(word));
            west = ZONES.iter().find(|zone| zone.0 == word).map_or(west, |zone| zone.1 * 3600);
            if word == "am" || word == "pm" {
                time = Some(time? % 43_200 + if word == "pm" { 43_200 } else { 0 });
            }
        } else {
            rest = rest.get(1..)?;
            if time.is_some() && matches!(first, b'+' | b'-') {
                west = zone_offset(&mut rest)? * if first == b'+' { -1 } else { 1 };
            }
        }
    }
    let midnight = calendar_date(&numbers, month)?.midnight().assume_utc();
    Some(midnight.unix_timestamp() + time.unwrap_or(0) + west)
}

/// Whether this text, found after a comma, goes on with the date before it.
pub(super) fn continues_date(mut text: &str) -> bool {
    let word = take(&mut text, u8::is_ascii_alphanumeric).to_ascii_lowercase();
    number(&word).is_some() || month_named(&word).is_some()
}

fn month_named(word: &str) -> Option<u8> {
    let at = MONTHS.split(' ').position(|month| word.len() >= 3 && month.starts_with(word))?;
    Some(at as u8 + 1)
}

fn take<'a>(rest: &mut &'a str, wanted: fn(&u8) -> bool) -> &'a str {
    let (taken, after) = rest.split_at(rest.bytes().take_while(wanted).count());
    *rest = after;
    taken
}

fn number(digits: &str) -> Option<i64> {
    digits.parse::<u32>().ok().map(i64::from)
}

/// The number after `separator`, or 0 if that does not come next.
fn part_after(separator: char, rest: &mut &str) -> Option<i64> {
    let Some(after) = rest.strip_prefix(separator) else { return Some(0) };
    *rest = after;
    number(take(rest, u8::is_ascii_digit))
}

fn time_of_day(hours: &str, rest: &mut &str) -> Option<i64> {
    let (hours, minutes, seconds) =
        (number(hours)?, part_after(':', rest)?, part_after(':', rest)?);
    let _fraction = part_after('.', rest)?;
    (hours <= 24 && minutes < 60 && seconds <= 60).then_some(hours * 3600 + minutes * 60 + seconds)
}

/// `02`, `0200` or `02:00`, in seconds.
fn zone_offset(rest: &mut &str) -> Option<i64> {
    let digits = take(rest, u8::is_ascii_digit);
    let (hours, minutes) = match number(digits)? {
        both if digits.len() > 2 => (both / 100, both % 100),
        hours => (hours, part_after(':', rest)?),
    };
    (hours < 24 && minutes < 60).then_some(hours * 3600 + minutes * 60)
}

fn calendar_date(numbers: &[&str], named_month: Option<u8>) -> Option<Date> {
    let (year, month, day) = match (numbers, named_month) {
        (&[year, day], Some(month)) if year.len() == 4 => (year, month, day),
        (&[day, year], Some(month)) => (year, month, day),
        (&[year, month, day], None) if year.len() == 4 => (year, month.parse().ok()?, day),
        (&[all], None) if all.len() == 8 => (&all[..4], all[4..6].parse().ok()?, &all[6..]),
        _ => return None,
    };
    let year = match (year.len(), number(year)?) {
        (2, short @ ..70) => 2000 + short,
        (2, short) => 1900 + short,
        (4, year @ 1..) => year,
        _ => return None,
    };
    let month = Month::try_from(month).ok()?;
    Date::from_calendar_date(i32::try_from(year).ok()?, month, day.parse().ok()?).ok()
}
