//! Help and usage errors in the user's language. None of this runs when the arguments are right.

use super::args::BadValue;
use crate::escape::without_credentials;
use crate::i18n::messages::{fill, find, get};
use crate::i18n::{self, t};
use crate::output::{ExitStatus, Stdout, has_colour, print_stderr};
use anyhow::Result;
use clap::builder::{StyledStr, Styles};
use clap::error::{ContextKind, Error, ErrorKind};
use clap::{Arg, ArgAction, Command};
use std::env;
use std::error::Error as _;
use std::io::Write;

const EXAMPLES: &[(&str, &[&str])] = &[
    (
        "robotscope",
        &[
            "check https://example.com/cart --agent GPTBot",
            "lint robots.txt",
            "review https://example.com robots.txt",
        ],
    ),
    (
        "check",
        &[
            "check https://example.com/cart --agent Googlebot --agent GPTBot",
            "check --robots robots.txt --urls Pages.csv --format csv",
            "check --robots robots.txt --expect robots.expect",
        ],
    ),
    (
        "inspect",
        &[
            "inspect https://example.com/ https://example.com/boots",
            "inspect --urls Pages.csv --format csv > pages.csv",
            "inspect --urls Pages.csv --on https://staging.example.com",
        ],
    ),
    ("lint", &["lint robots.txt", "lint https://example.com --format jsonl"]),
    ("gaps", &["gaps https://example.com"]),
    (
        "ai",
        &[
            "ai https://example.com/news/story",
            "ai robots.txt --goal block-training",
            "ai robots.txt --goal block-training --edit --write",
            "ai https://example.com --goal block-training --edit --print added",
            "ai https://example.com/news/story --fetch",
        ],
    ),
    (
        "fix",
        &[
            "fix robots.txt --write",
            "fix robots.txt --also bingbot --also 12 > fixed.txt",
            "fix --safe https://example.com > fixed.txt",
        ],
    ),
    ("suggest", &["suggest --robots robots.txt --expect wanted.txt --urls Pages.csv > edited.txt"]),
    ("diff", &["diff https://example.com robots.txt", "diff old.txt new.txt --agent Googlebot"]),
    (
        "review",
        &[
            "review https://example.com robots.txt",
            "review https://example.com https://staging.example.com --urls Pages.csv",
            "review old.txt robots.txt --expect robots.expect --format markdown",
        ],
    ),
    (
        "watch",
        &[
            "watch sites.txt --state watched",
            "watch robotscope-export.json --state watched --format jsonl",
            "watch --test-webhook --webhook https://ntfy.example/seo",
        ],
    ),
    (
        "logs",
        &[
            "logs access.log access.log.*.gz --robots https://example.com --since 2026-03-01",
            "logs logs.zip --robots robots.txt --fields url=4,agent=7,time=1",
            "logs access.log --robots robots.txt --draft draft.txt --format jsonl",
            "logs access.log --robots robots.txt --addresses Googlebot --addresses GPTBot=gptbot.json",
        ],
    ),
    ("sitemap", &["sitemap https://example.com", "sitemap sitemap.xml --robots robots.txt"]),
    ("survey", &["survey fetch domains.csv --out survey", "survey report survey --out report"]),
    ("completions", &["completions bash > ~/.local/share/bash-completion/completions/robotscope"]),
];

/// Answers arguments that did not parse: with help, the version, or what is wrong.
pub fn respond(command: Command) -> Result<ExitStatus> {
    choose_language();
    let Err(error) = with_help(command).try_get_matches() else {
        return Ok(ExitStatus::Incomplete);
    };
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            let help = error.render();
            let help = if has_colour() { help.ansi().to_string() } else { help.to_string() };
            Stdout.write_all(help.as_bytes())?;
            return Ok(ExitStatus::Clean);
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => print_stderr(error.render()),
        _ => print_stderr(format!(
            "robotscope: {}\n{}",
            usage_error(&error),
            t!("cli.usage.seeHelp")
        )),
    }
    Ok(ExitStatus::Incomplete)
}

