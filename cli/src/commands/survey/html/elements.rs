//! The pieces of the page. Whatever comes in as text is escaped here.

use crate::escape::printable;
use crate::i18n::{number, percent, word};

pub fn escape(text: &str) -> String {
    let text = printable(text).replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A message without parameters.
pub fn words(key: &str) -> String {
    escape(word(key))
}

/// A part of a bar: the name of its column, which is also its CSS class, and its count.
pub type Segment<'a> = (&'a str, usize);

/// The figures always stand beside a bar as text, so screen readers skip it.
pub fn bar(segments: &[Segment]) -> String {
    let total: usize = segments.iter().map(|(_, count)| count).sum();
    let mut svg = format!(
        r#"<svg class="bar" viewBox="0 0 {} 1" preserveAspectRatio="none" aria-hidden="true">"#,
        total.max(1)
    );
    let mut x = 0;
    for (class, count) in segments.iter().filter(|(_, count)| *count > 0) {
        svg += &format!(r#"<rect class="{class}" x="{x}" width="{count}" height="1"/>"#);
        x += count;
    }
    svg + "</svg>"
}

/// A column's heading, which doubles as the legend of the bars.
pub fn legend_heading(column: &str) -> String {
    let name = words(&format!("cli.column.{column}"));
    format!(r#"<th scope="col" class="number legend"><i class="key {column}"></i>{name}</th>"#)
}

pub fn heading(column: &str) -> String {
    format!(r#"<th scope="col">{}</th>"#, words(&format!("cli.column.{column}")))
}

pub fn share_cell(part: usize, whole: usize) -> String {
    let class = if part == 0 { "number muted" } else { "number" };
    format!(
        r#"<td class="{class}">{} <small>({})</small></td>"#,
        percent(part, whole),
        number(part)
    )
}

/// A heading, what the figures mean, and a table that scrolls sideways on a narrow screen.
pub fn section(name: &str, meaning: &str, headings: &str, bodies: &str) -> String {
    format!(
        r#"<section><h2 id="{name}">{title}</h2><p class="muted">{meaning}</p>
<div class="scroll" role="region" aria-labelledby="{name}" tabindex="0"><table class="{name}">
<thead><tr>{headings}</tr></thead>
{bodies}</table></div></section>
"#,
        title = words(&format!("cli.page.{name}")),
        meaning = escape(meaning),
    )
}
