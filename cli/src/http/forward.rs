//! Plain HTTP through a proxy, as `GET http://host/path`.
//!
//! ureq would ask for a tunnel, which proxies commonly grant to port 443 alone.

use base64::prelude::{BASE64_STANDARD, Engine};
use ureq::config::Config;
use ureq::http::Uri;
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{
    Buffers, ConnectionDetails, Connector, NextTimeout, TcpConnector, Transport,
};
use ureq::{Agent, Error, Proxy};

pub fn agent(config: Config, proxy: &Proxy) -> Agent {
    let connector = ().chain(TcpConnector::default()).chain(AbsoluteFormConnector);
    Agent::with_parts(config, connector, ToProxy(proxy.clone()))
}

pub fn authorization(proxy: &Proxy) -> Option<String> {
    let credentials = format!("{}:{}", proxy.username()?, proxy.password().unwrap_or_default());
    Some(format!("Basic {}", BASE64_STANDARD.encode(credentials)))
}

/// Gives the proxy's address for every host.
#[derive(Debug)]
struct ToProxy(Proxy);

impl Resolver for ToProxy {
    fn resolve(
        &self,
        _: &Uri,
        config: &Config,
        timeout: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, Error> {
        DefaultResolver::default().resolve(self.0.uri(), config, timeout)
    }
}

#[derive(Debug)]
struct AbsoluteFormConnector;

impl<In: Transport> Connector<In> for AbsoluteFormConnector {
    type Out = AbsoluteForm<In>;

    fn connect(
        &self,
        details: &ConnectionDetails,
        chained: Option<In>,
    ) -> Result<Option<Self::Out>, Error> {
        let origin = details.uri.authority().map(|authority| format!("http://{authority}"));
        Ok(chained.map(|inner| AbsoluteForm { inner, origin }))
    }
}

/// A connection for one request.
#[derive(Debug)]
struct AbsoluteForm<T> {
    inner: T,
    /// Taken when the request line is sent.
    origin: Option<String>,
}

impl<T: Transport> Transport for AbsoluteForm<T> {
    fn transmit_output(&mut self, mut amount: usize, timeout: NextTimeout) -> Result<(), Error> {
        if let Some(origin) = self.origin.take() {
            let output = self.inner.buffers().output();
            let (method, rest) = output[..amount].split_at("GET ".len());
            let request = [method, origin.as_bytes(), rest].concat();
            amount = request.len();
            output.get_mut(..amount).ok_or(Error::ConnectionFailed)?.copy_from_slice(&request);
        }
        self.inner.transmit_output(amount, timeout)
    }

    fn buffers(&mut self) -> &mut dyn Buffers {
        self.inner.buffers()
    }

    fn await_input(&mut self, timeout: NextTimeout) -> Result<bool, Error> {
        self.inner.await_input(timeout)
    }

    fn is_open(&mut self) -> bool {
        self.inner.is_open()
    }
}
