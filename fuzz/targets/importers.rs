//! Any bytes are a list or a sitemap of sound URLs, or a refusal.

#![no_main]

use robotscope_core::expectations::{read_expectations, write_expectations};
use robotscope_lists::{ListChoice, UrlList, Walk, check_url};

fn read_every_row(list: &UrlList) {
    for (index, url) in list.urls().enumerate() {
        assert_eq!(check_url(url), Ok(()), "{url:?}");
        _ = (list.line(index), list.cells(index).count(), list.clicks(index), list.source(index));
    }
    list.skipped().for_each(drop);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for column in [None, Some("2".to_owned())] {
        if let Ok(list) = UrlList::read(bytes, &ListChoice { column, ..ListChoice::default() }) {
            read_every_row(&list);
        }
    }
    let mut walk = Walk::default();
    walk.add_file("dropped", bytes);
    read_every_row(walk.pages());

    if let Ok(list) = read_expectations(bytes) {
        assert_eq!(read_expectations(write_expectations(&list).as_bytes()), Ok(list));
    }
});
