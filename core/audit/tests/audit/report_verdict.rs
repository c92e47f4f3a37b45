use robotscope_audit::Conclusion::{self, Check, Go, Stop, Unknown};
use robotscope_audit::report::ReportSubject::{self, Change, Failed, File, Site};
use robotscope_audit::report::{ConcludedPart, ReportScope, report_verdict};

fn verdict(parts: &[(ReportSubject, Conclusion)]) -> (Conclusion, ReportScope) {
    let parts = parts.iter().map(|&(subject, conclusion)| ConcludedPart {
        subject,
        conclusion,
        has_pages: false,
    });
    let verdict = report_verdict(&Vec::from_iter(parts));
    (verdict.conclusion, verdict.scope)
}

#[test]
fn without_a_change_the_gravest_part_decides() {
    assert_eq!(verdict(&[(File, Go), (Site, Stop)]), (Stop, ReportScope::Site));
    assert_eq!(verdict(&[(File, Check), (Failed, Unknown)]), (Unknown, ReportScope::Site));
    assert_eq!(verdict(&[(File, Go), (Site, Go)]), (Go, ReportScope::Site));
}

#[test]
fn a_harmless_change_is_not_stopped_by_other_findings_and_does_not_hide_them() {
    assert_eq!(verdict(&[(Change, Go), (File, Stop)]), (Go, ReportScope::Change));
    assert_eq!(verdict(&[(Change, Go), (Site, Stop)]), (Check, ReportScope::BesideChange));
    assert_eq!(verdict(&[(Change, Go), (Failed, Unknown)]), (Unknown, ReportScope::Change));
    assert_eq!(verdict(&[(Change, Stop), (Failed, Unknown)]), (Stop, ReportScope::Change));
}

#[test]
fn a_page_that_cannot_be_indexed_stops_the_report_beside_any_change() {
    for change in [Conclusion::Go, Conclusion::Check, Conclusion::Unknown] {
        let verdict = report_verdict(&[
            ConcludedPart { subject: ReportSubject::Change, conclusion: change, has_pages: false },
            ConcludedPart {
                subject: ReportSubject::Site,
                conclusion: Conclusion::Stop,
                has_pages: true,
            },
        ]);
        assert_eq!((verdict.conclusion, verdict.has_pages), (Conclusion::Stop, true));
    }
}