pub fn completions(command: Command, shell: clap_complete::Shell) -> Result<ExitStatus> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_help(command), "robotscope", &mut script);
    Stdout.write_all(&script)?;
    Ok(ExitStatus::Clean)
}

/// clap stops at `--help` or a mistake, which may come before `--lang`.
fn choose_language() {
    let given: Vec<_> = env::args_os().map(|arg| arg.to_string_lossy().into_owned()).collect();
    let apart = given.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1].as_str());
    let tag = apart.or_else(|| given.iter().find_map(|arg| arg.strip_prefix("--lang=")));
    if let Some(index) = tag.and_then(i18n::find_language) {
        i18n::choose_language(index);
    }
}

pub fn with_help(mut command: Command) -> Command {
    // Building adds --help and --version, and hands --lang to the subcommands.
    command.build();
    described(command)
}

/// A command's help is `cli.help.<command>`, and any notes `cli.help.<command>.notes`.
/// An option's help is `cli.help.<command>.<option>`, or `cli.option.<option>` if it is shared.
fn described(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let header = *Styles::default().get_header();
    let heading = |text| format!("{header}{text}{header:#}");
    let describe = |arg: Arg| {
        let id = arg.get_id().as_str();
        let shared = format!("cli.option.{id}");
        let own = find(&format!("cli.help.{name}.{id}"));
        let help =
            fill(own.unwrap_or_else(|| get(&shared)), &[("languages", &i18n::language_list())]);
        let group =
            if arg.is_positional() { t!("cli.help.arguments") } else { t!("cli.help.options") };
        let takes_value = matches!(arg.get_action(), ArgAction::Set | ArgAction::Append);
        // Under a heading of ours, clap would sort the arguments by name.
        let order = arg.get_index().unwrap_or(arg.get_display_order());
        let arg = arg.help(help).long_help(None).help_heading(group).display_order(order);
        arg.hide_default_value(takes_value).hide_possible_values(takes_value)
    };
    let mut after = String::new();
    if let Some((_, examples)) = EXAMPLES.iter().find(|(command, _)| *command == name) {
        after = heading(t!("cli.help.examples")) + ":\n";
        after.extend(examples.iter().map(|example| format!("  robotscope {example}\n")));
    }
    if let Some(notes) = find(&format!("cli.help.{name}.notes")) {
        after = format!("{after}\n{notes}").trim_start().to_owned();
    }
    let usage = heading(t!("cli.help.usage"));
    command
        .about(get(&format!("cli.help.{name}")).to_owned())
        .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(t!("cli.help.commands"))
        .after_help(StyledStr::from(after))
        .mut_args(describe)
        .mut_subcommands(described)
}

fn usage_error(error: &Error) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (name, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let value = without_credentials(&value);
    let unknown = |other: &str| t!("cli.usage.unknown", other = without_credentials(other));
    let mut sentences = vec![match error.kind() {
        ErrorKind::UnknownArgument => unknown(&name),
        ErrorKind::InvalidSubcommand => unknown(&context(ContextKind::InvalidSubcommand)),
        ErrorKind::MissingRequiredArgument => t!("cli.usage.missing", name = name),
        ErrorKind::MissingSubcommand => {
            t!("cli.usage.noCommand", other = context(ContextKind::ValidSubcommand))
        }
        ErrorKind::ArgumentConflict => match context(ContextKind::PriorArg) {
            prior if prior == name => t!("cli.usage.repeated", name = name),
            prior => t!("cli.usage.conflict", name = name, other = prior),
        },
        ErrorKind::InvalidValue if value.is_empty() => t!("cli.usage.noValue", name = name),
        ErrorKind::InvalidValue => {
            let other = context(ContextKind::ValidValue);
            t!("cli.usage.choices", name = name, value = value, other = other)
        }
        ErrorKind::InvalidUtf8 => t!("cli.usage.notText").into(),
        _ => t!("cli.usage.invalid", name = name, value = value),
    }];
    sentences.extend(error.source().and_then(|it| it.downcast_ref()).map(BadValue::advice));
    let similar =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].map(context).concat();
    if !similar.is_empty() {
        sentences.push(t!("cli.usage.similar", other = similar));
    }
    sentences.join(" ")
}
