use crate::support::*;
use robotscope_lists::{ListError, Note, SkipReason};

#[test]
fn the_url_column_is_found_by_content() {
    for text in [
        "URL,Note\n/a,x\n/b\n",
        "Seite;Wert, netto\n/a;1,5\n/b;2,5\n",
        "Foo|Bar\n1|/a\n2|/b\n",
        "/a\t200\n/b\n",
        "200,/a\n404,/b\n",
        "\"/a\",\"1\"\n\"/b\",\"2\"\n",
        "\"Code\", \"URL\"\n\"200\", \"/a\"\n\"200\", \"/b\"\n",
        "URL,Code\n/a,200,\n/b,200,\n,,\n",
        "URL,Target\nnone,/a\nnone,/b\n",
        "Host,Where\na.example,/a\na.example,/b\n",
        "Canonical,Address\n/x,/a\n/y,/b\n",
        "Property,https://a.example/\n\nCode,URL,Note\n200,/a,x\n200,/b,y\n",
        "URL,Note\r/a,\"two\rlines\"\r/b,x",
    ] {
        let list = read(text);
        assert_eq!((urls(&list), skipped(&list)), (vec!["/a", "/b"], vec![]), "{text:?}");
    }
}

#[test]
fn bad_rows_keep_their_lines_after_cells_with_line_breaks() {
    let list = read("URL,Note\r\nn/a,x\r\n/a,\"1\r\n2\"\r\n\r\n,y\r\n/b,c,z\r\nTotal,3\r\n/c,z");
    assert_eq!(urls(&list), ["/a", "/c"]);
    use SkipReason::*;
    assert_eq!(skipped(&list), [(2, NotUrl), (6, Empty), (7, ExtraCells), (8, NotUrl)]);
}

#[test]
fn an_open_quote_does_not_swallow_rows() {
    assert_eq!(refusal("URL,Note\n/a,x\n/b,\"oops\n/c,x\n"), ListError::UnclosedQuote { line: 3 });
}

#[test]
fn a_row_of_totals_is_noted_and_not_skipped_in_any_language() {
    for (text, line) in [
        ("URL,Clicks\n/a,1\n/b,2\nGrand Total,900", 4),
        ("URL;Klicks\nGesamt;3\n/a;1\n/b;2", 2),
        ("URL,CTR,Smellir\n/a,1%,\"1,000\"\n/b,2%,2\nSamtals,1.5%,\"1,002\"", 4),
        ("URL,Clicks\n/a,1\n/b,2\n,3", 4),
        ("Page path,Views\n,70,Grand total\n/a,1\n/b,2", 2),
        ("/a\n/b\nTotal: 2", 3),
    ] {
        let list = read(text);
        assert_eq!((urls(&list), skipped(&list)), (vec!["/a", "/b"], vec![]), "{text}");
        assert_eq!(list.notes(), [Note::TotalRow { line }], "{text}");
    }
}

#[test]
fn a_bad_row_at_either_end_is_no_total() {
    for row in ["blog,900,x", "blog/total,3,x", "total-recall,9,x", "blog,9,Total Recall", ",9,x"] {
        let list = read(format!("URL,Clicks,Title\n{row}\n/a,1,x\n/b,2,x\n{row}"));
        assert_eq!((skipped(&list).len(), list.notes()), (2, &[][..]), "{row}");
    }
}

#[test]
fn in_an_export_of_links_the_users_pages_are_the_targets() {
    for header in [
        "Referring page URL,Target URL,Domain rating",
        "Source,Destination,Anchor",
        "Source url,Target url,Anchor",
        "From,To,Anchor Text",
        "Quelle,Ziel,Anker",
    ] {
        let list = read(format!("{header}\nhttps://blog.test/post,https://shop.test/a,5"));
        assert_eq!(
            (urls(&list), list.target_column()),
            (vec!["https://shop.test/a"], None),
            "{header}"
        );
    }
}

#[test]
fn a_redirect_map_has_sources_and_targets() {
    for header in [
        "Old URL,New URL",
        "source,target",
        "From,To",
        "URL,Redirect to",
        "Alte URL,Neue URL",
        "Old,Target URL",
    ] {
        let list = read(format!("{header}\n/a,https://shop.test/b"));
        assert_eq!((urls(&list), list.target_column()), (vec!["/a"], Some(1)), "{header}");
    }
    assert_eq!(read("Address,Indexability,Redirect to\n/a,No,/b").target_column(), None);
}

#[test]
fn visits_without_a_page_are_no_bad_rows() {
    let list = read("Landing page,Sessions\n/a,5\n(not set),9\n/b,3\n,4\n");
    assert_eq!((urls(&list), skipped(&list)), (vec!["/a", "/b"], vec![]));
    assert_eq!(list.notes(), [Note::NoPage { count: 2 }]);
}
