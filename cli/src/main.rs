//! The `robotscope` command.

use clap::Parser;
use robotscope_core::{Robots, Verdict};
use std::io::{self, BufWriter, Write};
use std::{fs, path::PathBuf, process::ExitCode};

#[derive(Parser)]
enum Command {
    Check {
        url: Vec<String>,
        #[arg(long)]
        urls: Option<PathBuf>,
        #[arg(long)]
        robots: PathBuf,
        #[arg(long, default_value = "Googlebot")]
        agent: Vec<String>,
        #[arg(long, value_parser = ["jsonl"])]
        format: String,
    },
}

fn main() -> ExitCode {
    run(Command::parse()).unwrap_or_else(|error| {
        eprintln!("{error}");
        ExitCode::from(2)
    })
}

fn run(Command::Check { url, urls, robots, agent, .. }: Command) -> io::Result<ExitCode> {
    let robots = Robots::parse(&fs::read(robots)?);
    let list = match urls {
        Some(path) if path.as_os_str() == "-" => io::read_to_string(io::stdin())?,
        Some(path) => fs::read_to_string(path)?,
        None => String::new(),
    };
    let accesses: Vec<_> = agent.iter().map(|name| (name, robots.access(name))).collect();
    let mut out = BufWriter::new(io::stdout().lock());
    let mut blocked = false;
    for url in url.iter().map(String::as_str).chain(list.lines().filter(|line| !line.is_empty())) {
        for (agent, access) in &accesses {
            let decision = access.check(url);
            blocked |= decision.verdict == Verdict::Blocked;
            let row = serde_json::json!({
                "url": url,
                "agent": agent,
                "verdict": decision.verdict,
                "line": decision.rule.map(|rule| rule.line()),
                "rule": decision.rule.map(|rule| rule.to_string()),
                "group": access.group_name(),
                "match": access.group_match(),
                "status": null,
            });
            writeln!(out, "{row}")?;
        }
    }
    out.flush()?;
    Ok(ExitCode::from(u8::from(blocked)))
}
