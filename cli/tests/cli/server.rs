//! An HTTP server that can misbehave, and remembers what it was asked.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

#[derive(Clone, Debug)]
pub struct Request {
    /// The request line, then the headers.
    lines: Vec<String>,
}

impl Request {
    pub fn read(from: impl Read) -> Option<Self> {
        let lines = BufReader::new(from).lines().map_while(Result::ok);
        let lines: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        lines.first()?.ends_with("HTTP/1.1").then_some(Self { lines })
    }

    pub fn target(&self) -> &str {
        self.lines[0].split(' ').nth(1).unwrap()
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        let mut headers = self.lines.iter().filter_map(|line| line.split_once(": "));
        headers.find(|(given, _)| given.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    pub fn user_agent(&self) -> &str {
        self.header("user-agent").unwrap()
    }
}

pub struct Server {
    /// Such as `127.0.0.1:41234`.
    pub address: String,
    pub origin: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Server {
    pub fn start(
        handle: impl Fn(&Request, &mut TcpStream) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let requests = Arc::<Mutex<Vec<Request>>>::default();
        let (log, handle) = (requests.clone(), Arc::new(handle));
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let (log, handle) = (log.clone(), handle.clone());
                thread::spawn(move || {
                    let mut first = [0];
                    stream.peek(&mut first)?;
                    // A TLS greeting has no end of headers to wait for.
                    let request = first[0].is_ascii_uppercase().then(|| Request::read(&stream));
                    let Some(request) = request.flatten() else {
                        return respond(&mut stream, 400, "", "").and_then(|()| stall(&mut stream));
                    };
                    log.lock().unwrap().push(request.clone());
                    handle(&request, &mut stream)
                });
            }
        });
        Self { origin: format!("http://{address}"), address, requests }
    }

    pub fn answering(status: u16, body: &str) -> Self {
        let body = body.to_owned();
        Self::start(move |_, stream| respond(stream, status, "", &body))
    }

    /// A site whose pages are plain HTML, but for those that `page` gives as status, headers and body.
    pub fn site(
        robots: &str,
        page: impl Fn(&str) -> Option<(u16, String, String)> + Send + Sync + 'static,
    ) -> Self {
        let robots = robots.to_owned();
        Self::start(move |request, stream| {
            let (status, headers, body) = match request.target() {
                "/robots.txt" => (200, String::new(), robots.clone()),
                path => page(path).unwrap_or((200, String::new(), "<title>Page</title>".into())),
            };
            respond(stream, status, &format!("Connection: close\r\n{headers}"), body)
        })
    }

    pub fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }

    pub fn targets(&self) -> Vec<String> {
        self.requests().iter().map(|request| request.target().to_owned()).collect()
    }
}

/// Each of the `headers` ends in CRLF.
pub fn respond(
    to: &mut impl Write,
    status: u16,
    headers: &str,
    body: impl AsRef<[u8]>,
) -> io::Result<()> {
    let body = body.as_ref();
    let head =
        format!("HTTP/1.1 {status} Status\r\nContent-Length: {}\r\n{headers}\r\n", body.len());
    to.write_all(&[head.as_bytes(), body].concat())
}

pub fn redirect(to: &mut TcpStream, location: &str) -> io::Result<()> {
    respond(to, 301, &format!("Location: {location}\r\n"), "")
}

/// Says nothing until the client hangs up.
pub fn stall(stream: &mut TcpStream) -> io::Result<()> {
    io::copy(stream, &mut io::sink()).map(drop)
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// An address that refuses connections. Its port stays taken, so no other test's server gets it.
pub fn refusing() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let client = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let address = client.local_addr().unwrap().to_string();
    std::mem::forget((listener, client));
    address
}

/// For [`Server::site`].
pub fn html(body: &str) -> Option<(u16, String, String)> {
    Some((200, String::new(), body.into()))
}

/// `header` may be empty.
pub fn status(status: u16, header: &str) -> Option<(u16, String, String)> {
    let end = if header.is_empty() { "" } else { "\r\n" };
    Some((status, format!("{header}{end}"), String::new()))
}
