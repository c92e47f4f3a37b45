//! One request, sent directly or through the proxy that the environment names.

use super::decoding::ACCEPTED;
use super::proxy::Proxies;
use anyhow::Result;
use reqwest::blocking::{self, Response};
use reqwest::header::{ACCEPT_ENCODING, CONTENT_TYPE, USER_AGENT};
use reqwest::{Error, Proxy, StatusCode, redirect, retry};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use url::Url;

/// Browsers limit only the headers' size. A long list of cookies outgrows the default of 100.
const MAX_HEADERS: usize = 2_000;

/// Short, so that a list of many hosts does not run out of sockets.
const IDLE_TIMEOUT: Duration = Duration::from_secs(2);

type Built = OnceLock<Result<blocking::Client, Arc<Error>>>;

pub struct Client {
    proxies: Arc<Proxies>,
    /// How many idle connections to a host are kept.
    kept: usize,
    secure: Built,
    /// Plain HTTP must work on a system that has no certificates.
    plain: Built,
}

impl Client {
    pub fn new(kept: usize) -> Result<Self> {
        // ring lacks post-quantum key exchange, which public files fetched without credentials can
        // do without. The alternative is a large C library, built by everyone who installs this.
        #[allow(deprecated)]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let proxies = Arc::new(Proxies::from_env()?);
        Ok(Self { proxies, kept, secure: Built::new(), plain: Built::new() })
    }

    /// Follows no redirect. `time_left` covers the body too.
    pub fn get(&self, url: &Url, agent: &str, time_left: Duration) -> Result<Response, Arc<Error>> {
        let proxy = self.proxy_for(url);
        let request = self.client_for(url)?.get(url.clone()).header(USER_AGENT, agent);
        let response = request.header(ACCEPT_ENCODING, ACCEPTED).timeout(time_left).send()?;
        // The proxy's 407 must not pass for the site's, since a 4xx allows everything.
        if proxy.is_some() && response.status() == StatusCode::PROXY_AUTHENTICATION_REQUIRED {
            return Ok(response.error_for_status().map_err(Error::without_url)?);
        }
        Ok(response)
    }

    pub fn post_json(
        &self,
        url: &Url,
        body: String,
        agent: &str,
        deadline: Duration,
    ) -> Result<Response, Arc<Error>> {
        let request = self.client_for(url)?.post(url.clone()).header(USER_AGENT, agent);
        Ok(request.header(CONTENT_TYPE, "application/json").body(body).timeout(deadline).send()?)
    }

    fn client_for(&self, url: &Url) -> Result<blocking::Client, Arc<Error>> {
        let proxy = self.proxy_for(url);
        let is_secure = url.scheme() == "https" || proxy.is_some_and(|it| it.scheme() == "https");
        let built = if is_secure { &self.secure } else { &self.plain };
        built.get_or_init(|| Ok(self.build(is_secure)?)).clone()
    }

    pub fn proxy_for(&self, url: &Url) -> Option<&Url> {
        self.proxies.for_url(url)
    }

    fn build(&self, is_secure: bool) -> Result<blocking::Client, Error> {
        let proxies = self.proxies.clone();
        let builder = blocking::Client::builder()
            .proxy(Proxy::custom(move |url| proxies.for_url(url).cloned()))
            .redirect(redirect::Policy::none())
            .retry(retry::never())
            .pool_max_idle_per_host(self.kept)
            .pool_idle_timeout(IDLE_TIMEOUT)
            .http1_title_case_headers()
            .http1_max_headers(MAX_HEADERS)
            // Browsers accept these three kinds of malformed header, so we do too.
            .http1_allow_obsolete_multiline_headers_in_responses(true)
            .http1_allow_spaces_after_header_name_in_responses(true)
            .http1_ignore_invalid_headers_in_responses(true);
        if is_secure { builder } else { builder.tls_certs_only([]) }.build()
    }
}
