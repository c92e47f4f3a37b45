//! The two promises of every proposal to a site's platform. They are checked without the diff, and
//! without the core's idea of which lines are managed.

use crate::checks::{Checked, crawlers, paths};
use robotscope_audit::edit::Proposal;
use robotscope_audit::edit::publish::{AddedLine, publishing};
use robotscope_audit::platform::{Platform, PlatformChoice};
use robotscope_core::internal::fetch::Site;
use robotscope_core::{Budget, Robots};
use std::collections::{BTreeMap, HashSet};
use std::sync::Mutex;

/// For each kind of proposal, how many edited the file, and how many of those came with lines to add.
pub static OFFERED: Mutex<BTreeMap<&str, [usize; 2]>> = Mutex::new(BTreeMap::new());

pub fn fits_the_platform(
    kind: &'static str,
    body: &[u8],
    before: &Robots,
    edit: &Proposal,
) -> Checked {
    if edit.lines.is_empty() {
        return Ok(());
    }
    keeps_managed_lines(body, &edit.body)?;
    let is_offered = appends_alike(body, before, &edit.body)?;
    let mut offered = OFFERED.lock().unwrap();
    let [edited, appended] = offered.entry(kind).or_default();
    (*edited, *appended) = (*edited + 1, *appended + usize::from(is_offered));
    Ok(())
}

/// Returns whether lines to add are offered.
pub fn appends_alike(body: &[u8], before: &Robots, edited: &[u8]) -> Checked<bool> {
    let after = before.reparsed(edited);
    let [old, new] = [(before, body), (&after, edited)]
        .map(|(robots, body)| Site::from_parsed(robots.clone(), body));
    // Squarespace gets no lines, but its files are as good a test as any.
    let choice = PlatformChoice { platform: Some(Platform::Other), owns_block: false };
    let addition = publishing(Some(&old), &new, choice, &Budget::default()).addition;
    let Some(addition) = addition else { return Ok(false) };
    // Pasted carelessly: straight after the last character, and without its blank line.
    let added = AddedLine::join(&addition.lines, |_| "Why".into());
    let pasted = Robots::parse(&[body.trim_ascii_end(), added.trim_start().as_bytes()].concat());
    gives_same_verdicts(before, &after, &pasted).map_err(|fault| format!("{added:?} {fault}"))?;
    Ok(true)
}

fn keeps_managed_lines(body: &[u8], edited: &[u8]) -> Checked {
    let [before, after] =
        [body, edited].map(|it| it.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end));
    let count = before
        .clone()
        .position(|line| line.starts_with(b"# END Cloudflare"))
        .map_or(0, |at| at + 1);
    match before.take(count).eq(after.take(count)) {
        true => Ok(()),
        false => Err("touches a managed line".into()),
    }
}

fn gives_same_verdicts(before: &Robots, after: &Robots, pasted: &Robots) -> Checked {
    let mut paths = paths(before, after);
    paths.extend(Vec::from_iter(paths.iter().take(20).map(|path| format!("{path}zq"))));
    let mut seen = HashSet::new();
    for name in crawlers(before) {
        let (whole, added) = (after.access(&name), pasted.access(&name));
        if seen.insert((whole.crawler.is_yandex(), whole.rules_key().1, added.rules_key().1))
            && let Some(path) = paths.iter().find(|path| whole.allows(path) != added.allows(path))
        {
            return Err(format!("differs from the whole edit at {path} for {name}"));
        }
    }
    Ok(())
}
