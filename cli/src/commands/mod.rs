//! The commands. Each is a module with its arguments and a `run`, and a variant of [`Command`].
//! Its help is in the locales, under the keys that [`help`] describes.

mod ai;
mod args;
mod check;
mod diff;
mod editing;
mod fix;
mod gaps;
mod help;
mod identity;
mod inspect;
mod lint;
mod logs;
mod platform;
mod review;
mod sitemap;
mod suggest;
mod survey;
mod watch;

use crate::i18n;
use crate::output::ExitStatus;
use anyhow::Result;
use args::AnalysisArgs;
use clap::{CommandFactory, Parser, Subcommand};

#[derive(Parser)]
#[command(name = "robotscope", bin_name = "robotscope", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, display_order = 100, value_parser = args::language)]
    lang: Option<usize>,
}

#[derive(Subcommand)]
enum Command {
    Check(check::Args),
    Inspect(inspect::Args),
    Lint(lint::Args),
    Gaps(AnalysisArgs),
    Ai(ai::Args),
    Fix(fix::Args),
    Suggest(suggest::Args),
    Diff(diff::Args),
    Review(review::Args),
    Watch(watch::Args),
    Logs(logs::Args),
    Sitemap(sitemap::Args),
    #[command(subcommand)]
    Survey(survey::Command),
    Completions {
        #[arg(value_enum)]
        shell: clap_complete::Shell,
    },
}

pub fn run() -> Result<ExitStatus> {
    let Ok(cli) = Cli::try_parse() else { return help::respond(Cli::command()) };
    if let Some(language) = cli.lang {
        i18n::choose_language(language);
    }
    match cli.command {
        Command::Check(args) => check::run(args),
        Command::Inspect(args) => inspect::run(args),
        Command::Lint(args) => lint::run(args),
        Command::Gaps(args) => gaps::run(args),
        Command::Ai(args) => ai::run(args),
        Command::Fix(args) => fix::run(args),
        Command::Suggest(args) => suggest::run(args),
        Command::Diff(args) => diff::run(args),
        Command::Review(args) => review::run(args),
        Command::Watch(args) => watch::run(args),
        Command::Logs(args) => logs::run(args),
        Command::Sitemap(args) => sitemap::run(args),
        Command::Survey(command) => survey::run(command),
        Command::Completions { shell } => help::completions(Cli::command(), shell),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_has_help(command: &clap::Command) {
        let is_text = |help: Option<&clap::builder::StyledStr>| {
            help.is_some_and(|help| !help.to_string().starts_with("cli."))
        };
        assert!(is_text(command.get_about()), "{command}");
        assert!(command.get_arguments().all(|arg| is_text(arg.get_help())), "{command}");
        command.get_subcommands().for_each(assert_has_help);
    }

    #[test]
    fn every_command_and_option_has_its_help() {
        assert_has_help(&help::with_help(Cli::command()));
    }
}
