//! What is said of a file's platform, and of how an edit gets there.

use super::{Tone, paint, print_stderr};
use crate::i18n::{Localised, plural, t};
use robotscope_audit::edit::publish::{AddedLine, Publishing};
use robotscope_audit::platform::{Hosting, ManagedPart, Platform};

pub fn lines_text(lines: &[AddedLine]) -> String {
    AddedLine::join(lines, |note| note.text())
}

pub fn managed_text(part: &ManagedPart) -> String {
    format!("{} {}", t!("platform.managed", line = part.last_line), part.block.text())
}

/// `None` unless Cloudflare's Allow cancels the owner's Disallow.
pub fn cancelled_text(hosting: &Hosting) -> Option<String> {
    let line = hosting.managed?.cancelled_line?;
    Some(paint(Tone::Bad, t!("platform.cancels", line = line)))
}

pub fn stock_text(hosting: &Hosting, count: usize) -> String {
    let platform = (hosting.platform != Platform::Other).then(|| hosting.platform.text());
    let names = hosting.managed.map(|_| "Cloudflare".to_owned()).into_iter().chain(platform);
    plural!("platform.stock", count, platform = Vec::from_iter(names).join(", "))
}

/// Nothing for a plain file.
pub fn name(hosting: &Hosting) {
    let platform = hosting.platform.text();
    let named = match hosting.platform == hosting.likely {
        true if hosting.platform == Platform::Other => None,
        true => Some(t!("cli.platform.likely", platform = platform)),
        false => Some(t!("cli.platform.chosen", platform = platform)),
    };
    let managed =
        hosting.managed.map(|it| format!("{} {}", managed_text(&it), t!("cli.platform.own")));
    for text in [named, managed, cancelled_text(hosting)].into_iter().flatten() {
        print_stderr(format_args!("\n{text}"));
    }
}

/// A plain file that can only be replaced needs no steps.
pub fn explain(Publishing { hosting, addition, template, steps, cautions }: &Publishing) {
    let mut lines = Vec::new();
    if hosting.platform != Platform::Other {
        lines.push(paint(Tone::Strong, t!("publish.title")));
        lines.extend(steps.iter().zip(1..).map(|(step, at)| format!("  {at}. {}", step.text())));
        lines.extend(cautions.iter().map(|it| format!("  {}", paint(Tone::Doubtful, it.text()))));
    }
    if let Some(addition) = addition {
        let left = addition.leaves_lines.then_some(t!("publish.leavesLines"));
        let sentences = [t!("cli.platform.added"), t!("publish.confirmed")].into_iter().chain(left);
        lines.push(Vec::from_iter(sentences).join(" "));
    }
    lines.extend(template.is_some().then(|| t!("cli.platform.template").to_owned()));
    if !lines.is_empty() {
        print_stderr(format_args!("\n{}", lines.join("\n")));
    }
}
