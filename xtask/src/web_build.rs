//! Which build of the extension and the site is meant, and where its parts go.

use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// What users get: small and fast, and minutes to compile.
    Release,
    /// For working on the project: barely optimised, and with source maps.
    Quick,
}

impl Profile {
    /// Also the condition that picks its `#generated/` imports in `package.json`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Release => "release",
            Self::Quick => "quick",
        }
    }

    /// Holds the WebAssembly, its bindings and the list of languages.
    pub fn generated(self) -> PathBuf {
        ["target", "generated", self.name()].iter().collect()
    }
}

#[derive(Clone, Copy)]
pub struct WebBuild {
    pub profile: Profile,
    /// Holds `chromium`, `firefox` and `www`.
    pub folder: &'static str,
}

pub const RELEASE: WebBuild = WebBuild { profile: Profile::Release, folder: "dist" };
/// In a folder of its own, so that it is never mistaken for the release.
pub const QUICK: WebBuild = WebBuild { profile: Profile::Quick, folder: "dist/quick" };

impl WebBuild {
    pub fn path(self, part: &str) -> PathBuf {
        [self.folder, part].iter().collect()
    }

    /// Tells tests and scripts which build to load.
    pub fn variables(self) -> [(&'static str, &'static str); 1] {
        [("ROBOTSCOPE_PROFILE", self.profile.name())]
    }
}
