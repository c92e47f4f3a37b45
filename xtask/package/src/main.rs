//! Zips what the build left in `dist/`, to the same bytes each time.

mod licences;

use anyhow::Result;
use std::fs::File;
use std::io::Write;
use walkdir::WalkDir;
use xshell::Shell;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

const VERSION: &str = env!("CARGO_PKG_VERSION");

fn main() -> Result<()> {
    let sh = Shell::new()?;
    let third_party = licences::third_party(&sh)?;
    for (folder, name) in [("chromium", "chromium"), ("firefox", "firefox"), ("www", "site")] {
        let folder = sh.current_dir().join("dist").join(folder);
        sh.write_file(folder.join("THIRD-PARTY-LICENSES.txt"), &third_party)?;
        for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
            sh.copy_file(licence, &folder)?;
        }
        let path = format!("dist/robotscope-{name}-{VERSION}.zip");
        let mut zip = ZipWriter::new(File::create(sh.current_dir().join(&path))?);
        let options = SimpleFileOptions::default()
            .last_modified_time(DateTime::default())
            .unix_permissions(0o644);
        for entry in WalkDir::new(&folder).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                zip.start_file_from_path(entry.path().strip_prefix(&folder)?, options)?;
                zip.write_all(&sh.read_binary_file(entry.path())?)?;
            }
        }
        zip.finish()?;
        println!("{path}");
    }
    Ok(())
}
