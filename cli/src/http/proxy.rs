//! The proxy variables, as curl reads them. ureq's reading uses one proxy for both schemes, and
//! exempts neither subdomains nor address ranges.

use crate::i18n::t;
use anyhow::{Result, anyhow};
use ipnet::IpNet;
use std::env;
use std::net::IpAddr;
use ureq::Proxy;
use url::Url;

pub fn proxy_from_env(scheme: &str) -> Result<Option<Proxy>> {
    let found = variable(&format!("{scheme}_proxy")).or_else(|| variable("all_proxy"));
    // The value may hold a password, so only its name is shown.
    let parse = |(name, value): (String, String)| {
        Proxy::new(&value).map_err(|_| anyhow!(t!("cli.error.proxy", name = name)))
    };
    found.map(parse).transpose()
}

/// The name and value of a variable, in lower case or else upper.
fn variable(name: &str) -> Option<(String, String)> {
    [name.to_owned(), name.to_uppercase()].into_iter().find_map(|name| {
        let value = env::var(&name).ok()?.trim().to_owned();
        (!value.is_empty()).then_some((name, value))
    })
}

/// The value of `NO_PROXY`.
pub struct Exemptions(String);

impl Exemptions {
    pub fn from_env() -> Self {
        Self(variable("no_proxy").unwrap_or_default().1.to_lowercase())
    }

    pub fn cover(&self, url: &Url) -> bool {
        let host = url.host_str().unwrap_or_default().trim_end_matches('.');
        let port = format!(":{}", url.port_or_known_default().unwrap_or_default());
        let address = |text: &str| text.trim_matches(['[', ']']).parse::<IpAddr>().ok();
        self.0.split([',', ' ']).any(|entry| {
            let bare = entry.strip_suffix(&port).unwrap_or(entry);
            match address(host) {
                _ if entry == "*" => true,
                Some(ip) => {
                    address(bare) == Some(ip) || entry.parse().is_ok_and(|n: IpNet| n.contains(&ip))
                }
                None => host
                    .strip_suffix(bare.trim_matches(['*', '.']))
                    .is_some_and(|rest| rest.is_empty() || rest.ends_with('.')),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exemptions_cover_subdomains_ports_and_ranges() {
        let list = "a.test, .b.test,*.c.test,d.test:8080,192.0.2.0/24,::1,";
        let covers = |url: &str| Exemptions(list.into()).cover(&Url::parse(url).unwrap());
        for host in
            ["a.test", "x.a.test", "b.test", "x.c.test", "d.test:8080", "192.0.2.7", "[::1]"]
        {
            assert!(covers(&format!("http://{host}/")), "{host}");
        }
        for host in ["banana.test", "d.test", "198.51.100.7", "e.test"] {
            assert!(!covers(&format!("http://{host}/")), "{host}");
        }
    }
}
