//! The popup opens fifty times a day, and loads these files each time.

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use std::io::Write;
use std::path::Path;
use xshell::Shell;

/// In bytes, gzipped.
const BUDGETS: [(&str, usize); 2] = [("core.wasm", 150_000), ("popup.js", 50_000)];

pub fn check(sh: &Shell, extension: &Path) -> Result<()> {
    for (file, budget) in BUDGETS {
        let mut packed = GzEncoder::new(Vec::new(), Compression::best());
        packed.write_all(&sh.read_binary_file(extension.join(file))?)?;
        let size = packed.finish()?.len();
        ensure!(size <= budget, "{file} is {size} bytes gzipped, over its budget of {budget}");
        println!("{file}: {size} of {budget} bytes, gzipped");
    }
    Ok(())
}
