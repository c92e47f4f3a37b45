use crate::real::all_files;
use crate::reports::{Known, brief, pasted};
use robotscope_audit::Conclusion;
use robotscope_audit::problems::audit;
use robotscope_audit::report::Matter;
use robotscope_core::Robots;
use std::fs;

/// The lead is no greener than the audit, and a reader who does as told is rid of the finding.
fn check(file: &str) -> Result<(), String> {
    let (lead, audit) =
        (Known::NOTHING.of(file), audit(&Robots::parse(file.as_bytes()), Default::default()));
    if lead.conclusion > audit.conclusion {
        return Err(format!("{:?} for an audit's {:?}", brief(&lead), audit.conclusion));
    }
    for finding in &lead.findings {
        let Some(lines) = &finding.lines else { continue };
        let edited = pasted(file, lines);
        let left = Known::NOTHING.of(&edited);
        let is_gap = matches!(finding.matter, Matter::Gap { .. });
        let stays = left
            .findings
            .iter()
            .any(|it| it.matter == finding.matter && it.crawlers == finding.crawlers);
        let change = Known::NOTHING.of_change(file, &edited);
        let harms = change.findings.iter().any(|it| {
            it.is_new
                && it.level == Conclusion::Stop
                && !matches!(it.matter, Matter::Problem { .. })
        });
        if harms || is_gap && stays {
            return Err(format!("the lines for {:?} give {:?}", finding.matter, brief(&change)));
        }
    }
    Ok(())
}

#[test]
#[ignore = "needs the conformance data; .ci/run runs it where that is there"]
fn the_lead_of_every_real_file_can_be_acted_on() {
    let paths = all_files();
    let fault = |path: &std::path::PathBuf| {
        let fault = check(&fs::read_to_string(path).ok()?).err()?;
        Some(format!("{}: {fault}", path.display()))
    };
    let broken: Vec<_> = paths.iter().filter_map(fault).collect();
    assert!(!paths.is_empty() && broken.is_empty(), "{}", broken.join("\n"));
}
