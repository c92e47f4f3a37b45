use crate::checks::{self, Checked};
use crate::publishing::OFFERED;
use robotscope_core::diff::diff;
use robotscope_core::internal::fetch::{Basis, FetchFacts, Site};
use robotscope_core::{Budget, Failure, Robots};
use std::path::{Path, PathBuf};
use std::{fs, thread};

/// Sorted.
pub fn all_files() -> Vec<PathBuf> {
    let entries = fs::read_dir("../../../shared/conformance/real").unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// Whether the file is edited, whether Googlebot's verdicts change, and the unmet wanted and goals.
fn check(path: &Path) -> Checked<[usize; 4]> {
    let body = fs::read(path).unwrap();
    let host = path.file_stem().unwrap().to_str().unwrap();
    let on_disk = Robots::parse(&body);
    let fixed = checks::correction(&body, &on_disk)?;
    checks::correction(&body, &on_disk.clone().served_from(&format!("https://{host}/robots.txt")))?;
    checks::no_default_is_a_stop(&body, &on_disk)?;
    let (after, google) = (Robots::parse(&fixed.body), ["Googlebot".to_owned()]);
    let reaches_google = diff(&on_disk, &after, &google, &mut Budget::default()).count > 0;
    Ok([
        (fixed.body != body).into(),
        reaches_google.into(),
        checks::generator(&body, &on_disk)?.min(1),
        checks::goals(&body, &on_disk)?.min(1),
    ])
}

#[test]
#[ignore = "needs the conformance data; .ci/run runs it where that is there"]
fn every_real_file_keeps_the_promises() {
    let paths = all_files();
    let (mut totals, mut broken) = ([0; 4], Vec::new());
    let share = paths.len().div_ceil(thread::available_parallelism().unwrap().get());
    let results: Vec<_> = thread::scope(|scope| {
        let check_all = |part: &[PathBuf]| Vec::from_iter(part.iter().map(|path| check(path)));
        let threads: Vec<_> =
            paths.chunks(share).map(|part| scope.spawn(move || check_all(part))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    for (path, result) in paths.iter().zip(results) {
        match result {
            Ok(counts) => totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count),
            Err(fault) => broken.push(format!("{}: {fault}", path.display())),
        }
    }
    let ([edited, google, unmet, goals], files) = (totals, paths.len());
    println!("{files} files: {edited} edited, {google} with changes for Googlebot");
    println!("{unmet} in which the generator says that it left a crawler as it was");
    println!("{goals} in which the edit for a goal says that it left something");
    for (kind, [edited, appended]) in OFFERED.lock().unwrap().iter() {
        println!("{kind}: {appended} of {edited} edits can be made by adding lines");
    }
    println!("{} that break a promise, such as that no goal but open lifts a ban", broken.len());
    assert!(files > 0 && broken.is_empty(), "{}", broken.join("\n"));
}

#[test]
#[ignore = "needs the conformance data; .ci/run runs it where that is there"]
fn only_the_pages_of_bot_filters_are_taken_for_challenges() {
    let is_challenge = |path: &PathBuf| {
        let facts = FetchFacts { status: Some(200), ..FetchFacts::default() };
        let site = Site::fetched(facts, &fs::read(path).unwrap());
        site.basis() == Basis::Failed { cause: Failure::Challenge }
    };
    let caught: Vec<_> = all_files().into_iter().filter(is_challenge).collect();
    assert_eq!(
        Vec::from_iter(caught.iter().map(|path| path.file_stem().unwrap())),
        ["validate.perfdrive.com", "www.efirstbank.com", "www.regmovies.com"]
    );
}
