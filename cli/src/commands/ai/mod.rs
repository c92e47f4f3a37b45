//! `ai`: who may train on a page, cite it and read it for a user.

mod answers;
mod goal;
mod page;
mod server;

use crate::commands::args::{self, Deadline, today};
use crate::commands::editing::{EditArgs, Editing, KeyUrlsArg, READ_BYTES};
use crate::http::{Fetcher, OWN_USER_AGENT, web_url};
use crate::i18n::t;
use crate::input::{Loader, Source};
use crate::output::{ExitStatus, Format, print_stderr};
use anyhow::{Context, Result};
use robotscope_audit::ai::{Inquiry, ai_report};
use robotscope_audit::edit::goal::Goal;
use robotscope_audit::page::PageFacts;
use robotscope_audit::review;
use robotscope_core::Budget;
use robotscope_core::internal::fetch::MAX_PAGE_REDIRECTS;
use std::ffi::OsString;
use url::Url;

#[derive(clap::Args)]
#[command(mut_arg("also", |arg| arg.requires("goal")))]
#[command(mut_arg("write", |arg| arg.requires("edit")))]
#[command(mut_arg("print", |arg| arg.requires("edit")))]
#[command(mut_group("PlatformArgs", |group| group.requires("goal")))]
#[command(mut_group("KeyUrlsArg", |group| group.requires("edit")))]
pub struct Args {
    #[arg(value_name = "FILE|URL")]
    source: OsString,
    #[arg(long, value_name = "URL|PATH", value_parser = args::url_or_path)]
    url: Option<String>,
    #[arg(long, value_name = "DAY", value_parser = args::day)]
    date: Option<String>,
    #[arg(long, value_enum, value_name = "GOAL")]
    goal: Option<GoalChoice>,
    #[arg(long, requires = "goal", conflicts_with = "format")]
    edit: bool,
    #[command(flatten)]
    edit_args: EditArgs,
    #[command(flatten)]
    key_urls: KeyUrlsArg,
    #[arg(long, conflicts_with_all = ["goal", "date"])]
    fetch: bool,
    #[arg(long, value_name = "NAME", requires = "fetch", value_parser = args::crawler_name)]
    agent: Vec<String>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[arg(long, value_name = "HEADER", value_parser = args::header_value)]
    user_agent: Option<String>,
    #[command(flatten)]
    deadline: Deadline,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum GoalChoice {
    BlockTraining,
    NoTraining,
    NoAi,
    Open,
}

impl From<GoalChoice> for Goal {
    fn from(choice: GoalChoice) -> Self {
        match choice {
            GoalChoice::BlockTraining => Self::BlockTraining,
            GoalChoice::NoTraining => Self::NoTraining,
            GoalChoice::NoAi => Self::NoAi,
            GoalChoice::Open => Self::Open,
        }
    }
}

pub fn run(args: Args) -> Result<ExitStatus> {
    let source = Source::from(args.source.clone());
    let given =
        args.source.to_str().filter(|_| matches!(source, Source::Live(_))).and_then(web_url);
    let names_page = given.as_ref().is_some_and(|url| source != Source::Live(url.clone()));
    let url = target(args.url.as_deref(), given.as_ref(), names_page);
    let agent = args.user_agent.as_deref().unwrap_or(OWN_USER_AGENT);
    let fetcher =
        || Fetcher::new(args.deadline.timeout).map(|it| it.with_max_redirects(MAX_PAGE_REDIRECTS));

    let load = |source: &Source| {
        let mut loader = Loader::new(args.deadline.timeout);
        loader.get_up_to(&source.request_as(agent), READ_BYTES)
    };
    if args.fetch {
        let url = web_url(&url).context(t!("cli.ai.needsUrl"))?;
        let file = load(&source)?;
        file.summary.print_notice();
        return server::run(&fetcher()?, &file.site, &url, &args.agent, args.format);
    }
    let (page, source) = match web_url(&url).filter(|_| names_page) {
        Some(url) => {
            let (page, reached) = page::read(&fetcher()?, url, agent);
            (page, Source::of_site(&reached))
        }
        None => (PageFacts { url, ..PageFacts::default() }, source),
    };
    let key_urls = &args.key_urls.read(&source)?;
    let (page, file) = (&page, load(&source)?);
    let inquiry = Inquiry { site: &file.site, page, today: &args.date.unwrap_or_else(today) };
    let saw_page = page.saw_directives();
    if args.goal.is_none() {
        answers::print(inquiry, &ai_report(inquiry, &mut Budget::default()), args.format)?;
    }
    file.rules()?;
    if !saw_page {
        print_stderr(t!("ai.pageNotSeen"));
    }
    let status = match args.goal.map(Goal::from) {
        Some(goal) if args.edit => {
            let platform = args.edit_args.platform.choice();
            let context = review::Context {
                key_urls,
                platform,
                ..review::Context::nothing_known(inquiry.today)
            };
            goal::edit(
                Editing { args: &args.edit_args, source: &source, file: &file, context },
                page,
                goal,
            )?
        }
        Some(goal) => goal::check(inquiry, goal, &args.edit_args, saw_page, args.format)?,
        None => ExitStatus::Clean,
    };
    Ok(status.max(ExitStatus::of(false, names_page && !saw_page)))
}

/// The URL to answer for. It stays a path where no site is known.
fn target(chosen: Option<&str>, given: Option<&Url>, names_page: bool) -> String {
    let chosen = chosen.or(given.filter(|_| names_page).map(Url::as_str)).unwrap_or("/");
    given.and_then(|given| given.join(chosen).ok()).map_or_else(|| chosen.to_owned(), String::from)
}
