//! Finds a browser or driver, installs it where that needs no questions, and tells Node its path.

use anyhow::{Result, bail};
use std::path::PathBuf;
use xshell::{Shell, cmd};

pub struct Program {
    /// The environment variable that overrides the search, and that the tests read.
    setting: &'static str,
    candidates: &'static [&'static str],
    apt: &'static str,
    brew: &'static str,
    winget: &'static str,
}

pub const CHROMIUM: Program = Program {
    setting: "ROBOTSCOPE_CHROMIUM",
    candidates: &[
        "chromium",
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ],
    apt: "chromium",
    brew: "google-chrome",
    winget: "Google.Chrome",
};

pub const FIREFOX: Program = Program {
    setting: "ROBOTSCOPE_FIREFOX",
    candidates: &[
        "firefox-esr",
        "firefox",
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    ],
    apt: "firefox-esr",
    brew: "firefox",
    winget: "Mozilla.Firefox",
};

pub fn require(sh: &Shell, program: &Program) -> Result<()> {
    let Program { setting, apt, .. } = program;
    if sh.var_os(setting).is_some() {
        return Ok(());
    }
    if program.find().is_none() && can_use_apt(sh) {
        cmd!(sh, "apt-get update -qq").run()?;
        cmd!(sh, "apt-get install -qq -y --no-install-recommends {apt} fonts-liberation")
            .env("DEBIAN_FRONTEND", "noninteractive")
            .run()?;
    }
    let Some(path) = program.find() else {
        let command = program.install_command();
        bail!("no {apt} found. Install it with `{command}`, or set {setting} to its path");
    };
    sh.set_var(setting, path);
    Ok(())
}

/// Debian does not package it, so it goes into `target/tools`.
pub fn require_geckodriver(sh: &Shell) -> Result<()> {
    const SETTING: &str = "ROBOTSCOPE_GECKODRIVER";
    let tools = sh.current_dir().join("target/tools");
    let installed = || which::which_in("geckodriver", Some(tools.join("bin")), &tools);
    let find = || which::which("geckodriver").or_else(|_| installed());
    if sh.var_os(SETTING).is_some() {
        return Ok(());
    }
    if find().is_err() {
        let prebuilt = cmd!(sh, "micromamba create -q -y -p {tools} -c conda-forge geckodriver");
        if which::which("micromamba").is_err() || prebuilt.run().is_err() {
            cmd!(sh, "cargo install geckodriver --debug --root {tools}").run()?;
        }
    }
    sh.set_var(SETTING, find()?);
    Ok(())
}

impl Program {
    fn find(&self) -> Option<PathBuf> {
        self.candidates.iter().find_map(|name| which::which(name).ok())
    }

    fn install_command(&self) -> String {
        match std::env::consts::OS {
            "macos" => format!("brew install --cask {}", self.brew),
            "windows" => format!("winget install {}", self.winget),
            _ => format!("sudo apt-get install {}", self.apt),
        }
    }
}

fn can_use_apt(sh: &Shell) -> bool {
    which::which("apt-get").is_ok() && cmd!(sh, "id -u").read().is_ok_and(|user| user == "0")
}
