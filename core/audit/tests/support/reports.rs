//! The lead of a report on files, with made-up surroundings.
#![allow(dead_code, reason = "each test crate uses a part")]

use robotscope_audit::edit::goal::{AiChoices, Goal};
use robotscope_audit::edit::publish::AddedLine;
use robotscope_audit::report::{
    Evidence, Lead, Lines, LogFacts, LoggedPaths, SitemapFacts, Source, lead,
};
use robotscope_audit::review::{Context, KeyPages, ReadPages, Surroundings};
use robotscope_core::Budget;
use robotscope_core::expectations::read_expectations;
use robotscope_core::internal::fetch::Site;

#[derive(Clone, Copy)]
pub struct Known<'a> {
    /// As in a file of key URLs.
    pub keys: &'a str,
    pub list: &'a [(&'a str, u32)],
    pub sitemap: &'a [&'a str],
    pub log: &'a [(&'a str, &'a str, u64)],
    pub goal: Option<Goal>,
    pub also: &'a [&'a str],
    pub failed: &'a [Source],
    pub is_draft_behind: bool,
    pub is_list_lost: bool,
    pub welcome: &'a [&'a str],
}

impl Known<'_> {
    pub const NOTHING: Self = Self {
        keys: "",
        list: &[],
        sitemap: &[],
        log: &[],
        goal: None,
        also: &[],
        failed: &[],
        is_draft_behind: false,
        is_list_lost: false,
        welcome: &[],
    };

    pub fn of(self, file: &str) -> Lead {
        self.of_change(file, file)
    }

    pub fn of_change(self, old: &str, new: &str) -> Lead {
        self.of_sites([old, new].map(|it| Site::from_file(it.as_bytes())).each_ref())
    }

    pub fn of_sites(self, sides: [&Site; 2]) -> Lead {
        let key_urls = &read_expectations(
            format!("robotscope-expect 1\n[Googlebot]\n{}", self.keys).as_bytes(),
        )
        .unwrap_or_default();
        assert_eq!(key_urls.is_empty(), self.keys.is_empty());
        let around = Surroundings { sides, files: &[], now: 0, resolve: &|_, _| None };
        let log = LogFacts {
            requests: self.log.iter().map(|it| it.2).sum(),
            is_doubtful: false,
            violators: Vec::new(),
            paths: &self,
        };
        let evidence = Evidence {
            pages: ReadPages { key_pages: &KeyPages::default(), lists: &[], expected: &[], around },
            context: Context {
                key_urls,
                list: self.list,
                is_list_lost: self.is_list_lost,
                ..Context::nothing_known("2027-06-01")
            },
            elsewhere: Default::default(),
            sitemaps: SitemapFacts { urls: self.sitemap.to_vec(), ..Default::default() },
            log: Some(log),
            goal: &AiChoices {
                goal: self.goal,
                welcome: self.welcome.iter().map(|it| it.to_string()).collect(),
                also: self.also.iter().map(|it| it.to_string()).collect(),
                ..Default::default()
            },
            failed: self.failed,
            unfinished: &[],
            is_draft_behind: self.is_draft_behind,
        };
        lead(evidence, &Budget::default())
    }
}

impl LoggedPaths for Known<'_> {
    fn of(&self, crawler: &str) -> Vec<(&str, u64)> {
        self.log.iter().filter(|it| it.0 == crawler).map(|it| (it.1, it.2)).collect()
    }

    fn without_values(&self, path: &str) -> String {
        path.split('?').next().unwrap().to_owned()
    }
}

/// Such as `stop blocks +2 apply`, with `-` before a line of the old file.
pub fn brief(lead: &Lead) -> Vec<String> {
    let brief = |finding| {
        let json = serde_json::to_value(finding).unwrap();
        let (matter, line) = (&json["matter"], &json["line"]);
        let code = matter["kind"]["code"].as_str().or(matter["code"].as_str()).unwrap();
        let sign = if line["isRemoved"] == true { '-' } else { '+' };
        let line = line["number"].as_u64().map(|it| format!(" {sign}{it}")).unwrap_or_default();
        format!("{} {code}{line} {}", json["level"], json["action"]).replace('"', "")
    };
    lead.findings.iter().map(brief).collect()
}

/// The file as a reader leaves it who does as told.
pub fn pasted(file: &str, edit: &Lines) -> String {
    let text = |lines| AddedLine::join(lines, |_| "A comment".into());
    match edit {
        Lines::Add { lines } => format!("{file}{}", text(lines)),
        Lines::File { lines } => text(lines),
        Lines::Edit { lines } => {
            let plain = file.replace("\r\n", "\n").replace('\r', "\n");
            let is_kept = |at: usize| !lines.iter().any(|it| !it.added && it.line == at + 1);
            let mut kept =
                Vec::from_iter(plain.lines().enumerate().filter(|it| is_kept(it.0)).map(|it| it.1));
            lines.iter().filter(|it| it.added).for_each(|it| kept.insert(it.line - 1, &it.text));
            kept.join("\n")
        }
    }
}
