//! Each parser behind one signature. Every side starts from the full URL string.

use crate::workload::Workload;
use robotscope_core::Robots;

pub type Allows = Box<dyn Fn(&str) -> bool>;

pub struct Contender {
    pub name: &'static str,
    /// `None` if it refuses the file.
    pub parse: fn(file: &[u8], crawler: &str) -> Option<Allows>,
}

/// Ours comes first.
pub static CONTENDERS: [Contender; 3] = [
    Contender {
        name: "Robotscope",
        parse: |file, crawler| {
            let access = Robots::parse(file).access(crawler);
            Some(Box::new(move |url| access.allows(url)))
        },
    },
    Contender {
        name: "texting_robots",
        parse: |file, crawler| {
            let robot = texting_robots::Robot::new(crawler, file).ok()?;
            Some(Box::new(move |url| robot.allowed(url)))
        },
    },
    Contender {
        name: "robotxt",
        parse: |file, crawler| {
            let robots = robotxt::Robots::parse(file, crawler);
            Some(Box::new(move |url| url::Url::parse(url).is_ok_and(|u| robots.is_url_allowed(&u))))
        },
    },
];

/// Only for crawlers without special rules, which no peer claims to know.
pub fn agreement(workload: &Workload) {
    if workload.recorded.is_empty() {
        return;
    }
    println!("| Parser | Verdicts that differ from Google's | Of |\n|---|---|---|");
    for contender in &CONTENDERS {
        let (mut wrong, mut total) = (0, 0);
        for file in &workload.corpus {
            for crawler in ["Googlebot", "GPTBot"] {
                let judge = (contender.parse)(&file.bytes, crawler);
                for (url, allowed) in &workload.recorded[&(file.name.clone(), crawler.into())] {
                    wrong += usize::from(judge.as_ref().is_none_or(|judge| judge(url) != *allowed));
                    total += 1;
                }
            }
        }
        println!("| {} | {wrong} | {total} |", contender.name);
    }
    println!();
}
