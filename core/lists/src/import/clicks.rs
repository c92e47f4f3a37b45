//! The clicks of a Search Console performance export.

use crate::table::SAMPLE_ROWS;
use crate::{Note, UrlList};

const NAMES: &str = "clicks clics clic klicks klikken kliks cliques klick klik kliknięcia \
    kliknutí prokliky klikk klikkaukset kattintások clicuri tıklamalar клики кліки κλικ クリック数 \
    클릭수 点击次数 點擊 النقرات קליקים";

/// Words of headers such as `Taux de clics` and `Clicks Difference`.
const OTHER_MEASURES: &str = "ctr cpc rate depth per par por pro taux taxa tasa porcentaje \
    percentuale profondeur profundidad profundidade profondità difference change % from";

pub fn read(list: &mut UrlList) {
    let Some(column) = by_name(list).or_else(|| by_shape(list)) else { return };
    let mut unread = Vec::new();
    let clicks = (0..list.len()).map(|index| {
        whole_number(cell(list, index, column)).unwrap_or_else(|| {
            unread.push(index as u32);
            0
        })
    });
    list.clicks = clicks.collect();
    list.clicks_column = Some(column);
    if let Some(&first) = unread.first() {
        list.notes
            .push(Note::UnreadClicks { count: unread.len(), line: list.line(first as usize) });
    }
}

fn cell(list: &UrlList, index: usize, column: usize) -> &str {
    list.table.cell(list.rows[index] as usize, column)
}

/// Prefers a one-word name, then the first: an export of two periods starts with the later one.
fn by_name(list: &UrlList) -> Option<usize> {
    let named = list.columns.iter().enumerate().filter_map(|(column, name)| {
        let name = name.to_lowercase();
        let words: Vec<&str> = name.split([' ', '_', '-', '(', ')', ':', ',']).collect();
        let has = |known: &str| known.split(' ').any(|word| words.contains(&word));
        (has(NAMES) && !has(OTHER_MEASURES)).then_some((words.len() > 1, column))
    });
    named.min().map(|(_, column)| column)
}

/// In every language the columns are page, clicks, impressions, CTR and position, and the CTR is
/// the one divided by the other.
fn by_shape(list: &UrlList) -> Option<usize> {
    let [clicks, impressions, rate] = [1, 2, 3].map(|offset| list.url_column + offset);
    let fits = |index: &usize| {
        let whole = |column| whole_number(cell(list, *index, column)).map(f64::from);
        let rate = cell(list, *index, rate);
        let scale = if rate.contains('%') { 100.0 } else { 1.0 };
        let rate = rate.replace('%', "").replace(',', ".").trim().parse::<f64>();
        match (whole(clicks), whole(impressions), rate) {
            (Some(clicks), Some(all), Ok(rate)) => (clicks / all - rate / scale).abs() < 0.006,
            _ => false,
        }
    };
    let sample = list.len().min(SAMPLE_ROWS);
    (list.columns.len() > rate && (0..sample).filter(fits).count() * 2 > sample).then_some(clicks)
}

/// Clicks are whole, so `1.234` and `1,234` can only mean the same. An empty cell means none.
pub fn whole_number(cell: &str) -> Option<u32> {
    if let Ok(number) = cell.parse() {
        return Some(number);
    }
    let is_gap = |c: &char| c.is_whitespace() || matches!(c, '\'' | '’' | '٬');
    let text: String = cell.chars().filter(|c| !is_gap(c)).map(ascii_digit).collect();
    if text.is_empty() || text == "-" {
        return Some(0);
    }
    if text.contains(['e', 'E']) {
        let number: f64 = text.replace(',', ".").parse().ok()?;
        return (f64::from(number as u32) == number).then_some(number as u32);
    }
    let whole = match text.rsplit_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => &text,
    };
    let groups: Vec<&str> = whole.split(['.', ',']).collect();
    let grouped = match groups.as_slice() {
        // India groups by two above the first thousand.
        [first, middle @ .., last] => {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && middle.iter().all(|group| matches!(group.len(), 2 | 3))
                && last.len() == 3
        }
        _ => true,
    };
    groups.concat().parse().ok().filter(|_| grouped)
}

fn ascii_digit(c: char) -> char {
    let value = |zero: char| char::from_digit((c as u32).checked_sub(zero as u32)?, 10);
    ['０', '٠', '۰'].into_iter().find_map(value).unwrap_or(c)
}
