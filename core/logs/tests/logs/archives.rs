use crate::support::*;
use robotscope_logs::*;
use std::io::{Cursor, Write};

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(bytes).unwrap();
    packed.finish().unwrap()
}

fn bzip2(bytes: &[u8]) -> Vec<u8> {
    let mut packed = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    packed.write_all(bytes).unwrap();
    packed.finish().unwrap()
}

fn zstandard(bytes: &[u8]) -> Vec<u8> {
    ruzstd::encoding::compress_to_vec(bytes, ruzstd::encoding::CompressionLevel::Fastest)
}

fn tar(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        archive.append_data(&mut header, name, *bytes).unwrap();
    }
    archive.into_inner().unwrap()
}

/// As macOS writes it, with each size after its entry.
fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new_stream(Vec::new());
    let options = zip::write::SimpleFileOptions::default();
    for (name, bytes) in files {
        archive.start_file(*name, options).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Each holds a request for `/a` and one for `/b`.
fn archives() -> Vec<Vec<u8>> {
    let [a, b] = ["/a", "/b"].map(|it| line(GOOGLEBOT, it).into_bytes());
    let long_name = "folder/".repeat(30) + "access.log";
    let error = b"2026/03/01 12:00:00 [error] 7#7: failed\n";
    let files: [(&str, &[u8]); 4] = [
        (&long_name, &a),
        ("__MACOSX/._access.log", b"\0\x05"),
        ("error.log", error),
        ("access.log.1.gz", &gzip(&b)),
    ];
    vec![
        [bzip2(&a), bzip2(&b)].concat(),
        [b"\x50\x2A\x4D\x18\x01\0\0\0x".to_vec(), zstandard(&a), zstandard(&b)].concat(),
        tar(&files),
        gzip(&tar(&files)),
        bzip2(&tar(&files)),
        zstandard(&tar(&files)),
        zip(&files),
        zip(&[("inner.zip", &zip(&files[..1])), ("old.tar.gz", &gzip(&tar(&files[1..])))]),
    ]
}

fn read_file(bytes: &[u8]) -> Log {
    let mut reader = LogReader::new(by("Disallow: /"));
    reader.open("logs", Box::new(Cursor::new(bytes.to_vec())));
    while reader.step() {}
    reader.finish()
}

#[test]
fn packed_files_and_archives_give_the_logs_in_them_from_a_file_or_a_pipe() {
    for (at, bytes) in archives().iter().enumerate() {
        assert!(is_log(bytes), "{at}");
        for log in [read_file(bytes), read_in_pieces(&[bytes], by("Disallow: /"), 7)] {
            assert_eq!(
                (examples(&log), &log.summary.notes[..]),
                (vec!["/a", "/b"], &[][..]),
                "{at}"
            );
        }
    }
}

#[test]
fn an_archive_that_is_cut_or_damaged_never_loses_a_request_in_silence() {
    // Two packed streams that are cut right between them make a whole file.
    for (at, bytes) in archives().iter().enumerate().skip(2) {
        let cut = (20..bytes.len()).step_by(bytes.len() / 40).map(|end| bytes[..end].to_vec());
        let blocks = (512..bytes.len()).step_by(512).map(|end| bytes[..end].to_vec());
        for damaged in cut.chain(blocks) {
            let summary = read_file(&damaged).summary;
            assert!(
                summary.amount.requests == 2 || summary.doubts > 0,
                "{at} of {}",
                damaged.len()
            );
        }
    }
    let mut flipped = zstandard(line(GOOGLEBOT, "/").as_bytes());
    *flipped.last_mut().unwrap() ^= 1;
    assert_eq!(read_file(&flipped).summary.notes[0], LogNote::CutOff { name: "logs".into() });
}

#[test]
fn what_cannot_be_read_is_named_with_its_archive_and_shows_no_zeros() {
    let name = |name: &str| format!("logs/{name}");
    let log = line(GOOGLEBOT, "/");
    let files: [(&str, &[u8]); 4] = [
        ("a.log", log.as_bytes()),
        ("b.xz", b"\xFD7zXZ\0"),
        ("c.xlsx", &zip(&[("[Content_Types].xml", b"")])),
        ("d.png", b"PNG\0\0\0"),
    ];
    let summary = read_file(&zip(&files)).summary;
    let notes = [
        LogNote::PackedOtherwise { name: name("b.xz") },
        LogNote::Workbook { name: name("c.xlsx") },
        LogNote::UnknownFormat { name: name("d.png") },
        LogNote::Unreadable { count: 1 },
    ];
    assert_eq!((&summary.notes[..], &summary.unread[..]), (&notes[..], &[][..]));
    let deep = (0..9).fold(log.into_bytes(), |bytes, _| gzip(&bytes));
    assert_eq!(read_file(&deep).summary.notes, [LogNote::PackedOtherwise { name: "logs".into() }]);
}

#[test]
fn an_export_of_urls_is_no_log() {
    let crawl = b"Address,Status Code,Crawl Timestamp,URL\n/a,200,2026-03-01 12:00:00,/a\n";
    let ours = b"url,agent,verdict\nhttps://shop.example/a,Googlebot,allowed\n";
    for export in [&crawl[..], ours, b"Top pages,Clicks\nhttps://shop.example/,3\n"] {
        assert!(!is_log(export) && !is_log(&zip(&[("Pages.csv", export)])));
    }
}
