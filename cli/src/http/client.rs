//! One request, sent directly or through the proxy that the environment names.

use super::forward;
use super::proxy::{Exemptions, proxy_from_env};
use anyhow::Result;
use std::sync::Arc;
use std::time::Duration;
use ureq::config::Config;
use ureq::http::{Response, StatusCode, Uri, header};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{DefaultConnector, NextTimeout};
use ureq::{Agent, Body, Error, Proxy, ProxyProtocol};
use url::Url;

pub struct Client {
    deadline: Duration,
    direct: Agent,
    http: Option<Proxied>,
    https: Option<Proxied>,
    exemptions: Exemptions,
}

struct Proxied {
    agent: Agent,
    /// Host and port, without the credentials.
    address: String,
    /// Only for plain HTTP, where the proxy gets each request and not a tunnel.
    authorization: Option<String>,
}

impl Client {
    pub fn new(deadline: Duration) -> Result<Self> {
        let agent = |proxy| {
            let config = config(deadline, proxy);
            Agent::with_parts(config, DefaultConnector::new(), NameResolver::default())
        };
        let proxied = |scheme: &str| -> Result<Option<Proxied>> {
            let Some(proxy) = proxy_from_env(scheme)? else { return Ok(None) };
            let address = format!("{}:{}", proxy.host(), proxy.port());
            Ok(Some(if scheme == "http" && proxy.protocol() == ProxyProtocol::Http {
                let agent = forward::agent(config(deadline, None), &proxy);
                Proxied { agent, address, authorization: forward::authorization(&proxy) }
            } else {
                Proxied { agent: agent(Some(proxy)), address, authorization: None }
            }))
        };
        let (http, https) = (proxied("http")?, proxied("https")?);
        Ok(Self { deadline, direct: agent(None), http, https, exemptions: Exemptions::from_env() })
    }

    /// Follows no redirect, and gives up when what is left of the deadline has passed.
    pub fn get(&self, url: &Url, agent: &str, elapsed: Duration) -> Result<Response<Body>, Error> {
        let proxied = self.route(url);
        let mut request = proxied.map_or(&self.direct, |via| &via.agent).get(url.as_str());
        request = request.header(header::USER_AGENT, agent);
        if let Some(authorization) = proxied.and_then(|via| via.authorization.as_ref()) {
            request = request.header(header::PROXY_AUTHORIZATION, authorization);
        }
        // ureq keeps the system's certificates loaded only for a request with no settings of its own.
        if !elapsed.is_zero() {
            let left = self.deadline.saturating_sub(elapsed);
            request = request.config().timeout_global(Some(left)).build();
        }
        let response = request.call()?;
        // The proxy's 407 must not pass for the site's, since a 4xx allows everything.
        if proxied.is_some() && response.status() == StatusCode::PROXY_AUTHENTICATION_REQUIRED {
            return Err(Error::StatusCode(response.status().as_u16()));
        }
        Ok(response)
    }

    pub fn proxy_for(&self, url: &Url) -> Option<&str> {
        self.route(url).map(|via| via.address.as_str())
    }

    fn route(&self, url: &Url) -> Option<&Proxied> {
        let proxied = if url.scheme() == "http" { &self.http } else { &self.https };
        proxied.as_ref().filter(|_| !self.exemptions.cover(url))
    }
}

fn config(deadline: Duration, proxy: Option<Proxy>) -> Config {
    /// What browsers accept. Long cookies and security policies outgrow ureq's default.
    const MAX_HEADER_BYTES: usize = 256 * 1024;
    // ring lacks post-quantum key exchange, which public files fetched without credentials can do
    // without. The alternative is a large C library, built by everyone who installs this.
    #[allow(deprecated)]
    let provider = rustls::crypto::ring::default_provider();
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(Arc::new(provider));
    Config::builder()
        .tls_config(tls.build())
        .proxy(proxy)
        .timeout_global(Some(deadline))
        .http_status_as_error(false)
        .max_redirects(0)
        .max_response_header_size(MAX_HEADER_BYTES)
        .input_buffer_size(MAX_HEADER_BYTES)
        // Connections are not reused: one closed by the server would look like a failing site.
        .max_idle_connections(0)
        .build()
}

/// The system's resolver. Its errors have no kind of their own, so they are marked here.
#[derive(Debug, Default)]
struct NameResolver(DefaultResolver);

impl Resolver for NameResolver {
    fn resolve(
        &self,
        uri: &Uri,
        config: &Config,
        timeout: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, Error> {
        self.0.resolve(uri, config, timeout).map_err(|error| match error {
            Error::Io(_) => Error::HostNotFound,
            other => other,
        })
    }
}
