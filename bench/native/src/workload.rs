//! Real files from `../shared/conformance` where that folder exists, else generated ones.

use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const CONFORMANCE: &str = "../shared/conformance";
const BULK_FILES: [&str; 6] =
    ["amazon.com", "google.com", "ebay.com", "en.wikipedia.org", "www.expert.de", "mymanatee.org"];

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// For each file and crawler: URLs, and whether Google allows them.
pub type Recorded = BTreeMap<(String, String), Vec<(String, bool)>>;

pub struct Workload {
    pub origin: &'static str,
    pub urls: Vec<String>,
    /// From few rules to many.
    pub bulk: Vec<File>,
    pub corpus: Vec<File>,
    pub recorded: Recorded,
}

impl Workload {
    pub fn load() -> Result<Self> {
        let folder = Path::new(CONFORMANCE);
        if folder.exists() { Self::real(folder) } else { Ok(Self::generated()) }
    }

    fn real(folder: &Path) -> Result<Self> {
        let mut recorded = Recorded::new();
        for row in fs::read_to_string(folder.join("real.tsv"))?.lines().skip(1) {
            let cells: Vec<_> = row.split('\t').collect();
            let [file, agent, path, verdict, _] = cells.try_into().ok().context("a bad row")?;
            let case = (format!("https://example.com{path}"), verdict == "allowed");
            recorded.entry((file.into(), agent.into())).or_default().push(case);
        }
        let mut seen = BTreeSet::new();
        let urls = recorded.values().flatten().map(|(url, _)| url);
        let read = |name: &String| -> Result<File> {
            Ok(File { name: name.clone(), bytes: fs::read(folder.join("real").join(name))? })
        };
        let names: BTreeSet<_> = recorded.keys().map(|(file, _)| file).collect();
        Ok(Self {
            origin: "Real files",
            urls: urls.filter(|&url| seen.insert(url)).cloned().collect(),
            bulk: BULK_FILES
                .iter()
                .map(|site| read(&format!("{site}.txt")))
                .collect::<Result<_>>()?,
            corpus: names.into_iter().map(read).collect::<Result<_>>()?,
            recorded,
        })
    }

    fn generated() -> Self {
        let shapes = [(137, 8), (250, 10), (400, 2), (450, 50), (900, 1), (5_520, 500)];
        Self {
            origin: "Generated files",
            urls: (0..18_600)
                .map(|n| format!("https://example.com{}?{}=1", path(n), word(n)))
                .collect(),
            bulk: shapes.map(|(rules, wildcard_every)| file(rules, wildcard_every)).into(),
            corpus: (0..1_500).map(|n| file(1 + n * n % 200, 3 + n % 20)).collect(),
            recorded: Recorded::new(),
        }
    }

    pub fn save(&self, folder: &Path) -> Result<()> {
        fs::create_dir_all(folder)?;
        fs::write(folder.join("urls.txt"), self.urls.join("\n"))?;
        let names: Vec<_> = self.bulk.iter().map(|file| file.name.as_str()).collect();
        fs::write(folder.join("files.txt"), names.join("\n"))?;
        for file in &self.bulk {
            fs::write(folder.join(&file.name), &file.bytes)?;
        }
        Ok(())
    }
}

fn word(seed: usize) -> String {
    const SYLLABLES: [&str; 12] =
        ["ca", "te", "go", "ry", "pro", "duct", "se", "arch", "im", "ag", "list", "view"];
    let mixed = (seed as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 20;
    (0..3).map(|at| SYLLABLES[(mixed >> (8 * at)) as usize % SYLLABLES.len()]).collect()
}

fn path(seed: usize) -> String {
    format!("/{}/{}", word(seed % 300), word(seed))
}

fn file(rules: usize, wildcard_every: usize) -> File {
    let rule = |n: usize| match n {
        _ if n.is_multiple_of(wildcard_every) => {
            format!("Disallow: /*{}*{}=\n", word(n), word(n + 1))
        }
        _ if n.is_multiple_of(7) => format!("Allow: {}\n", path(n)),
        _ => format!("Disallow: {}\n", path(n)),
    };
    let text = format!("User-agent: *\n{}", (1..=rules).map(rule).collect::<String>());
    File { name: format!("{rules}-rules.txt"), bytes: text.into() }
}
