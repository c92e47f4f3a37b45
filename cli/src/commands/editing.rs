//! What the commands that edit a file have in common.

use super::platform::PlatformArgs;
use crate::escape::clipped;
use crate::files::{is_stdin, name};
use crate::i18n::t;
use crate::input::{RobotsFile, Source, key_urls};
use crate::output::{Replacement, platform, print_stderr, proposal};
use anyhow::{Context as _, Result, ensure};
use robotscope_audit::edit::publish::{Publishing, publishing};
use robotscope_audit::edit::{Original, Proposal};
use robotscope_audit::review::Context;
use robotscope_core::Budget;
use robotscope_core::expectations::Expectation;
use robotscope_core::internal::fetch::Site;
use same_file::Handle;
use std::borrow::Cow;
use std::fs::File;
use std::path::{Path, PathBuf};

const MAX_MEGABYTES: usize = 20;
/// Text past Google's limit is kept, so the whole file is read.
pub const READ_BYTES: usize = (MAX_MEGABYTES << 20) + 1;

#[derive(clap::Args)]
pub struct EditArgs {
    #[arg(long, value_name = "EDIT", value_delimiter = ',')]
    pub also: Vec<String>,
    #[arg(long)]
    write: bool,
    #[arg(long, value_enum, value_name = "PART", conflicts_with = "write")]
    print: Option<Part>,
    #[command(flatten)]
    pub platform: PlatformArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Part {
    Added,
    Own,
    Template,
}

#[derive(clap::Args)]
pub struct KeyUrlsArg {
    #[arg(long, value_name = "FILE")]
    expect: Option<PathBuf>,
}

impl KeyUrlsArg {
    pub fn read(&self, robots: &Source) -> Result<Vec<Expectation>> {
        let Some(path) = &self.expect else { return Ok(Vec::new()) };
        ensure!(!(is_stdin(path) && robots.is_stdin()), t!("cli.usage.stdinTwice"));
        key_urls::read(path)
    }
}

/// One edit of one file.
pub struct Editing<'a> {
    pub args: &'a EditArgs,
    pub source: &'a Source,
    /// Read up to [`READ_BYTES`].
    pub file: &'a RobotsFile,
    pub context: Context<'a>,
}

impl Editing<'_> {
    pub fn make<T>(&self, edit: impl FnOnce(Original) -> T) -> Result<T> {
        let body = self.file.site.body();
        ensure!(body.len() < READ_BYTES, t!("cli.edit.tooLarge", megabytes = MAX_MEGABYTES));
        ensure!(!self.args.write || self.path().is_some(), t!("cli.edit.notWritable"));
        let shown = clipped(&self.file.summary.name);
        ensure!(
            !self.path().is_some_and(is_standard_output),
            t!("cli.edit.overwritten", name = shown)
        );
        if matches!(self.source, Source::File(_)) && body.trim_ascii().is_empty() {
            print_stderr(t!("cli.edit.empty", name = shown));
        }
        Ok(edit(Original {
            site: &self.file.site,
            context: self.context,
            budget: &Budget::default(),
        }))
    }

    /// Prints the file or replaces it, and says what was done. `unchanged` is said if nothing was.
    pub fn deliver(&self, edited: &Proposal, unchanged: &str) -> Result<()> {
        let unknown = edited.not_offered.join(", ");
        ensure!(unknown.is_empty(), t!("cli.edit.notOffered", edits = unknown));
        let Self { args, file, .. } = self;
        let route = (!edited.lines.is_empty()).then(|| {
            let site = Site::from_file(&edited.body);
            publishing(Some(&file.site), &site, self.context.platform, &Budget::default())
        });
        let printed = part_of(edited, route.as_ref(), args.print);
        let written = self.path().filter(|_| self.args.write && !edited.lines.is_empty());
        match written {
            Some(path) => {
                // A rename would go past the file's own permissions.
                File::options()
                    .append(true)
                    .open(path)
                    .with_context(|| clipped(&name(path)).to_string())?;
                Replacement::holding(path, &edited.body)?.put_in_place()?;
            }
            None if self.args.write => {}
            None => proposal::print_file(printed.as_deref().unwrap_or_default())?,
        }
        proposal::explain(edited, unchanged);
        platform::name(route.as_ref().map_or(&edited.hosting, |it| &it.hosting));
        route.iter().for_each(platform::explain);
        if let Some(path) = written {
            print_stderr(format_args!("\n{}", t!("cli.edit.written", name = clipped(&name(path)))));
        }
        printed.map(drop)
    }

    fn path(&self) -> Option<&Path> {
        match self.source {
            Source::File(path) if !is_stdin(path) => Some(path),
            _ => None,
        }
    }
}

/// What goes to standard output. Without an edit there is no `route`, and nothing to add.
fn part_of<'a>(
    edited: &'a Proposal,
    route: Option<&Publishing>,
    part: Option<Part>,
) -> Result<Cow<'a, [u8]>> {
    let lines = match (part, route) {
        (None, _) => return Ok(edited.body.as_slice().into()),
        (Some(Part::Own), _) => return Ok(edited.hosting.own_part(&edited.body).into()),
        (Some(_), None) => return Ok(Cow::default()),
        (Some(Part::Added), Some(it)) => {
            &it.addition.as_ref().context(t!("publish.noLines"))?.lines
        }
        (Some(Part::Template), Some(it)) => {
            it.template.as_ref().context(t!("cli.platform.noTemplate"))?
        }
    };
    Ok(platform::lines_text(lines).into_bytes().into())
}

/// As after `> robots.txt`, for which the shell has emptied the file.
fn is_standard_output(path: &Path) -> bool {
    path.is_file()
        && Handle::from_path(path).is_ok_and(|file| Handle::stdout().is_ok_and(|out| out == file))
}
