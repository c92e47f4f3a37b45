use crate::*;
use robotscope_core::page::IndexingAnswer::{self, *};

/// The answer, whether it warns, and whether the warning goes unread.
fn when_blocked(crawler: &str, facts: &PageFacts) -> (IndexingAnswer, bool, bool) {
    let found = page::indexing(facts, crawler, Verdict::Blocked, NOW, &resolve);
    (found.answer, found.is_warning, found.is_unread)
}

#[test]
fn a_blocked_page_is_never_called_indexable() {
    assert_eq!(when_blocked("Googlebot", &tagged("index")), (NotCrawled, false, false));
    let moved = PageFacts { status: Some(301), ..tagged("index") };
    assert_eq!(when_blocked("Googlebot", &moved), (NotCrawled, false, false));
}

#[test]
fn a_warning_stands_but_goes_unread() {
    assert_eq!(when_blocked("Googlebot", &tagged("noindex")), (Noindex, true, true));
    assert!(!read(&tagged("noindex")).is_unread);
}

#[test]
fn blocking_a_training_crawler_says_nothing_about_search() {
    assert_eq!(when_blocked("GPTBot", &tagged("noindex")), (NotSearch, false, false));
}

#[test]
fn what_was_not_seen_is_said_whatever_the_verdict() {
    let unseen = PageFacts { headers: None, ..tagged("index") };
    assert_eq!(when_blocked("Googlebot", &unseen).0, HeadersNotSeen);
    let typed = PageFacts { is_open: false, ..unseen };
    assert_eq!((when_blocked("GPTBot", &typed).0, read(&typed).answer), (NotOpen, NotOpen));
}
