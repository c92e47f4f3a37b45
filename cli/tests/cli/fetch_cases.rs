//! Serves the cases of `fetch-cases.json`.

use crate::server::{Request, Server, gzip, redirect, refusing, respond, stall};
use serde_json::{Value, json};
use std::io::{self, Write};
use std::net::TcpStream;

pub fn origin_for(case: &Value) -> String {
    let serve =
        |case: Value| Server::start(move |request, stream| respond_as(&case, request, stream));
    match case["behaviour"].as_str() {
        Some("refused") => format!("http://{}", refusing()),
        // The resolver refuses a label this long without asking any server.
        Some("dns") => format!("http://{}.test", "a".repeat(64)),
        Some("tls") => format!("https://{}", serve(case.clone()).address),
        Some("other-host") => {
            let other = serve(json!({ "status": case["status"], "body": case["body"] })).origin;
            Server::start(move |_, stream| redirect(stream, &format!("{other}/moved"))).origin
        }
        _ => serve(case.clone()).origin,
    }
}

fn respond_as(case: &Value, request: &Request, stream: &mut TcpStream) -> io::Result<()> {
    let hop: u64 = request.target()[1..].parse().unwrap_or(0);
    if hop < case["redirects"].as_u64().unwrap_or(0) {
        return redirect(stream, &format!("/{}", hop + 1));
    }
    let status = case["status"].as_u64().unwrap_or(0) as u16;
    let body = case["body"].as_str().unwrap_or_default();
    let unfinished = format!("HTTP/1.1 {status} OK\r\nContent-Length: 9999\r\n\r\n{body}");
    match case["behaviour"].as_str() {
        Some("loop") => redirect(stream, "/robots.txt"),
        Some("gzip") => {
            respond(stream, status, "Content-Encoding: gzip\r\n", gzip(body.as_bytes()))
        }
        Some("stall-headers") => stall(stream),
        Some("stall-body") => stream.write_all(unfinished.as_bytes()).and_then(|()| stall(stream)),
        Some("short-body") => stream.write_all(unfinished.as_bytes()),
        Some("endless") => {
            write!(stream, "HTTP/1.1 {status} OK\r\n\r\n{body}")?;
            loop {
                stream.write_all("# more\n".repeat(1000).as_bytes())?;
            }
        }
        Some(other) => panic!("no server behaves as {other}"),
        None => {
            let kind = case["contentType"].as_str().unwrap_or("text/plain");
            respond(stream, status, &format!("Content-Type: {kind}\r\n"), body)
        }
    }
}
