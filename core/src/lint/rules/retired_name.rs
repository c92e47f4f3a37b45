//! Lists of AI crawlers get copied long after an operator has changed its names.

use crate::edit::Edit;
use crate::lint::linter::{Checked, Linter};
use crate::lint::problem::{FixAction, Problem};
use crate::matching::addresses;

/// Each retired name of the catalogue's AI crawlers, and the name in use now.
const SUCCESSORS: [(&str, &str); 3] = [
    ("anthropic-ai", "ClaudeBot"),
    ("Claude-Web", "ClaudeBot"),
    ("Google-NotebookLM", "Google-GeminiNotebook"),
];

pub fn run(linter: &mut Linter) -> Checked {
    let document = linter.document;
    let naming = |name: &'static str| {
        document.agents.iter().filter(move |agent| addresses(document.agent_value(**agent), name))
    };
    let mut considered = "";
    for (retired, current) in SUCCESSORS {
        let is_covered = naming(current).next().is_some();
        for agent in naming(retired) {
            let index = agent.line as usize;
            let is_first = !is_covered && std::mem::replace(&mut considered, current) != current;
            // Joining a group that blocks nothing would only free it from the rules of `*`.
            let mut rules = document.groups[agent.group as usize].rules.clone();
            let edit =
                (is_first && rules.any(|id| !document.rules[id as usize].allow)).then(|| {
                    Edit::insert_before(
                        document,
                        index,
                        &[[b"User-agent: ", current.as_bytes()].concat()],
                    )
                });
            let problem = match is_covered {
                true => Problem::RetiredNameCovered { name: retired, current },
                false => Problem::RetiredName { name: retired, current },
            };
            let finding = linter.report(problem, index, document.lines[index].value);
            finding.fix(FixAction::AddName { name: current }, edit);
        }
    }
    Ok(())
}

#[test]
fn every_retired_ai_crawler_has_a_successor_in_the_catalogue() {
    use crate::crawlers::{CATALOGUE, known_crawler};
    for retired in CATALOGUE.iter().filter(|crawler| crawler.legacy && crawler.purpose.is_ai()) {
        let (_, current) = SUCCESSORS.iter().find(|(name, _)| *name == retired.name).unwrap();
        assert!(!known_crawler(current).unwrap().legacy);
    }
}
